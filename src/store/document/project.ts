import { type FileForms, formsOf } from '../../hot/files';
import { oncePer } from '../../hot/model';
import { type FileRole, type Project, roleOf } from '../../hot/project';
import type { Workspace, WorkspaceFile } from '../../storage';
import { getState, type State } from '../state';
import { withPrevious } from '../with-previous';

export interface ListedFile {
  readonly path: string;
  readonly role: FileRole | 'binary';
}

/** A project whose texts have LF line ends, with what it takes to get each file's bytes back. */
export interface ProjectWithForms extends Project {
  readonly forms: FileForms;
}

/** The workspace as the model sees it, with the copies of what lies outside it. */
export function projectOf(
  { files, root, environments, copies = {} }: Workspace = getState().workspace,
): ProjectWithForms {
  const texts = new Map([...Object.entries(copies), ...textsOf(files)]);
  return { files: texts, forms: formsOf(files), root, environments };
}

export function textsOf(files: readonly WorkspaceFile[]): Map<string, string> {
  return new Map(files.map(({ path, text }) => [path, text]));
}

export function activeRole(state: State = getState()): ListedFile['role'] {
  return listFiles(state).find(({ path }) => path === state.workspace.active)?.role ?? 'template';
}

interface FileListing {
  readonly workspace: Workspace;
  readonly listing: readonly ListedFile[];
}

/**
 * Lists the files and their roles. The array keeps its identity while only texts change, so typing renders no file
 * list.
 */
export function listFiles({ workspace }: State): readonly ListedFile[] {
  return listingOf(workspace).listing;
}

/** Lists the paths of the environment files in alphabetical order, whether or not they apply. */
export function listEnvironments(state: State): readonly string[] {
  return environmentsAmong(listFiles(state));
}

const environmentsAmong = oncePer((files: readonly ListedFile[]) =>
  files.flatMap(({ path, role }) => (role === 'environment' ? path : [])).sort(),
);

const listingOf = withPrevious((workspace: Workspace, last: FileListing | undefined): FileListing => {
  if (last?.workspace === workspace) return last;
  const { workspace: before, listing: old = [] } = last ?? {};
  const isLaunchedAlike = before?.root === workspace.root && before.environments === workspace.environments;
  const fresh = workspace.files.map((file, index): ListedFile => {
    const entry = old[index];
    const role =
      entry && isLaunchedAlike && before.files[index] === file ? entry.role : roleIn(workspace, file);
    return entry?.path === file.path && entry.role === role ? entry : { path: file.path, role };
  });
  const isSame = fresh.length === old.length && fresh.every((entry, index) => entry === old[index]);
  return { workspace, listing: isSame ? old : fresh };
});

function roleIn(workspace: Workspace, { path, text, form }: WorkspaceFile): ListedFile['role'] {
  return form.encoding === 'binary' ? 'binary' : roleOf(path, text, workspace);
}
