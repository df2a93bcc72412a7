import type { Workspace } from '../../storage';
import { activeFile, getState } from '../state';

/** A file is stored whole. Above this many characters, saving at once would delay the echo of a key. */
const LONG = 50_000;
/** Above this many characters, any save is noticeable, so saving waits for a pause in typing. */
const HUGE = 500_000;
/** In milliseconds. */
const ANSWER = 150;
const PAUSE = 700;
const MAX_WAITS = 10;

/** Resolves when saving will not slow down typing. Returns undefined if the workspace can be saved at once. */
export function delayBeforeSave(workspace: Workspace): Promise<void> | undefined {
  const { length } = activeFile({ workspace }).text;
  if (length <= LONG || !getState().shown.typed) return undefined;
  return length > HUGE ? pauseInTyping() : sleep(ANSWER);
}

/** Resolves when the user stops typing, or has typed for seven seconds. */
async function pauseInTyping(): Promise<void> {
  for (let waits = 0; waits < MAX_WAITS && getState().shown.typed; waits++) {
    const { history } = getState().session;
    await sleep(PAUSE);
    if (getState().session.history === history) return;
  }
}

function sleep(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
