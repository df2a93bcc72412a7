import { oncePer } from '../../hot/model';
import { type Box, overlap, type Point } from '../geometry';
import { spansOf } from './crossings';
import type { Terminal } from './doors';
import { type Routes, routeWiring } from './routes';
import type { Wire, Wiring } from './wiring';

/** A wire keeps closer than this to the boxes that it goes around. */
const REACH = 40;
/** Up to this many wires are routed afresh in a moment, which gives the fewest crossings. */
const FEW_WIRES = 100;
/** With more boxes than this changed, it is another picture. */
const MOST_CHANGES = 200;

interface Routed {
  readonly boxes: ReadonlyMap<string, Box>;
  /** By edge id. */
  readonly wires: ReadonlyMap<string, Wire>;
  readonly routes: Routes;
}

/** Routes one drawing after another. A wire is left alone unless it has changed, or a box near it has. */
export class Rerouter {
  private last: Routed | undefined;

  /** Gives the same object as the last time if no route differs. */
  route(wiring: Wiring): Routes {
    const boxes = new Map(Array.from(wiring.terminals.values(), (each) => [placeOf(each), each.box]));
    const wires = new Map(wiring.wires.map((wire) => [wire.edge.id, wire]));
    const { last } = this;
    const spared = last ? sparedRoutes(last, boxes, wires) : [];
    const isSame = last?.wires.size === wires.size && spared.length === wires.size;
    const routes = isSame
      ? last.routes
      : routeWiring(wiring, Object.fromEntries(wires.size > FEW_WIRES ? spared : []));
    this.last = { boxes, wires, routes };
    return routes;
  }
}

function sparedRoutes(
  last: Routed,
  boxes: Routed['boxes'],
  wires: Routed['wires'],
): [string, readonly Point[]][] {
  const changed = [...onlyIn(last.boxes, boxes), ...onlyIn(boxes, last.boxes)];
  if (changed.length > MOST_CHANGES) return [];
  const isNearChange = (span: Box): boolean => changed.some((box) => overlap(box, span, REACH));
  return Object.entries(last.routes).filter(
    ([id, route]) => isRoutedAlike(last.wires.get(id), wires.get(id)) && !spansOf(route).some(isNearChange),
  );
}

function onlyIn(boxes: Routed['boxes'], others: Routed['boxes']): Box[] {
  return Array.from(boxes).flatMap(([place, box]) => (others.has(place) ? [] : [box]));
}

/** Without its id, since a box that is only renamed is in nobody's way. */
const placeOf = oncePer(
  ({ box: { x, y, width, height }, isBar }: Terminal): string => `${x} ${y} ${width} ${height} ${isBar}`,
);

/** Compares all of a wire that its route depends on. */
function isRoutedAlike(a: Wire | undefined, b: Wire | undefined): boolean {
  if (!a || !b) return false;
  return (
    a.bundle.key === b.bundle.key && placeOf(a.from) === placeOf(b.from) && placeOf(a.to) === placeOf(b.to)
  );
}
