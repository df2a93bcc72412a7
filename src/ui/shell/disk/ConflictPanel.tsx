import './disk.css';
import { X } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useDeferredValue, useEffect, useMemo, useRef } from 'react';
import { counted } from '../../../hot/words';
import { type Conflict, cueCanvas, getState, saveToDisk, showConflicts, useStore } from '../../../store';
import { mergedText, type Resolution, resolveConflict, sidesOf } from '../../../store/disk/resolve';
import { Button, IconButton } from '../../kit/Button';
import { Difference } from './Difference';

/**
 * Asks about one file after another. A conflict can turn up in the middle of a word, so this is not modal, and
 * takes the focus only when the user has clicked to see it. Keys go on reaching the editor or the form.
 */
export default function ConflictPanel(): ReactNode {
  const question = useStore(({ disk }) => disk?.question);
  const conflicts = useStore(({ disk }) => disk?.conflicts);
  const conflict = conflicts?.[0];
  const workspace = useDeferredValue(useStore((state) => state.workspace));
  const sides = useMemo(
    () =>
      conflict && {
        ...sidesOf(conflict, workspace),
        canMerge: mergedText(conflict, workspace) !== undefined,
      },
    [conflict, workspace],
  );
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    if (question === 'click') panel.current?.focus();
  }, [question]);
  if (!conflict || !sides) return null;

  const close = (): void => {
    if (panel.current?.contains(document.activeElement)) cueCanvas({ kind: 'show', ids: [], focus: true });
    showConflicts(undefined);
  };
  const answer = (resolution: Resolution) => (): void => {
    resolveConflict(conflict, resolution);
    if (getState().disk?.conflicts.length) return;
    close();
    if (question === 'save') void saveToDisk();
  };
  const closeOnEscape = ({ key }: KeyboardEvent): void => {
    if (key === 'Escape') close();
  };
  const { path, mine, theirs, canMerge } = sides;
  const title = `Conflict in ${path}`;
  return (
    <section
      ref={panel}
      className="conflict-panel floating"
      role="dialog"
      aria-label={title}
      tabIndex={-1}
      onKeyDown={closeOnEscape}
    >
      <div className="dialog-heading">
        <h2 className="truncated">{title}</h2>
        <IconButton icon={X} label="Close" onClick={close} />
      </div>
      <div className="dialog-body">
        <p role="alert">
          {describe(conflict, mine?.path)}{' '}
          {canMerge && 'The changes are in different places, so both can stay. '}A version that you do not
          choose is kept under Earlier work.
        </p>
        <Difference onDisk={theirs} here={mine} />
        <div className="dialog-actions">
          {conflicts.length > 1 && (
            <span className="disk-aside soft">{counted(conflicts.length - 1, 'more file')} after this</span>
          )}
          <Button onClick={close}>Decide later</Button>
          <Button onClick={answer('theirs')}>Take the disk’s</Button>
          <Button onClick={answer('mine')}>Keep mine</Button>
          {canMerge && (
            <Button look="primary" onClick={answer('merged')}>
              Merge both
            </Button>
          )}
        </div>
      </div>
    </section>
  );
}

function describe({ path, theirs }: Conflict, pathHere: string | undefined): string {
  if (!theirs) return 'This file has been deleted on disk, and you have unsaved changes to it.';
  if (pathHere === undefined) return 'This file has changed on disk, and you have deleted it here.';
  const oldName = pathHere === path ? '' : `, where it is still ${path}`;
  return `This file has changed on disk${oldName}, and you have unsaved changes to it.`;
}
