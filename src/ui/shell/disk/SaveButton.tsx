import './disk.css';
import { Check, GitCompareArrows, Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '../../../hot/words';
import { countUnsaved, notifyError, OUT_OF_CONTACT, showConflicts, useStore } from '../../../store';
import { Button } from '../../kit/Button';
import { shortcutText } from '../../kit/keys';
import { useProjectIndex } from '../../panels/files/useProjectIndex';
import { DISK_COMMANDS } from '../commands/disk';

/** For work on disk: the Save button, and whether the page differs from the disk. */
export function SaveButton(): ReactNode {
  const { label, icon, keys, run } = DISK_COMMANDS.save;
  const count = useStore(({ workspace }) => countUnsaved(workspace));
  // The project's index finds the files that are named but missing, which are then looked for on disk.
  useProjectIndex();
  return (
    <div className="save-controls">
      <Button
        look={count > 0 ? 'primary' : 'plain'}
        icon={icon}
        title={`${label} (${shortcutText(keys[0])})`}
        onClick={run}
      >
        Save
      </Button>
      <span role="status">
        <Standing count={count} />
      </span>
    </div>
  );
}

function Standing({ count }: { readonly count: number }): ReactNode {
  const contact = useStore(({ disk }) => disk?.contact ?? 'live');
  const conflicts = useStore(({ disk }) => disk?.conflicts.length ?? 0);
  if (contact !== 'live')
    return (
      <Button
        look="quiet"
        icon={Unplug}
        data-warning
        title={OUT_OF_CONTACT[contact]}
        onClick={() => notifyError(OUT_OF_CONTACT[contact])}
      >
        Disconnected
      </Button>
    );
  if (conflicts > 0)
    return (
      <Button look="quiet" icon={GitCompareArrows} data-warning onClick={() => showConflicts('click')}>
        {counted(conflicts, 'conflict')}
      </Button>
    );
  if (count > 0)
    return (
      <Button look="quiet" title={DISK_COMMANDS.review.label} onClick={DISK_COMMANDS.review.run}>
        {count} unsaved
      </Button>
    );
  return (
    <span className="save-state" data-state="saved" title="The files here are the same as those on disk">
      <Check />
      <span className="roomy">On disk</span>
    </span>
  );
}
