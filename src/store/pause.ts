import type { Workspace } from '../storage';
import { activeFile, getState } from './state';

/** A file is stored whole. Past this many characters, that would be felt at each keystroke. */
const LARGE = 500_000;
/** In milliseconds. */
const PAUSE = 700;
const MAX_WAITS = 10;

export function isSlowToSave(workspace: Workspace): boolean {
  return activeFile({ workspace }).text.length > LARGE;
}

/** Resolves when the user stops typing, or has typed for seven seconds. */
export async function pauseInTyping(): Promise<void> {
  for (let waits = 0; waits < MAX_WAITS && getState().typed; waits++) {
    const { history } = getState();
    await new Promise((resolve) => setTimeout(resolve, PAUSE));
    if (getState().history === history) return;
  }
}
