/** Takes a baseline from git, under `hotplate open`. */
import { formsOf } from '../../hot/files';
import { rankRoots } from '../../hot/project';
import { callServer } from '../../storage';
import { linkOf } from '../disk/status';
import { errorMessage, notifyError } from '../notices';
import { getState } from '../state';
import { replaceBaseline } from './baseline';

const SHORT_ID_LENGTH = 7;

/** HEAD and the branches. There are none unless the workspace is a served folder in a git repository. */
export async function askRevisions(): Promise<readonly string[]> {
  if (!linkOf()) return [];
  // The page already says so if the server is out of contact.
  return callServer('folder/revisions', {}).then(
    ({ names }) => names,
    () => [],
  );
}

export async function compareWithRevision(name: string): Promise<void> {
  const { id, root, environments, files: held, copies } = getState().workspace;
  try {
    const request = { name, also: held.map(({ path }) => path), allowed: linkOf()?.allowed };
    const { commit, files } = await callServer('folder/revision', request);
    if (getState().workspace.id !== id) return;
    const texts = new Map(files.map(({ path, text }) => [path, text]));
    const isGone = (path: string): boolean => !held.some((file) => file.path === path);
    // A root that git lacks has been renamed from one that is gone, or else is a new stack.
    const oldRoot = texts.has(root) ? root : rankRoots(texts).find(({ path }) => isGone(path))?.path;
    if (oldRoot === undefined) texts.set(root, '');
    replaceBaseline({
      label: `${name} (${commit.slice(0, SHORT_ID_LENGTH)})`,
      files: new Map([...Object.entries(copies ?? {}), ...texts]),
      forms: formsOf(files),
      root: oldRoot ?? root,
      environments: environments.filter((path) => texts.has(path)),
    });
  } catch (error) {
    notifyError(`The baseline stays, since ${name} cannot be read: ${errorMessage(error)}.`);
  }
}
