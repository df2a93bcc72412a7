import { read } from '../../hot/model';
import type { Workspace } from '../../storage';
import { applyStep } from '../document/history';
import { services } from '../services';
import { getState } from '../state';
import { isUntouchedStarter } from './workspaces';

/** Whether a text has nothing in it to lose: no more than a version line. */
export function isBlank(text: string): boolean {
  return (
    text.trim() === '' ||
    (!text.trim().includes('\n') && /^heat_template_version:/.test(text) && read(text).status === 'template')
  );
}

/**
 * Takes a snapshot of the workspace before a paste replaces its text, since undo does not survive a reload. If the
 * editor was cleared for the paste, the snapshot has the text from before that.
 */
export function snapshotBeforePaste(): void {
  const { workspace } = getState();
  const { history } = getState().session;
  const textIn = ({ files }: Workspace): string =>
    files.find(({ path }) => path === workspace.active)?.text ?? '';
  let earlier = workspace;
  for (const step of history.past.toReversed())
    if (isBlank(textIn(earlier))) earlier = applyStep(step, earlier);
  const text = textIn(earlier);
  if (isBlank(text) || isUntouchedStarter(text)) return;
  services().snapshotTaker.take(earlier, 'guard', 'Before a paste');
}
