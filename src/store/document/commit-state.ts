import { deepEqual } from 'fast-equals';
import type { Workspace, WorkspaceFile } from '../../storage';
import { getState } from '../state';
import { commit } from './commit';

/** Takes on the files, root and environments of a stored state as one undo step. Returns whether anything differed. */
export function commitState(
  label: string,
  state: Pick<Workspace, 'files' | 'root' | 'environments'>,
): boolean {
  const { workspace, history } = getState();
  const ours = new Map(workspace.files.map((file) => [file.path, file]));
  // Undo tells what has changed by identity.
  const shared = (file: WorkspaceFile): WorkspaceFile => {
    const own = ours.get(file.path);
    const isSame = (['text', 'form', 'positions'] as const).every((key) => deepEqual(own?.[key], file[key]));
    return own && isSame ? own : file;
  };
  const [first, ...others] = state.files;
  const { root, environments } = state;
  commit({
    label,
    isStored: true,
    workspace: {
      files: [shared(first), ...others.map(shared)],
      root,
      active: state.files.some(({ path }) => path === workspace.active) ? workspace.active : root,
      ...(!deepEqual(environments, workspace.environments) && { environments }),
    },
  });
  return getState().history !== history;
}
