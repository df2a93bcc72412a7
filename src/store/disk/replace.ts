import { rankRoots } from '../../hot/project';
import type { Positions } from '../../layout';
import type { DiskFile } from '../../protocol';
import type { Workspace, WorkspaceFile } from '../../storage';
import { commit } from '../document/commit';
import { getState } from '../state';
import { applyLaunch } from './launch';
import { chosenLaunch, updateLink } from './status';

/** Files by path. Undefined removes the file. */
export type Replacements = ReadonlyMap<string, WorkspaceFile | undefined>;

export function fileAt(path: string, { files }: Workspace = getState().workspace): WorkspaceFile | undefined {
  return files.find((file) => file.path === path);
}

export function fileFromDisk({ path, text, form, mode }: DiskFile, positions: Positions = {}): WorkspaceFile {
  return { path, text, form, mode, positions };
}

/**
 * Replaces, adds and removes files as one undo step. If the root is removed, the likeliest other template is the
 * root until it returns. If there is no other, or the root is `pinned`, the root is kept and returned.
 */
export function replaceFiles(
  label: string,
  replacements: Replacements,
  pinned?: string,
): WorkspaceFile | undefined {
  const { workspace } = getState();
  const files = new Map(workspace.files.map((file) => [file.path, file]));
  for (const [path, file] of replacements) {
    if (file) files.set(path, file);
    else files.delete(path);
  }
  const heir = (): WorkspaceFile | undefined => {
    const [best] = rankRoots(new Map(Array.from(files, ([path, { text }]) => [path, text])));
    return best && files.get(best.path);
  };
  const successor = files.get(workspace.root) ?? (workspace.root === pinned ? undefined : heir());
  const root = successor ?? fileAt(workspace.root) ?? workspace.files[0];
  const [first = root, ...others] = files.set(root.path, root).values();
  const environments = workspace.environments.filter((path) => files.has(path));
  commit({
    label,
    isStored: true,
    workspace: {
      files: [first, ...others],
      root: root.path,
      active: files.has(workspace.active) ? workspace.active : root.path,
      ...(environments.length < workspace.environments.length && { environments }),
    },
  });
  // If the root or the environments have changed, that was not the user's choice.
  updateLink({ launched: workspace.disk?.launched });
  applyLaunch(chosenLaunch(workspace));
  return successor ? undefined : root;
}
