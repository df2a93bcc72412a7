import { VIEWS } from '../../diagram';
import { CLEAR_LENS, type Lens, type Sort, type View } from '../../hot/graph';
import { withoutFilteredPositions } from '../../layout';
import {
  activeFile,
  type CanvasCue,
  fileKeyOf,
  getState,
  type State,
  setState,
  withActiveFile,
} from '../state';
import { framesOf } from './frames';

/** Returns the view that the canvas shows. Changing the view or its filter is never an undo step. */

export function viewOf({ shown }: State): View {
  return shown.drawing?.view ?? 'resources';
}

export function hasFilter(state: State): boolean {
  return VIEWS[viewOf(state)].hasFilter;
}

export function showView(view: View): void {
  const state = getState();
  if (view === activeFile(state).view) return;
  setState({
    workspace: withActiveFile(state.workspace, { view }),
    shown: { cueWhenDrawn: { kind: 'fit' } },
  });
}

export function toggleCollapsed(zone: string): void {
  const { collapsed } = getState().shown.lens;
  changeFilter({ collapsed: toggled(collapsed, zone) }, { kind: 'show', ids: [zone] });
}

export function collapseAll(): void {
  const { drawing } = getState().shown;
  const frames = drawing ? [...framesOf(drawing).frames.values()] : [];
  changeFilter({ collapsed: frames.flatMap(({ id, heading }) => (heading ? id : [])) });
}

export function expandAll(): void {
  changeFilter({ collapsed: [] });
}

export function toggleSort(sort: Sort): void {
  changeFilter({ hidden: toggled(getState().shown.lens.hidden, sort) });
}

/** Shows only some nodes and what they are wired to. With none, it shows everything again. */
export function focusOn(ids: readonly string[]): void {
  if (ids.length > 0) showView('topology');
  changeFilter({ focus: ids, ...(ids.length > 0 && { collapsed: [] }) });
}

export function showEverything(): void {
  changeFilter(CLEAR_LENS);
}

/**
 * Loosens the filter until a cue's nodes can be seen, and returns whether it had to. New nodes are added to a
 * focus.
 */
export function revealNodes(cue: CanvasCue, areNew = false): boolean {
  const { drawing, lens } = getState().shown;
  if (cue.kind !== 'show' || !drawing?.hiddenCount) return false;
  const { anchors, frames } = framesOf(drawing);
  const wanted = cue.ids.filter((id) => !frames.has(id)).map((id) => anchors.get(id));
  if (wanted.includes(undefined) && lens.hidden.length + lens.focus.length > 0) {
    // The focus is changed first. Hidden kinds are shown only if that was not enough.
    const focus = areNew ? [...lens.focus, ...cue.ids] : [];
    changeFilter(lens.focus.length > 0 ? { focus } : { hidden: [] }, cue);
    return true;
  }
  const shut = new Set(wanted.flatMap((anchor) => (anchor?.isConcealed ? anchor.frame.id : [])));
  if (shut.size > 0) changeFilter({ collapsed: lens.collapsed.filter((id) => !shut.has(id)) }, cue);
  return shut.size > 0;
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

function changeFilter(change: Partial<Lens>, cueWhenDrawn: CanvasCue = { kind: 'fit' }): void {
  const { workspace } = getState();
  const { lens } = getState().shown;
  setState({
    shown: { lens: { ...lens, ...change }, cueWhenDrawn },
    workspace: withActiveFile(workspace, { positions: withoutFilteredPositions(activeFile().positions) }),
  });
}

function toggled<Item>(items: readonly Item[], item: Item): Item[] {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
}
