/** The canvas's view and filter. Changing either is never an undo step. */
import { VIEWS } from '../../diagram';
import type { Category } from '../../hot/kinds';
import {
  NO_FILTER,
  OTHERS_SHELF,
  scopedId,
  type TopologyFilter,
  usualScope,
  type View,
} from '../../hot/topology';
import { withoutFilteredPositions } from '../../layout';
import {
  activeFile,
  type CanvasCue,
  fileAt,
  fileKeyOf,
  getState,
  type State,
  setState,
  withFile,
} from '../state';
import { framesOf } from './frames';
import { canvasFile, drawnIds } from './scopes';

export function viewOf({ shown }: State): View {
  return shown.drawing?.view ?? 'resources';
}

export function hasFilter(state: State): boolean {
  return VIEWS[viewOf(state)].hasFilter;
}

/** Chooses the view for all the files of the stack. */
export function showView(view: View): void {
  const state = getState();
  const top = fileAt(state.workspace, state.shown.drawing?.top) ?? activeFile(state);
  if (view === top.view) return;
  setState({
    workspace: withFile(state.workspace, top.path, { view }),
    shown: { cueWhenDrawn: { kind: 'fit' } },
  });
}

export function toggleCollapsed(zone: string): void {
  const { filter, drawing } = getState().shown;
  const isCollapsed = drawing?.scene?.zones.find(({ id }) => id === zone)?.collapsed !== undefined;
  const change = isCollapsed ? expanding(filter, [zone]) : { collapsed: [...filter.collapsed, zone] };
  changeFilter(change, { kind: 'show', drawnIds: [zone] });
}

export function collapseAll(): void {
  const { drawing } = getState().shown;
  const frames = drawing ? [...framesOf(drawing).frames.values()] : [];
  changeFilter({ collapsed: frames.flatMap(({ id, heading }) => (heading ? id : [])) });
}

export function expandAll(): void {
  changeFilter({ collapsed: [], showsOthers: true });
}

export function toggleCategory(category: Category): void {
  const { hidden } = getState().shown.filter;
  changeFilter({
    hidden: hidden.includes(category) ? hidden.filter((other) => other !== category) : [...hidden, category],
  });
}

/** Shows only some nodes of the file on show, and what they are wired to. With none, it shows everything again. */
export function focusOn(ids: readonly string[]): void {
  const focus = topologyIds(ids);
  if (ids.length > 0) showView('topology');
  changeFilter({ focus, ...(ids.length > 0 && { collapsed: [] }) });
}

/** Returns the ids that some nodes of the file on show have in the Topology view, whichever view is on show. */
export function topologyIds(ids: readonly string[], state = getState()): string[] {
  const { drawing } = state.shown;
  if (drawing?.view === 'topology') return drawnIds(ids, state);
  const crumbs = drawing?.top === state.workspace.active ? [] : (drawing?.analysis.via?.crumbs ?? []);
  return ids.map((id) => scopedId(usualScope(crumbs), id));
}

export function showEverything(): void {
  changeFilter({ ...NO_FILTER, showsOthers: true });
}

/** Returns the canvas's ids of what a cue is about. */
export function idsInCue(cue: CanvasCue): string[] {
  return cue.kind === 'show' ? [...drawnIds(cue.ids ?? []), ...(cue.drawnIds ?? [])] : [];
}

/**
 * Loosens the filter until a cue's nodes can be seen, and returns whether it had to. New nodes are added to a
 * focus.
 */
export function revealNodes(cue: CanvasCue, areNew = false): boolean {
  const { drawing, filter } = getState().shown;
  if (!drawing?.hiddenCount) return false;
  const { anchors, frames } = framesOf(drawing);
  const ids = idsInCue(cue);
  const wanted = ids.filter((id) => !frames.has(id)).map((id) => anchors.get(id));
  if (wanted.includes(undefined) && filter.hidden.length + filter.focus.length > 0) {
    // The focus is changed first. Hidden kinds are shown only if that was not enough.
    const focus = areNew ? [...filter.focus, ...ids] : [];
    changeFilter(filter.focus.length > 0 ? { focus } : { hidden: [] }, cue);
    return true;
  }
  const shut = wanted.flatMap((anchor) => (anchor?.isConcealed ? anchor.frame.id : []));
  if (shut.length > 0) changeFilter(expanding(filter, shut), cue);
  return shut.length > 0;
}

function expanding({ collapsed }: TopologyFilter, zones: readonly string[]): Partial<TopologyFilter> {
  return {
    collapsed: collapsed.filter((id) => !zones.includes(id)),
    ...(zones.includes(OTHERS_SHELF) && { showsOthers: true }),
  };
}

export function isExpanded(state: State, group: string): boolean {
  return state.expanded?.includes(`${fileKeyOf(state)}/${group}`) ?? false;
}

export function showsMembers(state: State): boolean {
  return state.expanded?.some((key) => key.startsWith(`${fileKeyOf(state)}/`)) ?? false;
}

/** Shows or hides the members of a group on its card. */
export function toggleMembers(group: string): void {
  const state = getState();
  const key = `${fileKeyOf(state)}/${group}`;
  const others = (state.expanded ?? []).filter((each) => each !== key);
  setState({ expanded: isExpanded(state, group) ? others : [...others, key] });
}

function changeFilter(change: Partial<TopologyFilter>, cueWhenDrawn: CanvasCue = { kind: 'fit' }): void {
  const { workspace, shown } = getState();
  const { path, positions } = canvasFile();
  setState({
    shown: { filter: { ...shown.filter, ...change }, cueWhenDrawn },
    workspace: withFile(workspace, path, { positions: withoutFilteredPositions(positions) }),
  });
}
