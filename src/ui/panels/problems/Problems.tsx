import './problems.css';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { goToOffset, selectAt, useStore } from '../../../store';
import { IconButton } from '../../kit/Button';
import { SeverityIcon } from '../../kit/icons';

export function Problems({ onClose }: { readonly onClose: () => void }): ReactNode {
  const diagnostics = useStore(({ drawing }) => drawing?.analysis.diagnostics) ?? [];
  const show = (offset: number): void => {
    selectAt(offset);
    goToOffset(offset);
  };
  return (
    <section className="problems" aria-label="Problems">
      <div className="problems-heading">
        <h2>Problems</h2>
        <IconButton icon={X} label="Close problems" onClick={onClose} />
      </div>
      {diagnostics.length === 0 && <p className="soft">None found.</p>}
      <ul>
        {diagnostics.map(({ rule, severity, message, start, line }) => (
          <li key={`${start} ${message}`}>
            <button type="button" onClick={() => show(start)}>
              <SeverityIcon severity={severity} />
              <span className="unseen">{severity}</span>
              <span>{message}</span>
              <span className="keys">
                {rule} · line {line}
              </span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
