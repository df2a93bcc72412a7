import type { Workspace } from '../../storage';
import { services } from '../services';
import { subscribe } from '../state';
import { haveSameTexts } from './snapshots';
import { isUntouchedStarter } from './workspaces';

/** Milliseconds between snapshots while editing goes on. */
const INTERVAL = 10 * 60_000;
/** A text of this many characters is quickly typed again. */
const SMALL = 200;

/** Takes a snapshot before the first edit of a visit, before a large deletion, and as editing goes on. */
export function keepSnapshots(): void {
  const lastTimes = new Map<string, number>();
  subscribe(({ workspace, session: { history } }, { workspace: before, session: { history: old } }) => {
    if (history === old || workspace.id !== before.id || haveSameTexts(workspace, before)) return;
    const last = lastTimes.get(before.id);
    const isDue = last === undefined || Date.now() - last > INTERVAL;
    if (isDue) lastTimes.set(before.id, Date.now());
    const [{ text }, second] = before.files;
    const isLoss = history.future.length === 0 && losesMuch(before, workspace);
    const isNew =
      !second && (isUntouchedStarter(text) || (text.length < SMALL && !text.trim().includes('\n')));
    if (isNew || !(isDue || isLoss)) return;
    if (isLoss) services().snapshotTaker.take(before, 'guard', 'Before a large deletion');
    else
      services().snapshotTaker.take(before, 'timed', last === undefined ? 'Before editing' : 'While editing');
  });
}

/** Whether a file was deleted, or lost over half of its text. Moving a file does not count. */
function losesMuch({ files: before }: Workspace, { files: after }: Workspace): boolean {
  if (after.length !== before.length) return after.length < before.length;
  return before.some(({ path, text }, index) => {
    const now = after[index];
    return now?.path === path && text.length > SMALL && now.text.length < text.length / 2;
  });
}
