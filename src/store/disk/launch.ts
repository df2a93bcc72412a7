/** Keeps the chosen root and environments through checkouts of branches that lack those files. */
import { deepEqual } from 'fast-equals';
import { joined } from '../../hot/words';
import type { LaunchChoice } from '../../storage';
import { dismissNotice, notify, notifyError } from '../notices';
import { showFile } from '../persistence/workspaces';
import { getState } from '../state';
import { chosenLaunch, linkOf, unsavedFiles, updateLink } from './status';

/**
 * Applies the chosen root and environments that the workspace has, and waits for the rest. This is not an undo
 * step.
 */
export function applyLaunch(chosen: LaunchChoice): void {
  const { workspace } = getState();
  const held = new Set(workspace.files.map(({ path }) => path));
  const root = held.has(chosen.root) ? chosen.root : workspace.root;
  const present = chosen.environments.filter((path) => held.has(path));
  const environments = deepEqual(present, workspace.environments) ? workspace.environments : present;
  const awaited = {
    ...(root !== chosen.root && { root: chosen.root }),
    ...(present.length < chosen.environments.length && { environments: chosen.environments }),
  };
  const isSame = root === workspace.root && environments === workspace.environments;
  if (isSame && deepEqual(awaited, workspace.disk?.awaited ?? {})) return;
  updateLink({ awaited }, { root, environments });
  // A file with unsaved changes stays on show, since the user may be typing in it.
  if (workspace.active === workspace.root && !unsavedFiles(workspace).has(workspace.active)) showFile(root);
}

/** Tells the user if a change on disk has changed the root or the environments since `before`. */
export function reportLaunch(before: LaunchChoice): void {
  const { workspace } = getState();
  const { root, environments } = workspace;
  if (root === before.root && deepEqual(environments, before.environments)) return;
  const chosen = chosenLaunch(workspace);
  const applied = [root, ...environments];
  const missing = [chosen.root, ...chosen.environments].filter((path) => !applied.includes(path));
  const now = `The root is ${root}, with ${joined(environments) || 'no environment'}`;
  if (missing.length === 0) {
    notify(`The files on disk have changed. ${now}.`);
    return;
  }
  const [verb, pronoun] = missing.length > 1 ? ['are', 'they are'] : ['is', 'it is'];
  notifyError(`${joined(missing)} ${verb} not on disk. ${now}, until ${pronoun} back.`, {
    label: 'Keep it so',
    run: stopAwaiting,
  });
}

/** Stops waiting for missing files, and makes the current root and environments the user's choice. */
function stopAwaiting(): void {
  const launched = linkOf()?.launched ?? chosenLaunch(getState().workspace);
  updateLink({ awaited: undefined, launched });
  dismissNotice();
}
