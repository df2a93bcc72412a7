import type { Workspace } from '../storage';
import { getState } from './state';

/** A workspace is stored whole. Past this many characters, that would be felt at each keystroke. */
const LARGE = 500_000;
/** In milliseconds. */
const PAUSE = 700;
const MAX_WAITS = 10;

export function isSlowToSave({ files }: Workspace): boolean {
  return files.reduce((sum, { text }) => sum + text.length, 0) > LARGE;
}

/** Resolves when the user stops typing, or has typed for seven seconds. */
export async function pauseInTyping(): Promise<void> {
  for (let waits = 0; waits < MAX_WAITS && getState().typed; waits++) {
    const { history } = getState();
    await new Promise((resolve) => setTimeout(resolve, PAUSE));
    if (getState().history === history) return;
  }
}
