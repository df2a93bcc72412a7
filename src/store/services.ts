import type { Workers } from '../worker';
import type { CloudServices } from './cloud/session';
import type { DiskSession } from './disk/session';
import type { Autosaver } from './persistence/autosave';
import type { SnapshotTaker } from './persistence/snapshots';
import { getState } from './state';

/** The objects that actions work with and that nothing renders. `startStore` creates them. */
export interface Services extends Workers {
  readonly autosaver: Autosaver;
  readonly snapshotTaker: SnapshotTaker;
  readonly deletions: BroadcastChannel;
  /** For each form field with text that is not in the template yet, a function that writes the text. */
  readonly pendingInput: Set<() => void>;
  readonly disk: DiskSession;
  readonly cloud: CloudServices;
}

export function services(): Services {
  const started = getState().services;
  if (!started) throw new Error('The store has not been started');
  return started;
}
