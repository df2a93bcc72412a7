/**
 * The selection and all edits use the ids of the file on show. The canvas may draw other files too, so it has ids of
 * its own. This file converts between the two, and brings the file of a drawn node on show.
 */

import { deepEqual } from 'fast-equals';
import { VIEWS } from '../../diagram';
import type { ResourcePath } from '../../hot/stack';
import { drawnId, findScope, type StackScope } from '../../hot/topology';
import type { WorkspaceFile } from '../../storage';
import { flushPendingInput } from '../document/pending-input';
import { notifyError } from '../notices';
import {
  activeFile,
  fileAt,
  getState,
  type NestedRoute,
  type State,
  setState,
  setStateForNewFile,
} from '../state';

type Shown = Pick<State, 'workspace' | 'shown'>;

/** Returns the part of the drawing that the file on show is drawn as. Undefined if it is not drawn. */
export function shownScope(
  { workspace, shown: { drawing, route } }: Shown = getState(),
): StackScope | undefined {
  const resourcePath = route?.resourcePath ?? drawing?.analysis.via?.crumbs.at(-1)?.resourcePath;
  return drawing && findScope(drawing.scopes, workspace.active, resourcePath);
}

export function scopeWithId(id: string, { shown }: Shown = getState()): StackScope | undefined {
  return shown.drawing?.scopes.find((scope) => scope.id === id);
}

/** Returns the canvas's ids for some nodes or edges of the file on show. */
export function drawnIds(ids: readonly string[], state: Shown = getState()): string[] {
  const [{ drawing }, scope] = [state.shown, shownScope(state)];
  return drawing && scope ? ids.map((id) => drawnId(drawing, scope.id, id)) : [];
}

/** Returns the file that keeps the positions of what the canvas shows. */
export function canvasFile(state: Shown = getState()): WorkspaceFile {
  const { drawing } = state.shown;
  return (
    (drawing && VIEWS[drawing.view].drawsWholeStack && fileAt(state.workspace, drawing.top)) ||
    activeFile(state)
  );
}

/** Brings a drawn template on show, with the values that it gets there. Returns false if its file is not open. */
export function showScope(id: string): boolean {
  const scope = scopeWithId(id);
  if (!scope || scope === shownScope()) return scope !== undefined;
  flushPendingInput();
  const { workspace, shown } = getState();
  if (!shown.drawing || !fileAt(workspace, scope.file)) {
    notifyError(`${scope.file} is not among the files of this workspace, so it cannot be edited.`);
    return false;
  }
  showNestedFile(scope.file, { root: shown.drawing.top, resourcePath: scope.path });
  return true;
}

/** The file and its route change in one update, or the file would first be drawn with its nearest caller's values. */
export function showNestedFile(file: string, route: NestedRoute): void {
  const { workspace } = getState();
  const change = { shown: { route, typed: false } };
  if (file === workspace.active) setState(change);
  else setStateForNewFile({ ...workspace, active: file }, change);
}

/** Returns the resource path from the root to the template on show, or undefined if the root does not use it. */
export function shownResourcePath({ workspace, shown: { drawing } }: Shown): ResourcePath | undefined {
  if (workspace.active === workspace.root) return ROOT;
  const via = drawing?.analysis.via;
  return via?.root === workspace.root ? via.crumbs.at(-1)?.resourcePath : undefined;
}

const ROOT: ResourcePath = [];

export type DrawnStack = Pick<StackScope, 'id' | 'path'>;

/** Lists the stacks of the root that the canvas draws, each with its path from the root. */
export function drawnStacks(state: Shown): readonly DrawnStack[] {
  const { drawing } = state.shown;
  if (drawing && VIEWS[drawing.view].drawsWholeStack)
    return drawing.top === state.workspace.root ? drawing.scopes : NO_STACKS;
  const path = shownResourcePath(state);
  return path ? [{ id: '', path }] : NO_STACKS;
}

const NO_STACKS: readonly DrawnStack[] = [];

export function drawsSameStacks(a: Shown, b: Shown): boolean {
  return deepEqual(drawnStacks(a), drawnStacks(b));
}
