import './text-diff.css';
import { structuredPatch } from 'diff';
import { type ReactNode, useMemo } from 'react';

interface TextDiffProps {
  readonly before: string;
  readonly after: string;
  readonly label: string;
}

interface DiffLine {
  readonly sign: string;
  readonly text: string;
  /** The line's number in the text that has it, or in the later text if both do. */
  readonly number: number;
}

const MAX_LINES = 3000;
/** In milliseconds. Two long texts with little in common take far longer to compare than anyone would wait. */
const PATIENCE = 500;
/** Starts a patch's note that the line before it has no newline. */
const UNENDED = '\\';

/** The lines in which two texts differ, with a few around them. */
export function TextDiff({ before, after, label }: TextDiffProps): ReactNode {
  const hunks = useMemo(() => hunksBetween(before, after), [before, after]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and the keyboard has to reach that.
    <section className="text-diff" aria-label={label} tabIndex={0}>
      {hunks === undefined && <p className="soft">The texts differ too much to be compared line by line.</p>}
      {hunks?.length === 0 && <p className="soft">The texts are the same.</p>}
      {hunks?.map((lines) => (
        <pre key={lines[0]?.number}>
          {lines.map(({ sign, text, number }) => (
            <span key={sign + number} data-sign={sign}>
              <span aria-hidden>{number}</span>
              {sign === '-' ? '−' : sign} {text}
            </span>
          ))}
        </pre>
      ))}
    </section>
  );
}

function hunksBetween(before: string, after: string): DiffLine[][] | undefined {
  const hunks = structuredPatch('', '', before, after, '', '', { context: 2, timeout: PATIENCE })?.hunks;
  if (!hunks || hunks.flatMap(({ lines }) => lines).length > MAX_LINES) return undefined;
  return hunks.map(({ lines, oldStart, newStart }) => {
    let [oldNumber, newNumber] = [oldStart - 1, newStart - 1];
    return lines.flatMap((line, index) => {
      const sign = line.charAt(0);
      if (sign === UNENDED) return [];
      if (sign !== '+') oldNumber++;
      if (sign !== '-') newNumber++;
      const remark = sign !== ' ' && lines[index + 1]?.startsWith(UNENDED) ? ' ⟨no final newline⟩' : '';
      return { sign, text: line.slice(1) + remark, number: sign === '-' ? oldNumber : newNumber };
    });
  });
}
