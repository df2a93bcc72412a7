import { structuredPatch } from 'diff';
import { type ReactNode, useMemo } from 'react';
import { counted } from '../../kit/words';

interface Side {
  readonly text: string;
  readonly form?: { readonly encoding: string } | undefined;
}

interface DifferenceProps {
  /** Undefined on a side that has no such file. */
  readonly onDisk: Side | undefined;
  readonly here: Side | undefined;
}

const MAX_CHANGED_LINES = 2000;
const MAX_ROWS = 1000;

interface Row {
  readonly sign: string;
  readonly text: string;
  readonly number?: number;
}

/** The lines in which a file here differs from the one on disk. */
export function Difference({ onDisk, here }: DifferenceProps): ReactNode {
  const isBinary = [onDisk, here].some((side) => side?.form?.encoding === 'binary');
  const [theirs, mine] = [onDisk?.text ?? '', here?.text ?? ''];
  const rows = useMemo(() => (isBinary ? undefined : rowsOf(theirs, mine)), [isBinary, theirs, mine]);
  if (!rows)
    return <p className="soft">{isBinary ? 'It is a binary file.' : 'Too many lines differ to show.'}</p>;
  return (
    <figure className="disk-difference">
      <figcaption>
        <span data-sign="-">− On disk</span>
        <span data-sign="+">+ In this page</span>
      </figcaption>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard has to reach it */}
      <pre tabIndex={0}>
        {rows.slice(0, MAX_ROWS).map(({ sign, text, number }, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: lines have no identity
          <div key={index} data-sign={sign}>
            <span aria-hidden>{number}</span>
            {sign === '-' ? '−' : sign} {text}
          </div>
        ))}
        {rows.length > MAX_ROWS && <div>… and {counted(rows.length - MAX_ROWS, 'more line')}</div>}
      </pre>
    </figure>
  );
}

function rowsOf(theirs: string, mine: string): Row[] | undefined {
  const patch = structuredPatch('', '', theirs, mine, '', '', {
    context: 2,
    maxEditLength: MAX_CHANGED_LINES,
  });
  return patch?.hunks.flatMap(({ oldStart, newStart, lines }, index) => {
    let [old, current] = [oldStart, newStart];
    const rows = lines.map((line): Row => {
      const [sign, text] = [line.charAt(0), line.slice(1)];
      if (sign === '\\') return { sign, text };
      if (sign === '-') return { sign, text, number: old++ };
      if (sign === ' ') old++;
      return { sign, text, number: current++ };
    });
    return index > 0 ? [{ sign: '⋯', text: '' }, ...rows] : rows;
  });
}
