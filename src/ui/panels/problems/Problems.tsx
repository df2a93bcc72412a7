import './problems.css';
import { Wrench, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { applyFix, goToOffset, useStore } from '../../../store';
import { Button, IconButton } from '../../kit/Button';
import { SeverityIcon } from '../../kit/icons';

const RANKS = { error: 0, warning: 1, hint: 2 } as const;

export function Problems({ onClose }: { readonly onClose: () => void }): ReactNode {
  const diagnostics = useStore(({ drawing }) => drawing?.analysis.diagnostics) ?? [];
  const worstFirst = diagnostics.toSorted((a, b) => RANKS[a.severity] - RANKS[b.severity]);
  return (
    <section className="problems" aria-label="Problems">
      <div className="problems-heading">
        <h2>Problems</h2>
        <IconButton icon={X} label="Close problems" onClick={onClose} />
      </div>
      {diagnostics.length === 0 && <p className="soft">None found.</p>}
      <ul>
        {worstFirst.map(({ rule, severity, message, start, line, fix }) => (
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
          </li>
        ))}
      </ul>
    </section>
  );
}
