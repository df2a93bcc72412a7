/** The part of the impact that belongs to the template on show, as the canvas draws it. */

import { VIEWS } from '../../diagram';
import { resourceId } from '../../hot/graph';
import type { ResourceImpact } from '../../hot/impact';
import type { ResourcePath } from '../../hot/stack';
import { type Box, boundsOf, overlap } from '../../layout';
import { activeFile, cueCanvas, getState, type State } from '../state';
import { framesOf } from '../view/frames';
import { drawnIds, showNestedFile, shownResourcePath } from '../view/scopes';
import { goTo, selectionOf } from '../view/selection';
import { useChanges } from './state';

/**
 * Returns the impacts in the nested stack at a resource path. In a group of unknown size, one member stands for
 * all.
 */
export function impactsAt(
  resources: readonly ResourceImpact[],
  resourcePath: ResourcePath | undefined,
): readonly ResourceImpact[] {
  if (!resourcePath) return [];
  return resourcePath.reduce(
    (level, name) =>
      (level.find((each) => each.name === name) ?? level.find((each) => each.name === '*'))?.inside ?? [],
    resources,
  );
}

export interface Ghost {
  readonly id: string;
  readonly impact: ResourceImpact;
  readonly box: Box;
}

const GHOST = { width: 190, height: 50 };
const GAP = 30;
const MAX_GHOSTS = 100;

/**
 * Places the deleted resources on the canvas: each where it was if that is still free, or else beneath the
 * drawing.
 */
export function ghostsOf(state: State = getState()): Ghost[] {
  const { impact } = useChanges.getState();
  const { drawing } = state.shown;
  if (state.sidePanel !== 'changes' || !impact || !drawing) return [];
  const written = new Set(
    drawing.analysis.outline.flatMap(({ section, name }) => (section === 'resources' ? name : [])),
  );
  const { frames, anchors } = framesOf(drawing);
  const deleted = impactsAt(impact.resources, shownResourcePath(state)).filter(
    ({ change, name }) =>
      change === 'deleted' &&
      !written.has(name) &&
      !anchors.has(drawnIds([resourceId(name)], state)[0] ?? ''),
  );
  const taken = Array.from(frames.values(), ({ box }) => box);
  const bounds = boundsOf(taken);
  const perRow = Math.max(3, Math.floor(bounds.width / (GHOST.width + GAP)));
  let slot = 0;
  const beneath = (): Box => {
    const [column, row] = [slot % perRow, Math.floor(slot++ / perRow)];
    const y = bounds.y + bounds.height + GAP + row * (GHOST.height + GAP);
    return { ...GHOST, x: bounds.x + column * (GHOST.width + GAP), y };
  };
  const isFree = (box: Box): boolean => !taken.some((other) => overlap(box, other));

  return deleted.slice(0, MAX_GHOSTS).map((each) => {
    const id = resourceId(each.name);
    const former = VIEWS[drawing.view].placesFreely ? activeFile(state).positions[id] : undefined;
    let box = former ? { ...GHOST, x: former.x, y: former.y } : beneath();
    while (!isFree(box)) box = beneath();
    taken.push(box);
    return { id, impact: each, box };
  });
}

/** Shows a changed resource in the template that has it. For a group's member, it shows the group. */
export function goToImpact({ place, change }: ResourceImpact): void {
  const { workspace } = getState();
  const file = place.resourcePath.length === 0 ? workspace.root : place.file;
  if (!workspace.files.some(({ path }) => path === file)) return;
  const isShown =
    file === workspace.active && String(shownResourcePath(getState())) === String(place.resourcePath);
  if (!isShown) showNestedFile(file, { root: workspace.root, resourcePath: place.resourcePath });
  const isGhost = change === 'deleted' && ghostsOf().some(({ id }) => id === resourceId(place.resource));
  if (isGhost) cueCanvas({ kind: 'show', drawnIds: [resourceId(place.resource)] });
  else goTo(selectionOf('resources', place.resource));
}
