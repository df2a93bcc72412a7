import {
  baseName,
  type FileRole,
  fileAndFolderClash,
  isWithin,
  linksTo,
  moveFiles,
  newPathError,
  rankRoots,
  starterText,
} from '../../hot/project';
import { type Refusal, refuse } from '../../hot/syntax';
import { counted } from '../../hot/words';
import type { Workspace, WorkspaceFile } from '../../storage';
import { notify, notifyError } from '../notices';
import { newFile, showFile } from '../persistence/workspaces';
import { getState } from '../state';
import { openTabs } from '../view/tabs';
import { commit, undo } from './commit';
import { flushPendingInput } from './pending-input';
import { projectOf, textsOf } from './project';

/** Changes to the set of files, each one undo step. */

/**
 * Creates and shows a file. Its first text declares what the files that name it expect. A new environment is
 * applied. In the background, the file is not shown, and is applied only if no other environment is.
 */
export function createFile(
  path: string,
  role?: FileRole,
  { inBackground = false } = {},
): Refusal | undefined {
  const workspace = flushedWorkspace();
  const fault = newPathError(path, textsOf(workspace.files).keys()) ?? clashOnDisk(workspace, [path]);
  if (fault) return refuse(fault);
  const file = newFile(path, starterText(projectOf(workspace), path, role));
  const applies = role === 'environment' && (!inBackground || workspace.environments.length === 0);
  commit({
    label: `Creates ${baseName(path)}`,
    workspace: {
      files: [...workspace.files, file],
      active: inBackground ? workspace.active : path,
      ...(applies && { environments: [...workspace.environments, path] }),
    },
  });
  return undefined;
}

/** Renames or moves a file or a folder, and every reference with it. */
export function movePath(from: string, to: string): Refusal | undefined {
  if (from === to) return undefined;
  const workspace = flushedWorkspace();
  const move = moveFiles(projectOf(workspace), from, to);
  if (!move.ok) return move;
  const clash = clashOnDisk(workspace, [...move.paths.values()]);
  if (clash) return refuse(clash);
  const moved = (path: string): string => move.paths.get(path) ?? path;
  const follow = (file: WorkspaceFile): WorkspaceFile =>
    move.paths.has(file.path) || move.texts.has(file.path)
      ? { ...file, path: moved(file.path), text: move.texts.get(file.path) ?? file.text }
      : file;
  const [first, ...others] = workspace.files;
  const isDone = commit(
    {
      label: `Renames ${from} to ${to}`,
      moves: move.paths,
      workspace: {
        files: [follow(first), ...others.map(follow)],
        root: moved(workspace.root),
        environments: workspace.environments.map(moved),
        active: moved(workspace.active),
      },
    },
    { tabs: getState().tabs.map(moved), session: { rootCandidates: undefined }, shown: { route: undefined } },
  );
  if (!isDone) return undefined;
  const followed = move.count > 0 ? ` ${counted(move.count, 'reference')} followed.` : '';
  if (move.unread.length === 0) notify(`${from} is now ${to}.${followed}`);
  else
    notifyError(
      `${from} is now ${to}.${followed} Names in ${move.unread.join(', ')} could not follow, since the YAML is broken.`,
      UNDO,
    );
  return undefined;
}

/** Deletes a file or a folder. References to it are left alone, and then show as a missing file. */
export function deletePath(place: string): void {
  const workspace = flushedWorkspace();
  const stays = (path: string): boolean => !isWithin(path, place);
  const [first, ...others] = workspace.files.filter(({ path }) => stays(path));
  const root = stays(workspace.root)
    ? workspace.root
    : first && rankRoots(textsOf([first, ...others]))[0]?.path;
  if (!first || root === undefined) {
    notifyError(`${place} cannot be deleted, since a workspace needs a template.`);
    return;
  }
  const active = stays(workspace.active) ? workspace.active : (openTabs(getState()).findLast(stays) ?? root);
  const environments = workspace.environments.filter(stays);
  commit(
    { label: `Deletes ${place}`, workspace: { files: [first, ...others], root, environments, active } },
    { session: { rootCandidates: undefined }, shown: { route: undefined } },
  );
  const users = new Set(linksTo(projectOf(), place).map(({ from }) => baseName(from)));
  const stillNamed = users.size > 0 ? ` It is still named in ${[...users].join(', ')}.` : '';
  const newRoot = root === workspace.root ? '' : ` The root is now ${root}.`;
  notify(`Deleted ${place}.${stillNamed}${newRoot}`, UNDO);
}

export function setRoot(root: string): void {
  const workspace = flushedWorkspace();
  const environments = workspace.environments.includes(root)
    ? workspace.environments.filter((path) => path !== root)
    : workspace.environments;
  if (root === workspace.root) showFile(root);
  else
    commit(
      { label: `Makes ${baseName(root)} the root`, workspace: { root, environments, active: root } },
      { session: { trialValues: {} }, shown: { route: undefined } },
    );
}

/** Applies an environment after all others, or stops applying it. */
export function toggleEnvironment(path: string): void {
  const { environments } = getState().workspace;
  const applies = environments.includes(path);
  commit({
    label: `${applies ? 'Stops applying' : 'Applies'} ${baseName(path)}`,
    workspace: {
      environments: applies ? environments.filter((other) => other !== path) : [...environments, path],
    },
  });
}

export function shiftEnvironment(path: string, by: -1 | 1): void {
  const { environments } = getState().workspace;
  const place = environments.indexOf(path);
  if (place === -1 || environments[place + by] === undefined) return;
  commit({
    label: `Applies ${baseName(path)} ${by < 0 ? 'earlier' : 'later'}`,
    workspace: { environments: environments.toSpliced(place, 1).toSpliced(place + by, 0, path) },
  });
}

/** The disk keeps what was moved or deleted here until the next save. */
function clashOnDisk({ disk }: Workspace, paths: readonly string[]): string | undefined {
  return disk && fileAndFolderClash([...disk.bases.keys()], paths);
}

const UNDO = { label: 'Undo', run: undo };

/** Returns the workspace after writing pending form input, which would be lost if another file came on show. */
function flushedWorkspace(): Workspace {
  flushPendingInput();
  return getState().workspace;
}
