import { type ReactNode, useMemo } from 'react';
import { counted } from '../../../hot/words';
import { type Conflict, getState, saveToDisk, useStore } from '../../../store';
import { fileAt } from '../../../store/disk/replace';
import { mergedText, type Resolution, resolveConflict } from '../../../store/disk/resolve';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { Difference } from './Difference';

interface ConflictDialogProps {
  /** It has interrupted a save, which goes on after the last answer. */
  readonly thenSave: boolean;
  readonly onClose: () => void;
}

/** Asks about one file after another. No answer has the focus, since it may open while the user is typing. */
export default function ConflictDialog({ thenSave, onClose }: ConflictDialogProps): ReactNode {
  const conflicts = useStore(({ disk }) => disk?.conflicts);
  const conflict = conflicts?.[0];
  const mine = useStore(({ workspace }) => conflict && fileAt(conflict.path, workspace));
  const canMerge = useMemo(() => conflict && mine && mergedText(conflict) !== undefined, [conflict, mine]);
  if (!conflict) return null;

  const answer = (resolution: Resolution) => (): void => {
    resolveConflict(conflict, resolution);
    if (getState().disk?.conflicts.length) return;
    onClose();
    if (thenSave) void saveToDisk();
  };
  return (
    <Dialog wide title={`Conflict in ${conflict.path}`} onClose={onClose}>
      <p>
        {story(conflict, mine !== undefined)}{' '}
        {canMerge && 'The changes are in different places, so both can stay. '}A version that you do not
        choose is kept under Earlier work.
      </p>
      <Difference onDisk={conflict.theirs} here={mine} />
      <div className="dialog-actions">
        {conflicts.length > 1 && (
          <span className="disk-aside soft">{counted(conflicts.length - 1, 'more file')} after this</span>
        )}
        <Button onClick={onClose}>Decide later</Button>
        <Button onClick={answer('theirs')}>Take the disk’s</Button>
        <Button onClick={answer('mine')}>Keep mine</Button>
        {canMerge && (
          <Button look="primary" onClick={answer('merged')}>
            Merge both
          </Button>
        )}
      </div>
    </Dialog>
  );
}

function story({ theirs }: Conflict, isHere: boolean): string {
  if (!theirs) return 'This file has been deleted on disk, and you have unsaved changes to it.';
  return isHere
    ? 'This file has changed on disk, and you have unsaved changes to it.'
    : 'This file has changed on disk, and you have deleted or renamed it here.';
}
