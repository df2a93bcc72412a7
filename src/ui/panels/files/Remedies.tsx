import './missing-file-actions.css';
import type { ReactNode } from 'react';
import { useStore } from '../../../store';
import { Button } from '../../kit/Button';
import { actionsForMissingFile } from './actions';

/** Buttons that supply a file that is named but not there. */
export function Remedies({ path }: { readonly path: string }): ReactNode {
  // The remedies differ for a file that was left out for its credentials.
  useStore((state) => state.session.withheld);
  return (
    <span className="remedies">
      {actionsForMissingFile(path).map(({ label, icon, run }) => (
        <Button key={label} look="link" icon={icon} title={path} onClick={run}>
          {label}
        </Button>
      ))}
    </span>
  );
}
