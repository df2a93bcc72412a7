import { read } from '../hot/model';
import { newWorkspaceId } from '../storage';
import { save } from './autosave';
import { take } from './history';
import { activeFile, getState, withActiveFile } from './state';
import { isUntouchedStarter } from './workspaces';

/** Whether a text has nothing in it to lose: no more than a version line. */
export function isBlank(text: string): boolean {
  return (
    text.trim() === '' ||
    (!text.trim().includes('\n') && /^heat_template_version:/.test(text) && read(text).status === 'template')
  );
}

/**
 * Saves a copy of the work that a paste is about to replace, since undo does not outlive the page.
 * If the editor was cleared for the paste, the copy is of what it held before that.
 */
export function backUp(): void {
  const { workspace, history } = getState();
  let file = activeFile();
  for (const step of history.past.toReversed())
    if (isBlank(file.text) && step.path === file.path) file = take(step, file);
  if (isBlank(file.text) || isUntouchedStarter(file.text)) return;
  save({
    ...withActiveFile(workspace, file),
    id: newWorkspaceId(),
    name: `${workspace.name} (before a paste)`,
  });
}
