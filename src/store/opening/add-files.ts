/** Adds files from outside to the workspace on show. */

import { deepEqual } from 'fast-equals';
import { isWithin, joinPath, placeLooseFiles } from '../../hot/project';
import { counted } from '../../hot/words';
import { isSidecar, type WorkspaceFile } from '../../storage';
import { commit, undo } from '../document/commit';
import { flushPendingInput } from '../document/pending-input';
import { projectOf, textsOf } from '../document/project';
import { notify, notifyError } from '../notices';
import { services } from '../services';
import { getState, showOverlay } from '../state';
import { filterCredentials } from './credential-filter';
import { type PickedFile, readPickedFiles } from './read-picked';
import { type WithheldFile, withhold } from './withheld';

/** The files that were not added, which are reported in the same notice. */
interface LeftOut {
  readonly faults?: readonly string[];
  readonly withheld?: readonly WithheldFile[];
}

/**
 * Adds picked files to a folder. If no folder is given, a file with the name of a missing file takes that file's
 * path.
 */
export async function addFiles(given: readonly (File | PickedFile)[], folder?: string): Promise<void> {
  const { id } = getState().workspace;
  const { files, faults } = await readPickedFiles(given);
  if (getState().workspace.id !== id) return;
  const own = files.filter(({ path }) => !isSidecar(path));
  const places = folder === undefined ? missingPlaces(own) : undefined;
  const { admitted, withheld } = filterCredentials(
    own.map((file) => ({ ...file, path: places?.get(file.path) ?? joinPath(folder ?? '', file.path) })),
    { admit: putFile, beside: projectOf().files },
  );
  putFiles(admitted, { faults, withheld });
}

/** Adds a file that has passed the credential filter, or that the user has admitted. */
export function putFile(file: WorkspaceFile): void {
  putFiles([file], {});
}

/** Adds files. If that would overwrite any text, nothing is added until the user has been asked. */
function putFiles(incoming: readonly WorkspaceFile[], leftOut: LeftOut): void {
  flushPendingInput();
  const { id, files } = getState().workspace;
  const texts = textsOf(files);
  const overwriting = incoming.filter(({ path, text }) => (texts.get(path) ?? text) !== text);
  if (overwriting.length === 0) {
    commitFiles(incoming, leftOut);
    return;
  }
  const answer = (choice: 'replace' | 'keep'): void => {
    showOverlay(undefined);
    const { workspace } = getState();
    if (workspace.id !== id) return;
    if (choice === 'replace') services().snapshotTaker.take(workspace, 'guard', 'Before files were replaced');
    commitFiles(
      incoming.filter((file) => choice === 'replace' || !overwriting.includes(file)),
      leftOut,
    );
  };
  showOverlay({ kind: 'replace-files', files: overwriting, answer });
}

/** Adds files as one undo step. An existing file gets the new content, and keeps its positions. */
function commitFiles(incoming: readonly WorkspaceFile[], { faults = [], withheld = [] }: LeftOut): void {
  const files = new Map(getState().workspace.files.map((file) => [file.path, file]));
  const added: string[] = [];
  const replaced: string[] = [];
  const unchanged: string[] = [];
  const refused = new Set(faults);
  for (const file of incoming) {
    const { path, text, form } = file;
    const old = files.get(path);
    const clash = old
      ? undefined
      : [...files.keys()].find((other) => isWithin(other, path) || isWithin(path, other));
    if (clash) refused.add(`${path} was left out, since ${clash} is in its way.`);
    else if (old?.text === text && deepEqual(old.form, form)) unchanged.push(path);
    else {
      (old ? replaced : added).push(path);
      files.set(path, old ? { ...old, text, form } : file);
    }
  }
  const [first, ...others] = files.values();
  const all = [...added, ...replaced];
  const hasChanges = first !== undefined && all.length > 0;
  if (hasChanges && !commit({ label: `Adds ${named(all)}`, workspace: { files: [first, ...others] } }))
    return;

  const sentences = [
    ...(added.length > 0 ? [`Added ${named(added)}.`] : []),
    ...(replaced.length > 0 ? [`Replaced ${named(replaced)}.`] : []),
    ...(unchanged.length > 0 ? [`This work already had ${named(unchanged)}.`] : []),
    ...refused,
  ];
  const action = hasChanges ? { label: 'Undo', run: undo } : undefined;
  if (withheld.length > 0) withhold(withheld, sentences);
  else if (sentences.length > 0) (refused.size > 0 ? notifyError : notify)(sentences.join(' '), action);
}

function named(paths: readonly string[]): string {
  return paths.length > 1 ? counted(paths.length, 'file') : `${paths[0]}`;
}

function missingPlaces(incoming: readonly WorkspaceFile[]): Map<string, string> {
  const { workspace } = getState();
  const project = projectOf(workspace);
  const loose = textsOf(incoming.filter(({ path }) => !project.files.has(path)));
  const starts = [workspace.root, workspace.active, ...workspace.environments];
  return placeLooseFiles(
    { ...project, files: new Map([...project.files, ...loose]) },
    [...loose.keys()],
    starts,
  );
}
