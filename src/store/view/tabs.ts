import { tabPreferences } from '../../storage';
import { flushPendingInput } from '../document/pending-input';
import { showFile } from '../persistence/workspaces';
import { getState, type State, setState, subscribe } from '../state';
import { goToLine } from './cursor';

/** Which files have tabs, and whether the tree is open. */

/** Gives a tab to each file that comes on show, however it comes. A reload brings the tabs back. */
export function keepTabs(): void {
  subscribe(({ workspace: { id, active }, tabs }, before) => {
    if (id !== before.workspace.id) {
      const kept = tabPreferences.getItem(`tabs.${id}`)?.split('\n') ?? [];
      setState({ tabs: kept.includes(active) ? kept : [...kept, active] });
    } else if (active !== before.workspace.active && !tabs.includes(active))
      setState({ tabs: [...tabs, active] });
    else if (tabs !== before.tabs) tabPreferences.setItem(`tabs.${id}`, tabs.join('\n'));
  });
}

/** The tab of a deleted file is kept out of sight, so that undo brings it back in its place. */
export function openTabs({ workspace, tabs }: State): string[] {
  return tabs.filter((tab) => workspace.files.some(({ path }) => path === tab));
}

export function closeTab(path: string): void {
  const state = getState();
  const open = openTabs(state);
  const neighbour = open[open.indexOf(path) + 1] ?? open[open.indexOf(path) - 1];
  if (neighbour === undefined) return;
  if (path === state.workspace.active) goToFile(neighbour);
  setState({ tabs: getState().tabs.filter((tab) => tab !== path) });
}

export function goToFile(path: string, line?: number): void {
  if (!getState().workspace.files.some((file) => file.path === path)) return;
  flushPendingInput();
  showFile(path);
  if (line !== undefined) goToLine(line);
}

/**
 * Until the user chooses, the file tree is open if it asks which file is the root, or if there are several files
 * and room.
 */
export function showsFileTree(
  { session: { showsFiles, rootCandidates: rivalRoots }, showsParameters, workspace }: State,
  hasRoom: boolean,
): boolean {
  const asksForRoot = rivalRoots !== undefined && !showsParameters;
  return showsFiles ?? (asksForRoot || (hasRoom && workspace.files.length > 1));
}

/** The tree takes room from the canvas, so the view is fitted to what is left. */
export function showFileTree(showsFiles: boolean): void {
  setState({ session: { showsFiles }, canvasCue: { kind: 'fit' } });
}

export function dismissRootQuestion(): void {
  setState({ session: { rootCandidates: undefined } });
}
