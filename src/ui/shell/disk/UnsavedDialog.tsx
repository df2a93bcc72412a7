import { type ReactNode, useState } from 'react';
import { SIDECAR_PATH } from '../../../storage';
import { isLayoutUnsaved, saveToDisk, type UnsavedChange, unsavedFiles, useStore } from '../../../store';
import { fileAt } from '../../../store/disk/replace';
import { discard } from '../../../store/disk/session';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { Difference } from './Difference';

/** With more files than this, each starts folded. */
const UNFOLDED = 4;

/** What Save would write, and the way to give it up. */
export default function UnsavedDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const workspace = useStore((state) => state.workspace);
  const unsaved = unsavedFiles(workspace);
  const hasLayout = isLayoutUnsaved(workspace);
  const closeAnd = (act: () => Promise<void>) => (): void => {
    onClose();
    void act();
  };
  return (
    <Dialog wide title="Unsaved changes" onClose={onClose}>
      {Array.from(unsaved, ([path, change]) => (
        <UnsavedFile key={path} path={path} change={change} startsOpen={unsaved.size <= UNFOLDED} />
      ))}
      {hasLayout && (
        <p>
          The positions of nodes, the root and the environments go into <code>{SIDECAR_PATH}</code>.
        </p>
      )}
      {unsaved.size === 0 && !hasLayout && <p>The files here are the same as those on disk.</p>}
      <div className="dialog-actions">
        {unsaved.size > 0 && (
          <Button onClick={closeAnd(() => discard([...unsaved.keys()]))}>Discard all</Button>
        )}
        <Button look="primary" data-focus-first onClick={closeAnd(saveToDisk)}>
          Save
        </Button>
      </div>
    </Dialog>
  );
}

interface UnsavedFileProps {
  readonly path: string;
  readonly change: UnsavedChange;
  readonly startsOpen: boolean;
}

function UnsavedFile({ path, change, startsOpen }: UnsavedFileProps): ReactNode {
  const [isOpen, setOpen] = useState(startsOpen && change === 'changed');
  const here = useStore(({ workspace }) => fileAt(path, workspace));
  const base = useStore(({ workspace }) => workspace.disk?.bases.get(path));
  return (
    <div className="unsaved-file">
      <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>
          <code>{path}</code> <span className="soft">{change}</span>
        </summary>
        {isOpen && <Difference onDisk={change === 'added' ? undefined : base} here={here} />}
      </details>
      <Button look="link" aria-label={`Discard the changes to ${path}`} onClick={() => void discard([path])}>
        Discard
      </Button>
    </div>
  );
}
