import './remedies.css';
import type { ReactNode } from 'react';
import { Button } from '../../kit/Button';
import { remediesFor } from './actions';

/** Buttons that supply a file that is named but not there. */
export function Remedies({ path }: { readonly path: string }): ReactNode {
  return (
    <span className="remedies">
      {remediesFor(path).map(({ label, icon, run }) => (
        <Button key={label} look="link" icon={icon} title={path} onClick={run}>
          {label}
        </Button>
      ))}
    </span>
  );
}
