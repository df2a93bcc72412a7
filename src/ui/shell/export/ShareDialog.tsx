import { FileArchive } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { counted, formatNumber } from '../../../hot/words';
import type { PortableWorkspace } from '../../../storage';
import { MAX_LINK_LENGTH, writeFragment } from '../../../storage';
import { errorMessage, getState, workspaceToSave } from '../../../store';
import { type ShareOptions, shareContents } from '../../../store/persistence/share-contents';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { exportZip } from '../downloads';
import { CopyButton, type ExportDialogProps, someOf, Warning } from './parts';

/** Beyond about this, a link no longer fits a message in common chat programs. */
const LONG_LINK = 4000;
const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];

export default function ShareDialog({ onClose }: ExportDialogProps): ReactNode {
  const [contents] = useState(() => shareContents(workspaceToSave(getState())));
  const [included, include] = useState<ShareOptions>({ hiddenValues: false, credentials: false });
  const work = useMemo(() => contents.work(included), [contents, included]);
  const made = useMemo(() => work && linkTo(work), [work]);
  const { hiddenValues, credentials, unreadable } = contents;
  const zipInstead = (): void => {
    onClose();
    exportZip();
  };
  return (
    <Dialog title="Share link" onClose={onClose}>
      {!made && (
        <p className="error-text">
          There is no link yet. The YAML of {someOf(unreadable)} is broken, so the values of hidden parameters
          cannot be found and left out. Mend it, or include them.
        </p>
      )}
      {made && 'fault' in made && (
        <p className="error-text">There is no link for this work, because {made.fault}.</p>
      )}
      {made && 'link' in made && <LinkView link={made.link} files={work?.files.length ?? 0} />}
      {hiddenValues.length + unreadable.length > 0 && (
        <SecretChoice
          label="Include the values of hidden parameters"
          places={[...hiddenValues, ...unreadable.map((path) => `any in ${path}`)]}
          isIncluded={included.hiddenValues}
          onChange={(isIncluded) => include({ ...included, hiddenValues: isIncluded })}
        />
      )}
      {credentials.length > 0 && (
        <SecretChoice
          label="Include credentials and private keys"
          places={credentials.map((path) => `those in ${path}`)}
          isIncluded={included.credentials}
          onChange={(isIncluded) => include({ ...included, credentials: isIncluded })}
        />
      )}
      {hiddenValues.length + unreadable.length + credentials.length > 0 && (
        <p className="soft">A zip leaves nothing out.</p>
      )}
      <div className="dialog-actions">
        <Button icon={FileArchive} onClick={zipInstead}>
          Export a zip instead
        </Button>
        {made && 'link' in made && <CopyButton text={made.link} what="link" onCopied={onClose} />}
      </div>
    </Dialog>
  );
}

interface SecretChoiceProps {
  readonly label: string;
  readonly places: readonly string[];
  readonly isIncluded: boolean;
  readonly onChange: (isIncluded: boolean) => void;
}

function SecretChoice({ label, places, isIncluded, onChange }: SecretChoiceProps): ReactNode {
  return (
    <div className="share-choice">
      <label>
        <input type="checkbox" checked={isIncluded} onChange={({ target }) => onChange(target.checked)} />
        {label}
      </label>
      {isIncluded ? (
        <Warning>Anyone with the link can read {someOf(places)}.</Warning>
      ) : (
        <p className="soft">Left out: {someOf(places)}.</p>
      )}
    </div>
  );
}

function LinkView({ link, files }: { readonly link: string; readonly files: number }): ReactNode {
  return (
    <>
      <p>
        The link itself holds {counted(files, 'file')} and the layout, so no server sees them and anyone who
        has it can read them. Values on trial are not in it.
      </p>
      <input
        className="input"
        aria-label="Link"
        readOnly
        value={link}
        onFocus={({ target }) => target.select()}
      />
      {link.length > LONG_LINK && (
        <Warning>
          It has {formatNumber(link.length)} characters, and chat and mail programs may cut it short. A zip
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

function linkTo(work: PortableWorkspace): { link: string } | { fault: string } {
  try {
    // The query is left out, because `hotplate open` has its token there.
    const link = location.origin + location.pathname + writeFragment(work);
    return link.length > MAX_LINK_LENGTH
      ? { fault: `it would be over the limit of ${formatNumber(MAX_LINK_LENGTH)} characters` }
      : { link };
  } catch (error) {
    return { fault: errorMessage(error) };
  }
}
