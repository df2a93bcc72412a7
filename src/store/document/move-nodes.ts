import { VIEWS } from '../../diagram';
import {
  type Box,
  boxAround,
  centreOf,
  GRID,
  holds,
  type Point,
  type Position,
  snap,
  stepAside,
} from '../../layout';
import { notify } from '../notices';
import { getState } from '../state';
import { type Frame, framesOf, shifted, shiftsSince } from '../view/frames';
import { canvasFile } from '../view/scopes';
import { drawnSelection } from '../view/selection';
import { commit } from './commit';

/** Moves dragged frames as one undo step, snapping them to the grid. `corners` has their new corners by frame id. */
export function moveNodes(corners: ReadonlyMap<string, Point>, run?: string): void {
  const { drawing } = getState().shown;
  if (!drawing) return;
  const { positions } = canvasFile();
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
    const to = VIEWS[drawing.view].placesFreely
      ? boxAround(centre, from)
      : stepAside(
          { ...from, x: snap(corner.x), y: snap(corner.y) },
          corners.size === 1 ? siblingsOf(frame) : [],
          frame.zone === undefined,
        );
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
    canvasPositions: {
      ...positions,
      ...Object.fromEntries(moved.map(({ frame, position }) => [frame.key, position])),
    },
    run,
  });
}

/** Moves the selection by whole grid steps. */
export function nudgeSelection(across: number, down: number): void {
  const { drawing } = getState().shown;
  const selection = drawnSelection();
  if (!drawing) return;
  const { frames } = framesOf(drawing);
  const shifts = shiftsSince(drawing, canvasFile().positions);
  const corners = selection.nodes.flatMap((id): [string, Point][] => {
    const frame = frames.get(id);
    if (!frame) return [];
    const { x, y } = shifted(frame.box, frame, shifts);
    return [[id, { x: x + across * GRID, y: y + down * GRID }]];
  });
  moveNodes(new Map(corners), `nudge ${selection.nodes.join()}`);
}
