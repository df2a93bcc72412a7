import type { Done } from '../hot/edits';
import { Stack } from '../hot/evaluate';
import { buildGraph, resourceId } from '../hot/graph';
import { read } from '../hot/model';
import {
  boundsOf,
  boxAround,
  boxOf,
  centreOf,
  GRID,
  type Point,
  type Positions,
  sizeOf,
  snap,
} from '../layout';
import { commit } from './commit';
import { activeFile, getState, type State } from './state';

const COPY_GAP = 6 * GRID;

/** Puts the first new resource at a point. The rest get no position, so that layout finds them one. */
export function positionsForAdded(positions: Positions, done: Done, at: Point | undefined): Positions {
  const ids = done.added.map(resourceId);
  if (ids.length === 0) return positions;
  // A resource that once had the name has left its place behind, for undo.
  const kept = Object.fromEntries(Object.entries(positions).filter(([id]) => !ids.includes(id)));
  const reading = at && read(done.text);
  if (!at || reading?.status !== 'template') return kept;
  const node = buildGraph(Stack.root(reading.template)).nodes.find(({ id }) => id === ids[0]);
  if (!node) return kept;
  const { x, y } = boxAround(at, sizeOf(node));
  return { ...kept, [node.id]: { x, y } };
}

/** Copies of nodes that are on the canvas go beside them, arranged alike. Others go in the middle of the view. */
export function positionsForCopies(state: State, yaml: string, done: Done): Positions {
  const { positions } = activeFile(state);
  const copied = read(yaml);
  const names = copied.status === 'template' ? [...copied.template.resources.keys()] : [];
  const originals = names.flatMap((name, index) => {
    const node = state.drawing?.graph.nodes.find(({ id }) => id === resourceId(name));
    const [position, copy] = [node && positions[node.id], done.added[index]];
    return node && position && copy !== undefined ? [{ copy, position, box: boxOf(node, position) }] : [];
  });
  if (originals.length === 0) return positionsForAdded(positions, done, state.viewCentre);

  const shift = snap(boundsOf(originals.map(({ box }) => box)).width + COPY_GAP);
  const moved = originals.map(({ copy, position }) => [
    resourceId(copy),
    { ...position, x: position.x + shift },
  ]);
  return { ...positionsForAdded(positions, done, undefined), ...Object.fromEntries(moved) };
}

/** Puts dragged nodes down, with their middles on the grid. Corners are by node id. */
export function moveNodes(corners: ReadonlyMap<string, Point>, run?: string): void {
  const { positions } = activeFile();
  const moved = (getState().drawing?.graph.nodes ?? []).flatMap((node) => {
    const [corner, former] = [corners.get(node.id), positions[node.id]];
    if (!corner || !former) return [];
    const box = boxOf(node, { ...former, ...corner });
    const { x, y } = boxAround(centreOf(box), box);
    return x === former.x && y === former.y ? [] : [{ node, position: { ...former, x, y } }];
  });
  const [first, second] = moved;
  if (!first) return;
  commit({
    label: `Moves ${second ? `${moved.length} nodes` : first.node.name}`,
    positions: {
      ...positions,
      ...Object.fromEntries(moved.map(({ node, position }) => [node.id, position])),
    },
    run,
  });
}

/** Moves the selection by whole grid steps. */
export function nudgeSelection(across: number, down: number): void {
  const { positions } = activeFile();
  const { nodes } = getState().selection;
  const corners = nodes.flatMap((id): [string, Point][] => {
    const position = positions[id];
    return position ? [[id, { x: position.x + across * GRID, y: position.y + down * GRID }]] : [];
  });
  moveNodes(new Map(corners), `nudge ${nodes.join()}`);
}
