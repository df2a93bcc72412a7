import type { Done } from '../hot/edits';
import { resourceId } from '../hot/graph';
import { read } from '../hot/model';
import {
  type Box,
  boundsOf,
  boxAround,
  centreOf,
  GRID,
  holds,
  keysFor,
  type Point,
  type Position,
  type Positions,
  snap,
  stepAside,
  topologyKey,
} from '../layout';
import { commit } from './commit';
import { type Frame, framesOf, shifted, shiftsSince } from './frames';
import { notify } from './notices';
import { activeFile, getState, type State } from './state';

const COPY_GAP = 6 * GRID;

/** Puts the first new resource at a point. The rest get no position, so that layout finds them one. */
export function positionsForAdded(positions: Positions, done: Done, at: Point | undefined): Positions {
  const { drawing, lens } = getState();
  const ids = done.added.map(resourceId);
  const [first] = ids;
  if (first === undefined) return positions;
  // A resource that once had the name has left its place behind, for undo.
  const stale = new Set(ids.flatMap((id) => keysFor(id, lens)));
  const kept = Object.fromEntries(Object.entries(positions).filter(([key]) => !stale.has(key)));
  const key = drawing?.topology ? topologyKey(first) : first;
  return at ? { ...kept, [key]: { x: at.x, y: at.y, centred: true } } : kept;
}

/** Copies of nodes that are on the canvas go beside them, arranged alike. Others go in the middle of the view. */
export function positionsForCopies(state: State, yaml: string, done: Done): Positions {
  const { positions } = activeFile(state);
  const { drawing } = state;
  // In the Topology view a copy belongs in the box of its network.
  if (!drawing || drawing.topology) return positionsForAdded(positions, done, undefined);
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
  if (originals.length === 0) return positionsForAdded(positions, done, state.viewCentre);

  const shift = snap(boundsOf(originals.map(({ box }) => box)).width + COPY_GAP);
  const moved = originals.map(({ copy, position }) => [
    resourceId(copy),
    { ...position, x: position.x + shift },
  ]);
  return { ...positionsForAdded(positions, done, undefined), ...Object.fromEntries(moved) };
}

/** Puts dragged frames down, on the grid. Corners are by frame id. */
export function moveNodes(corners: ReadonlyMap<string, Point>, run?: string): void {
  const { drawing } = getState();
  if (!drawing) return;
  const { positions } = activeFile();
  const { frames } = framesOf(drawing);
  const shifts = shiftsSince(drawing, positions);
  const zones = [...frames.values()].filter(({ heading }) => heading);
  const siblingsOf = (frame: Frame): Box[] =>
    [...frames.values()].flatMap((other) =>
      other !== frame && other.zone === frame.zone ? shifted(other.box, other, shifts) : [],
    );

  const moved: { frame: Frame; position: Position }[] = [];
  for (const [id, corner] of corners) {
    const frame = frames.get(id);
    const former = frame && positions[frame.key];
    if (!frame || !former || (frame.zone !== undefined && corners.has(frame.zone))) continue;
    const from = shifted(frame.box, frame, shifts);
    const centre = centreOf({ ...from, ...corner });
    const host =
      frame.zone !== undefined && zones.find(({ id, box }) => id !== frame.zone && holds(box, centre));
    if (host) {
      notify(
        `${frame.name} stays in its box: a card is in that of its first network. A wire connects it to another.`,
      );
      return;
    }
    const to = drawing.topology
      ? stepAside(
          { ...from, x: snap(corner.x), y: snap(corner.y) },
          corners.size === 1 ? siblingsOf(frame) : [],
          frame.zone === undefined,
        )
      : boxAround(centre, from);
    if (to.x !== from.x || to.y !== from.y)
      moved.push({
        frame,
        position: { ...former, x: former.x + to.x - from.x, y: former.y + to.y - from.y },
      });
  }
  const [first, second] = moved;
  if (!first) return;
  commit({
    label: `Moves ${second ? `${moved.length} nodes` : first.frame.name}`,
    positions: {
      ...positions,
      ...Object.fromEntries(moved.map(({ frame, position }) => [frame.key, position])),
    },
    run,
  });
}

/** Moves the selection by whole grid steps. */
export function nudgeSelection(across: number, down: number): void {
  const { drawing, selection } = getState();
  if (!drawing) return;
  const { frames } = framesOf(drawing);
  const shifts = shiftsSince(drawing, activeFile().positions);
  const corners = selection.nodes.flatMap((id): [string, Point][] => {
    const frame = frames.get(id);
    if (!frame) return [];
    const { x, y } = shifted(frame.box, frame, shifts);
    return [[id, { x: x + across * GRID, y: y + down * GRID }]];
  });
  moveNodes(new Map(corners), `nudge ${selection.nodes.join()}`);
}
