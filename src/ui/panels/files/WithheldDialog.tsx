import type { ReactNode } from 'react';
import { admitWithheld, useStore, type WithheldFile } from '../../../store';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';

/** Lists the files that were left out for their credentials, each with the way to let it in. */
export function WithheldDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const withheld = useStore((state) => state.session.withheld);
  const admit = (file: WithheldFile): void => {
    if (withheld.length === 1) onClose();
    admitWithheld(file);
  };
  return (
    <Dialog title="Files with credentials" onClose={onClose}>
      <p>
        These files were left out. One that you let in is saved in this browser, goes into exported zips, and
        is sent to the cloud if a template names it.
      </p>
      <ul className="withheld-files">
        {withheld.map((file) => (
          <li key={`${file.source} ${file.path}`}>
            <span className="option-words">
              <span>{file.path}</span>
              <small>
                Left out{file.source === 'baseline' && ' of the baseline'} because {file.reason}
              </small>
            </span>
            <Button aria-label={`Let ${file.path} in`} onClick={() => admit(file)}>
              Let it in
            </Button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
