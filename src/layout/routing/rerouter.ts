import { type Box, overlap } from '../geometry';
import { spansOf } from './crossings';
import type { Terminal } from './doors';
import { type Routes, routeWiring } from './routes';
import { type Wire, type Wiring, wiresOf } from './wiring';

/** A wire keeps closer than this to the boxes that it goes around. */
const REACH = 40;
/** Up to this many wires are routed afresh in a moment, which gives the fewest crossings. */
const FEW_WIRES = 100;
/** With more boxes than this changed, it is another picture. */
const MOST_CHANGES = 200;

interface Routed {
  readonly boxes: ReadonlyMap<string, Box>;
  /** By edge id. */
  readonly marks: ReadonlyMap<string, string>;
  readonly routes: Routes;
}

/** Routes one drawing after another. A wire is left alone unless it has changed, or a box near it has. */
export class Rerouter {
  private last: Routed | undefined;

  /** Gives the same object as the last time if no route differs. */
  route(wiring: Wiring): Routes {
    const boxes = new Map(Array.from(wiring.terminals.values(), (each) => [placeOf(each), each.box]));
    const marks = new Map(wiresOf(wiring).map((wire) => [wire.edge.id, markOf(wire)]));
    const { last } = this;
    const spared = last ? sparedRoutes(last, boxes, marks) : {};
    const isSame = last?.marks.size === marks.size && Object.keys(spared).length === marks.size;
    const routes = isSame ? last.routes : routeWiring(wiring, marks.size > FEW_WIRES ? spared : {});
    this.last = { boxes, marks, routes };
    return routes;
  }
}

function sparedRoutes(last: Routed, boxes: Routed['boxes'], marks: Routed['marks']): Routes {
  const changed = [...onlyIn(last.boxes, boxes), ...onlyIn(boxes, last.boxes)];
  if (changed.length > MOST_CHANGES) return {};
  const isNearChange = (span: Box): boolean => changed.some((box) => overlap(box, span, REACH));
  return Object.fromEntries(
    Object.entries(last.routes).filter(
      ([id, route]) => last.marks.get(id) === marks.get(id) && !spansOf(route).some(isNearChange),
    ),
  );
}

function onlyIn(boxes: Routed['boxes'], others: Routed['boxes']): Box[] {
  return Array.from(boxes).flatMap(([place, box]) => (others.has(place) ? [] : [box]));
}

/** Without its id, since a box that is only renamed is in nobody's way. */
function placeOf({ box: { x, y, width, height }, isBar }: Terminal): string {
  return `${x} ${y} ${width} ${height} ${isBar}`;
}

/** All of a wire that its route depends on. */
function markOf({ from, to, bundle }: Wire): string {
  return `${placeOf(from)}\n${placeOf(to)}\n${bundle.key}`;
}
