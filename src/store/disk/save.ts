import { outgrowsEncoding, PLAIN_FORM } from '../../hot/files';
import { credentialsIn } from '../../hot/project/credentials';
import { counted } from '../../hot/words';
import type { FileChange } from '../../protocol';
import { callServer, type DiskLink, SIDECAR_PATH, type Workspace } from '../../storage';
import { flushPendingInput } from '../document/pending-input';
import { notify, notifyError } from '../notices';
import { REVIEW_WITHHELD } from '../opening/withheld';
import { workspaceToSave } from '../persistence/autosave';
import { getState } from '../state';
import { followDisk } from './follow';
import { withBases } from './reconcile';
import { renamesAfterSave } from './renames';
import { nextSidecar, sidecarFault } from './sidecar';
import { chosenLaunch, linkOf, showConflicts, unsavedFiles, updateLink } from './status';

/** A save is tried again if a file changes between reading the folder and writing to it. */
const MAX_TRIES = 3;

/** Writes every unsaved change, or nothing. The user is asked about conflicts first. */
export async function saveChanges(): Promise<void> {
  flushPendingInput();
  let stale: readonly string[] = [];
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const listing = await followDisk();
    const state = getState();
    const link = linkOf(state);
    if (!listing || !link) continue;
    if (state.disk?.conflicts.length) {
      showConflicts('save');
      return;
    }
    const workspace = workspaceToSave(state);
    const changes = changesTo(workspace, link);
    const unseen = changes.find(({ path }) => listing.withheld.includes(path));
    if (unseen) {
      notifyError(
        `Not saved. The ${unseen.path} on disk holds credentials and was left out, so saving would overwrite it unseen. Let it in, or discard your change to it.`,
        REVIEW_WITHHELD,
      );
      return;
    }
    const sidecar = nextSidecar(workspace, link, listing.entry);
    const fault = sidecar && sidecarFault(link.sidecar);
    if (sidecar && !fault) {
      const content = { text: sidecar, form: link.sidecar?.form ?? PLAIN_FORM };
      changes.push({ path: SIDECAR_PATH, over: link.sidecar?.version ?? null, content });
    }
    const reply = await callServer('folder/save', { changes });
    if (reply.ok) {
      if (getState().workspace.id === workspace.id) noteSaved(workspace, changes, reply.versions, !fault);
      report(changes, fault);
      return;
    }
    stale = reply.stale;
  }
  throw new Error(
    stale.length > 0 ? `${stale.join(', ')} keeps changing on disk` : 'other work was opened first',
  );
}

function changesTo(workspace: Workspace, { bases }: DiskLink): FileChange[] {
  const files = new Map(workspace.files.map((file) => [file.path, file]));
  return Array.from(unsavedFiles(workspace).keys(), (path) => {
    const file = files.get(path);
    const content = file ? { text: file.text, form: file.form, mode: file.mode } : null;
    return { path, over: bases.get(path)?.version ?? null, content };
  });
}

/** Records what the disk now has. That is `saved`, since the user may have gone on editing during the save. */
function noteSaved(
  saved: Workspace,
  changes: readonly FileChange[],
  versions: readonly (string | null)[],
  withLayout: boolean,
): void {
  const link = linkOf();
  if (!link) return;
  const written = new Map(
    changes.map(({ path, content }, index): [string, DiskLink['sidecar']] => [
      path,
      content ? { ...content, version: versions[index] ?? null } : undefined,
    ]),
  );
  const sidecar = written.get(SIDECAR_PATH) ?? link.sidecar;
  written.delete(SIDECAR_PATH);
  // The page already has any credentials that it has just written, so those files must not be withheld from now on.
  const allowed = changes.flatMap(({ path, content }) =>
    content && credentialsIn({ path, ...content }) ? path : [],
  );
  const arranged = new Map(
    saved.files.flatMap(({ path, positions }) => (link.arranged.has(path) ? [[path, positions]] : [])),
  );
  updateLink({
    bases: withBases(link.bases, written),
    renamed: renamesAfterSave(saved, getState().workspace),
    allowed: [...new Set([...(link.allowed ?? []), ...allowed])],
    ...(withLayout && { sidecar, arranged, launched: chosenLaunch(saved) }),
  });
}

function report(changes: readonly FileChange[], fault: string | undefined): void {
  const [only, another] = changes;
  const recoded = changes.filter(({ content }) => content && outgrowsEncoding(content.text, content.form));
  const sentences = [
    only ? `Saved ${another ? counted(changes.length, 'file') : only.path}.` : 'There is nothing to save.',
    ...recoded.map(({ path }) => `Windows-1252 cannot hold the new text, so ${path} is now in UTF-8.`),
  ];
  if (fault) notifyError(only ? [...sentences, fault].join(' ') : fault);
  else notify(sentences.join(' '));
}
