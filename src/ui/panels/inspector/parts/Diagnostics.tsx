import type { ReactNode } from 'react';
import type { Section } from '../../../../hot/model';
import { isSafe, RISK_NOTES } from '../../../../hot/rules';
import { applyFix, goToOffset, useStore } from '../../../../store';
import { SeverityIcon } from '../../../kit/icons';
import { useAfterPaint } from '../../../kit/useAfterPaint';
import { useHeldDuringClick } from '../../../kit/useHeldDuringClick';
import { MissingFileActions } from '../../files/MissingFileActions';

/** The problems in the lines of one named thing. Each leads to its place in the text. */
export function Diagnostics({
  section,
  name,
}: {
  readonly section: Section;
  readonly name: string;
}): ReactNode {
  const newest = useStore(({ shown }) => shown.drawing?.analysis);
  const earlier = useAfterPaint(newest);
  const typed = useStore((state) => state.shown.typed);
  // Like the rest of the form, they let a key in the editor reach the canvas first.
  const analysis = useHeldDuringClick(typed ? earlier : newest);
  const entry = analysis?.outline.find((one) => one.section === section && one.name === name);
  const found = analysis?.diagnostics.filter(
    ({ start }) => entry && entry.start <= start && start <= entry.end,
  );
  if (!found?.length) return null;
  return (
    <ul className="inspector-problems" aria-label={`Problems of ${name}`}>
      {found.map(({ severity, message, start, line, fix, absent }) => (
        <li key={`${start} ${message}`} className="inspector-note" data-severity={severity}>
          <SeverityIcon severity={severity} />
          <div>
            <button type="button" title={`Go to line ${line}`} onClick={() => goToOffset(start)}>
              <span className="unseen">{severity}</span>
              {message}
            </button>
            {fix && (
              <button
                type="button"
                className="inspector-fix"
                onClick={() => void applyFix({ fix, severity })}
              >
                {fix.label}
              </button>
            )}
            {fix && !isSafe(fix) && <span className="soft"> ({RISK_NOTES[fix.risk]})</span>}
            {absent !== undefined && <MissingFileActions path={absent} />}
          </div>
        </li>
      ))}
    </ul>
  );
}
