import './problems.css';
import { FileInput, LocateFixed, Wrench, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { baseName } from '../../../hot/project';
import { SEVERITIES } from '../../../hot/rules/rule';
import { applyFix, goToFile, goToOffset, showOverlay, useStore } from '../../../store';
import { Button, IconButton } from '../../kit/Button';
import { SeverityIcon } from '../../kit/icons';
import { Remedies } from '../files/Remedies';

export function Problems({ onClose }: { readonly onClose: () => void }): ReactNode {
  const diagnostics = useStore(({ drawing }) => drawing?.analysis.diagnostics) ?? [];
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
        {worstFirst.map(({ rule, severity, message, start, line, fix, absent, origin }) => (
          <li key={`${start} ${message}`}>
            <button type="button" onClick={() => goToOffset(start)}>
              <SeverityIcon severity={severity} />
              <span className="unseen">{severity}</span>
              <span>{message}</span>
              <span className="keys">
                {rule} · line {line}
              </span>
            </button>
            {fix && (
              <Button look="link" icon={Wrench} onClick={() => applyFix({ fix })}>
                {fix.label}
              </Button>
            )}
            {absent !== undefined && <Remedies path={absent} />}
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
        ))}
      </ul>
    </section>
  );
}
