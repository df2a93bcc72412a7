import './problems.css';
import { FileInput, LocateFixed, Wrench, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { baseName } from '../../../hot/project';
import { type Diagnostic, isSafe, RISK_NOTES, SEVERITIES } from '../../../hot/rules/rule';
import { formatNumber } from '../../../hot/words';
import { applyFix, goToFile, goToOffset, showOverlay, useStore } from '../../../store';
import { Button, IconButton } from '../../kit/Button';
import { SeverityIcon } from '../../kit/icons';
import { MissingFileActions } from '../files/MissingFileActions';

/** The list is limited, because every row is rendered again after each keystroke. */
const FIRST_LISTED = 100;

export function Problems({ onClose }: { readonly onClose: () => void }): ReactNode {
  const diagnostics = useStore(({ shown }) => shown.drawing?.analysis.diagnostics) ?? [];
  const [limit, setLimit] = useState(FIRST_LISTED);
  const worstFirst = SEVERITIES.flatMap((wanted) =>
    diagnostics.filter(({ severity }) => severity === wanted),
  );
  return (
    <section className="problems" aria-label="Problems">
      <div className="problems-heading">
        <h2>Problems</h2>
        <span className="gap" />
        <Button look="link" icon={LocateFixed} onClick={() => showOverlay({ kind: 'failures', printed: '' })}>
          Find Heat’s error…
        </Button>
        <IconButton icon={X} label="Close problems" onClick={onClose} />
      </div>
      {diagnostics.length === 0 && <p className="soft">None found.</p>}
      <ul>
        {withKeys(worstFirst.slice(0, limit)).map(([key, problem]) => (
          <Problem key={key} {...problem} />
        ))}
        {worstFirst.length > limit && (
          <li>
            <button type="button" className="soft" onClick={() => setLimit(limit * 2)}>
              Show more: {formatNumber(worstFirst.length - limit)} are not listed
            </button>
          </li>
        )}
      </ul>
    </section>
  );
}

/** The key does not use the position, since each character that is typed above a problem moves it. */
function withKeys(problems: readonly Diagnostic[]): [string, Diagnostic][] {
  const seen = new Map<string, number>();
  return problems.map((problem) => {
    const count = seen.get(problem.message) ?? 0;
    seen.set(problem.message, count + 1);
    return [`${count} ${problem.message}`, problem];
  });
}

function Problem({ rule, severity, message, start, line, fix, absent, origin }: Diagnostic): ReactNode {
  return (
    <li>
      <button type="button" onClick={() => goToOffset(start)}>
        <SeverityIcon severity={severity} />
        <span className="unseen">{severity}</span>
        <span>{message}</span>
        <span className="keys">
          {rule} · line {line}
        </span>
      </button>
      {fix && (
        <Button look="link" icon={Wrench} onClick={() => void applyFix({ fix, severity })}>
          {fix.label}
        </Button>
      )}
      {fix && !isSafe(fix) && <span className="fix-risk soft">({RISK_NOTES[fix.risk]})</span>}
      {absent !== undefined && <MissingFileActions path={absent} />}
      {origin && (
        <Button
          look="link"
          icon={FileInput}
          title={origin.file}
          onClick={() => goToFile(origin.file, origin.line)}
        >
          Go to {baseName(origin.file)}
        </Button>
      )}
    </li>
  );
}
