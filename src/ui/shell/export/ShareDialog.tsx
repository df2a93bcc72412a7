import { FileArchive } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { secretsIn } from '../../../hot/preview/secrets';
import { counted, inFigures } from '../../../hot/words';
import type { Workspace } from '../../../storage';
import { MAX_LINK_LENGTH, writeFragment } from '../../../storage/share';
import { causeOf, getState, withoutLeftovers } from '../../../store';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { exportZip } from '../downloads';
import { CopyButton, type ExportDialogProps, someOf, Warning } from './parts';

/** Beyond about this, a link no longer fits a message in common chat programs. */
const LONG_LINK = 4000;
const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];

export default function ShareDialog({ onClose }: ExportDialogProps): ReactNode {
  const [workspace] = useState(() => withoutLeftovers(getState()));
  const [made] = useState(() => linkTo(workspace));
  const zipInstead = (): void => {
    onClose();
    exportZip();
  };
  return (
    <Dialog title="Share link" onClose={onClose}>
      {'link' in made ? (
        <LinkView link={made.link} workspace={workspace} />
      ) : (
        <p className="complaint">There is no link for this work, because {made.fault}.</p>
      )}
      <div className="dialog-actions">
        <Button icon={FileArchive} onClick={zipInstead}>
          Export a zip instead
        </Button>
        {'link' in made && <CopyButton text={made.link} what="link" onCopied={onClose} />}
      </div>
    </Dialog>
  );
}

function LinkView({ link, workspace }: { readonly link: string; readonly workspace: Workspace }): ReactNode {
  const [secrets] = useState(() => secretsIn(workspace.files));
  return (
    <>
      <p>
        The link itself holds {counted(workspace.files.length, 'file')} and the layout, so no server sees them
        and anyone who has it can read them. Values on trial are not in it.
      </p>
      <input
        className="input"
        aria-label="Link"
        readOnly
        value={link}
        onFocus={({ target }) => target.select()}
      />
      {secrets.length > 0 && (
        <Warning>
          The files hold values for hidden parameters, and so does the link:{' '}
          {someOf(secrets.map(({ parameter, path }) => `${parameter} in ${path}`))}.
        </Warning>
      )}
      {link.length > LONG_LINK && (
        <Warning>
          It has {inFigures(link.length)} characters, and chat and mail programs may cut it short. A zip
          travels better.
        </Warning>
      )}
      {LOOPBACK.includes(location.hostname) && (
        <p className="soft">
          Its address is this computer’s. Others open it by pasting it on their own canvas.
        </p>
      )}
    </>
  );
}

function linkTo(workspace: Workspace): { link: string } | { fault: string } {
  try {
    // Without the query, where `hotplate open` has its token.
    const link = location.origin + location.pathname + writeFragment(workspace);
    return link.length > MAX_LINK_LENGTH
      ? { fault: `it would be over the limit of ${inFigures(MAX_LINK_LENGTH)} characters` }
      : { link };
  } catch (error) {
    return { fault: causeOf(error) };
  }
}
