import { counted } from '../../hot/words';
import type { DiskFile } from '../../protocol';
import { callServer, newWorkspaceId, type WorkspaceFile } from '../../storage';
import { save } from '../autosave';
import { undo } from '../commit';
import { notify } from '../notices';
import { getState } from '../state';
import { sidecarIn } from './layout';
import { mergeTexts } from './merge';
import { withBases } from './reconcile';
import { fileAt, fileFromDisk, replaceFiles } from './replace';
import { type Conflict, linkOf, updateLink, updateStatus } from './status';

export type Resolution = 'mine' | 'theirs' | 'merged';

/** Undefined unless both sides' changes fit into one text. */
export function mergedText({ path, theirs }: Conflict): string | undefined {
  const [base, mine] = [linkOf()?.bases.get(path), fileAt(path)];
  if (!base || !mine || !theirs || [mine, theirs].some(({ form }) => form.encoding === 'binary'))
    return undefined;
  return mergeTexts(base.text, mine.text, theirs.text);
}

/** Writes nothing to disk. The side that is not chosen is kept as earlier work, since undo does not outlive the page. */
export function resolveConflict(conflict: Conflict, resolution: Resolution): void {
  const { path } = conflict;
  const link = linkOf();
  if (!link) return;
  const mine = fileAt(path);
  const theirs = conflict.theirs && fileFromDisk(conflict.theirs, mine?.positions);
  const bases = withBases(link.bases, [[path, conflict.theirs]]);

  if (resolution === 'merged') {
    const text = mergedText(conflict);
    if (text === undefined || !theirs) return;
    replaceFiles(`Merges ${path} with the disk’s`, new Map([[path, { ...theirs, text }]]));
  } else if (resolution === 'theirs') {
    replaceFiles(`Takes ${path} from disk`, new Map([[path, theirs]]));
    setAside(mine, 'my version');
  } else setAside(theirs, 'the disk’s version');
  updateLink({ bases });
  updateStatus({ conflicts: getState().disk?.conflicts.filter((other) => other.path !== path) ?? [] });
}

/** Puts files back as the disk has them, as one undo step. */
export async function discardChanges(paths: readonly string[]): Promise<void> {
  const { id } = getState().workspace;
  const { files } = await callServer('folder/read', { paths });
  const { workspace } = getState();
  const link = workspace.disk;
  if (workspace.id !== id || !link) return;

  const originals = new Map<string, DiskFile | undefined>(paths.map((path) => [path, undefined]));
  for (const file of files) originals.set(file.path, file);
  const { positions } = sidecarIn(link.sidecar);
  const replacements = new Map(
    Array.from(originals, ([path, file]) => [
      path,
      file && fileFromDisk(file, fileAt(path)?.positions ?? positions.get(path)),
    ]),
  );
  replaceFiles('Discards unsaved changes', replacements);
  updateLink({ bases: withBases(link.bases, originals) });
  notify(`Discarded the changes to ${paths.length > 1 ? counted(paths.length, 'file') : paths[0]}.`, {
    label: 'Undo',
    run: undo,
  });
}

function setAside(file: WorkspaceFile | undefined, whose: string): void {
  if (!file) return;
  const { path } = file;
  const name = `${path} (${whose})`;
  save({ id: newWorkspaceId(), name, files: [file], active: path, root: path, environments: [] });
  notify(`“${name}” is kept under Earlier work.`);
}
