import type { ReactNode } from 'react';
import type { Section } from '../../../../hot/model';
import { goToOffset, useStore } from '../../../../store';
import { SeverityIcon } from '../../../kit/icons';

/** The problems in the lines of one named thing. Each leads to its place in the text. */
export function Diagnostics({
  section,
  name,
}: {
  readonly section: Section;
  readonly name: string;
}): ReactNode {
  const analysis = useStore(({ drawing }) => drawing?.analysis);
  const entry = analysis?.outline.find((one) => one.section === section && one.name === name);
  const found = analysis?.diagnostics.filter(
    ({ start }) => entry && entry.start <= start && start <= entry.end,
  );
  if (!found?.length) return null;
  return (
    <ul className="inspector-problems" aria-label={`Problems of ${name}`}>
      {found.map(({ severity, message, start, line }) => (
        <li key={`${start} ${message}`}>
          <button
            type="button"
            className="inspector-note"
            data-severity={severity}
            title={`Go to line ${line}`}
            onClick={() => goToOffset(start)}
          >
            <SeverityIcon severity={severity} />
            <span className="unseen">{severity}</span>
            {message}
          </button>
        </li>
      ))}
    </ul>
  );
}
