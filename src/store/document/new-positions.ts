/** Chooses positions for the resources that an edit adds. */

import { VIEWS } from '../../diagram';
import type { AppliedEdit } from '../../hot/edits';
import { resourceId } from '../../hot/graph';
import { read } from '../../hot/model';
import { boundsOf, GRID, keysFor, type Point, type Positions, snap } from '../../layout';
import { getState, type State } from '../state';
import { framesOf } from '../view/frames';
import { canvasFile, drawnIds } from '../view/scopes';

const COPY_GAP = 6 * GRID;

/** Puts the first new resource at a point. The rest get no position, so that layout finds them one. */
export function positionsForAdded(done: Pick<AppliedEdit, 'added'>, at: Point | undefined): Positions {
  const { drawing, filter } = getState().shown;
  const { positions } = canvasFile();
  const added = done.added.map(resourceId);
  const ids = drawing ? drawnIds(added) : added;
  const [first] = ids;
  if (first === undefined) return positions;
  // A deleted resource of the same name may have left a position behind for undo, which must not be reused.
  const stale = new Set(ids.flatMap((id) => keysFor(id, filter)));
  const kept = Object.fromEntries(Object.entries(positions).filter(([key]) => !stale.has(key)));
  const key = drawing ? VIEWS[drawing.view].positionKey(first) : first;
  return at ? { ...kept, [key]: { x: at.x, y: at.y, centred: true } } : kept;
}

/** Copies of nodes that are on the canvas go beside them, arranged alike. Others go in the middle of the view. */
export function positionsForCopies(state: State, yaml: string, done: AppliedEdit): Positions {
  const { positions } = canvasFile(state);
  const { drawing } = state.shown;
  // In the Topology view a copy belongs in the box of its network.
  if (!drawing || !VIEWS[drawing.view].placesFreely) return positionsForAdded(done, undefined);
  const { frames } = framesOf(drawing);
  const copied = read(yaml);
  const names = copied.status === 'template' ? [...copied.template.resources.keys()] : [];
  const originals = names.flatMap((name, index) => {
    const frame = frames.get(resourceId(name));
    const [position, copy] = [frame && positions[frame.key], done.added[index]];
    return frame && position && copy !== undefined
      ? [{ copy, position, box: { ...frame.box, ...position } }]
      : [];
  });
  if (originals.length === 0) return positionsForAdded(done, state.viewCentre);

  const shift = snap(boundsOf(originals.map(({ box }) => box)).width + COPY_GAP);
  const moved = originals.map(({ copy, position }) => [
    resourceId(copy),
    { ...position, x: position.x + shift },
  ]);
  return { ...positionsForAdded(done, undefined), ...Object.fromEntries(moved) };
}
