import type { Workers } from '../worker';
import { keepDrawn } from './analysis/drawing';
import { keepProjectIndexed } from './analysis/project-index';
import { keepBaseline } from './changes/baseline';
import { keepCompared } from './changes/compare';
import { keepSnapshots } from './persistence/auto-snapshots';
import { Autosaver } from './persistence/autosave';
import { watchDeletions } from './persistence/other-tabs';
import { SnapshotTaker } from './persistence/snapshots';
import { setState, subscribe } from './state';
import { keepTabs } from './view/tabs';

/**
 * Creates the store's services, and subscribes everything that follows the state. Call it once, before any
 * workspace is opened. `download` exports the workspace, and is offered when the browser refuses to save.
 */
export function startStore(workers: Workers, download?: () => void): void {
  const autosaver = new Autosaver(download);
  setState({
    services: {
      ...workers,
      autosaver,
      snapshotTaker: new SnapshotTaker(),
      deletions: watchDeletions(),
      pendingInput: new Set(),
      disk: {
        queue: Promise.resolve(),
        lastRead: new Map(),
        formerPositions: new Map(),
        reported: new Set(),
      },
      cloud: {},
    },
  });
  keepDrawn();
  subscribe((state, before) => autosaver.follow(state, before));
  keepSnapshots();
  keepBaseline();
  keepCompared();
  keepProjectIndexed();
  keepTabs();
}
