import './snapshots.css';
import { Bookmark, Camera, Clock } from 'lucide-react';
import { type FormEvent, type ReactNode, useCallback, useEffect, useState } from 'react';
import type { Snapshot } from '../../../storage';
import { discardSnapshot, snapshots, storageFault, takeSnapshot } from '../../../store';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { OptionLabel } from '../../kit/Menu';
import { timeAgo } from '../../kit/time-ago';
import { SnapshotView } from './SnapshotView';

/** The earlier states of the workspace on show. */
export default function Snapshots({ onClose }: { readonly onClose: () => void }): ReactNode {
  const [all, setAll] = useState<readonly Snapshot[]>();
  const [failure, setFailure] = useState<string>();
  const [chosenId, choose] = useState<string>();
  const [name, setName] = useState('');
  const refreshAfter = useCallback((change?: Promise<void>): void => {
    setFailure(undefined);
    Promise.resolve(change)
      .then(snapshots)
      .then(setAll, (error) => setFailure(storageFault(error)));
  }, []);
  useEffect(() => refreshAfter(), [refreshAfter]);

  const take = (event: FormEvent): void => {
    event.preventDefault();
    refreshAfter(takeSnapshot(name).then(() => setName('')));
    choose(undefined);
  };
  const chosen = all?.find(({ id }) => id === chosenId) ?? all?.[0];
  return (
    <Dialog title="Snapshots" wide onClose={onClose}>
      <form className="snapshot-form" onSubmit={take}>
        <input
          className="input"
          aria-label="Name for a new snapshot"
          placeholder="Name this state, such as “As deployed”"
          maxLength={100}
          data-focus-first
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
        <Button type="submit" icon={Camera}>
          Take snapshot
        </Button>
      </form>
      {failure && (
        <p className="error-text" role="alert">
          This browser could not do that: {failure}.
        </p>
      )}
      {!all && !failure && <p className="soft">Looking…</p>}
      {all && !chosen && (
        <p className="soft">
          There are none yet. One is taken by itself before you begin to edit, every ten minutes while you do,
          and before a paste or a large deletion.
        </p>
      )}
      {chosen && (
        <div className="snapshots">
          <ul aria-label="Snapshots">
            {all?.map((snapshot) => (
              <li key={snapshot.id}>
                <button
                  type="button"
                  className="option"
                  aria-current={snapshot === chosen}
                  onClick={() => choose(snapshot.id)}
                >
                  {snapshot.kind === 'named' ? <Bookmark /> : <Clock />}
                  <OptionLabel label={snapshot.label} detail={timeAgo(snapshot.time)} />
                </button>
              </li>
            ))}
          </ul>
          <SnapshotView
            key={chosen.id}
            snapshot={chosen}
            onDelete={() => refreshAfter(discardSnapshot(chosen))}
            onDone={onClose}
          />
        </div>
      )}
    </Dialog>
  );
}
