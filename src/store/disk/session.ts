/** Starts the page's connection to `hotplate open`. This file is loaded only in a tab that has a token. */
import type { Positions } from '../../layout';
import { OutOfContact, type ServerContact, tabPreferences } from '../../storage';
import { dismissNotice, errorMessage, notifyError } from '../notices';
import { services } from '../services';
import { getState, setState, subscribe } from '../state';
import { followDisk } from './follow';
import { showServed } from './open';
import type { DiskChanges } from './reconcile';
import { watchRenames } from './renames';
import { discardChanges } from './resolve';
import { saveChanges } from './save';
import { watchArranging } from './sidecar';
import { OUT_OF_CONTACT, updateStatus } from './status';

const PAUSE_MS = 600;
const PAUSE_WHILE_GONE_MS = 2000;

export interface DiskSession {
  /** Settles when the last exchange with the server has ended. */
  queue: Promise<void>;
  /** The files that were read for the last listing, so that a file in conflict is not fetched again and again. */
  lastRead: DiskChanges;
  /** The card positions of files that have left the disk, by path. A checkout may bring those files back. */
  readonly formerPositions: Map<string, Positions>;
  /** The unreadable paths that the user has been told about. */
  readonly reported: Set<string>;
}

/** Opens the served folder, unless this is a reload, and follows the disk from then on. */
export async function connect(token: 'new' | 'kept'): Promise<void> {
  const [id, ...name] = tabPreferences.getItem('disk')?.split('/') ?? [];
  watchArranging();
  watchRenames();
  subscribe(({ workspace }, before) => {
    if (workspace.id !== before.workspace.id) updateStatus({ conflicts: [], question: undefined });
  });
  if (token === 'kept' && id)
    setState({ disk: { id, name: name.join('/'), contact: 'live', conflicts: [] } });
  else await openServed();
  keepFollowing();
}

export function openServed(): Promise<void> {
  return enqueue('The files on disk cannot be opened', async () => {
    const { id, name } = await showServed();
    tabPreferences.setItem('disk', `${id}/${name}`);
  });
}

export function saveToDisk(): Promise<void> {
  return enqueue('Not saved', saveChanges);
}

export function discard(paths: readonly string[]): Promise<void> {
  return enqueue('Nothing was discarded', () => discardChanges(paths));
}

/** Polls the folder while the page is visible. A slow answer lengthens the pause before the next poll. */
function keepFollowing(): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const look = async (): Promise<void> => {
    clearTimeout(timer);
    if (document.hidden || getState().disk?.contact === 'replaced') return;
    const started = performance.now();
    await enqueue(undefined, followDisk);
    const pause = getState().disk?.contact === 'live' ? PAUSE_MS : PAUSE_WHILE_GONE_MS;
    clearTimeout(timer);
    timer = setTimeout(look, pause + Math.min(2 * (performance.now() - started), PAUSE_WHILE_GONE_MS));
  };
  document.addEventListener('visibilitychange', look);
  subscribe(({ workspace }, before) => workspace.id !== before.workspace.id && queueMicrotask(look));
  void look();
}

/**
 * Runs one exchange with the server at a time, so that a poll never mistakes our own save for an outside change.
 * `failure` begins the error notice. Without it, as for a poll, a lost connection is reported only once.
 */
function enqueue(failure: string | undefined, exchange: () => Promise<unknown>): Promise<void> {
  const { disk } = services();
  disk.queue = disk.queue.then(exchange).then(
    (answer) => {
      if (answer !== undefined) noteContact('live');
    },
    (error: unknown) => {
      const contact = error instanceof OutOfContact ? error.contact : undefined;
      if (failure)
        notifyError(`${failure}. ${contact ? OUT_OF_CONTACT[contact] : `${errorMessage(error)}.`}`);
      else if (getState().disk?.contact !== (contact ?? 'gone'))
        notifyError(OUT_OF_CONTACT[contact ?? 'gone']);
      if (contact || !failure) noteContact(contact ?? 'gone');
    },
  );
  return disk.queue;
}

function noteContact(contact: ServerContact): void {
  const { disk, notice } = getState();
  if (contact === 'live' && disk?.contact === 'gone' && notice?.text.endsWith(OUT_OF_CONTACT.gone))
    dismissNotice();
  updateStatus({ contact });
}
