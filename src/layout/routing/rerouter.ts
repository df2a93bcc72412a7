import { oncePer } from '../../hot/model';
import { type Box, overlap, type Point } from '../geometry';
import { spansOf } from './crossings';
import { routeWiring, type WireRoutes } from './routes';
import type { RoutingInput, WireToRoute } from './routing-input';
import type { Terminal } from './terminals';

/** A wire stays this close to a box that it goes around, so a change further away cannot affect it. */
const INFLUENCE_DISTANCE = 40;
/** Up to this many wires are all routed again after any change, which is quick and gives fewer crossings. */
const FEW_WIRES = 100;
/** If more boxes than this have changed, no route is reused. */
const MAX_CHANGED_BOXES = 200;

interface RoutedDrawing {
  readonly boxes: ReadonlyMap<string, Box>;
  /** The wires by edge id. */
  readonly wires: ReadonlyMap<string, WireToRoute>;
  readonly routes: WireRoutes;
}

/**
 * Routes successive versions of a drawing. In a large drawing, a wire keeps its route unless the wire or a
 * box near it has changed.
 */
export class Rerouter {
  private last: RoutedDrawing | undefined;

  /** Returns the same object as last time if no route has changed. */
  route(wiring: RoutingInput): WireRoutes {
    const boxes = new Map(Array.from(wiring.terminals.values(), (each) => [geometryKey(each), each.box]));
    const wires = new Map(wiring.wires.map((wire) => [wire.edge.id, wire]));
    const { last } = this;
    const reusable = last ? reusableRoutes(last, boxes, wires) : [];
    const isSame = last?.wires.size === wires.size && reusable.length === wires.size;
    const routes = isSame
      ? last.routes
      : routeWiring(wiring, Object.fromEntries(wires.size > FEW_WIRES ? reusable : []));
    this.last = { boxes, wires, routes };
    return routes;
  }
}

function reusableRoutes(
  last: RoutedDrawing,
  boxes: RoutedDrawing['boxes'],
  wires: RoutedDrawing['wires'],
): [string, readonly Point[]][] {
  const changed = [...onlyIn(last.boxes, boxes), ...onlyIn(boxes, last.boxes)];
  if (changed.length > MAX_CHANGED_BOXES) return [];
  const isNearChange = (segment: Box): boolean =>
    changed.some((box) => overlap(box, segment, INFLUENCE_DISTANCE));
  return Object.entries(last.routes).filter(
    ([id, route]) => isRoutedAlike(last.wires.get(id), wires.get(id)) && !spansOf(route).some(isNearChange),
  );
}

function onlyIn(boxes: RoutedDrawing['boxes'], others: RoutedDrawing['boxes']): Box[] {
  return Array.from(boxes).flatMap(([key, box]) => (others.has(key) ? [] : [box]));
}

/** The key leaves out the node's id, because renaming a node does not affect any route. */
const geometryKey = oncePer(
  ({ box: { x, y, width, height }, isBar }: Terminal): string => `${x} ${y} ${width} ${height} ${isBar}`,
);

/** Compares every property of a wire that its route depends on. */
function isRoutedAlike(a: WireToRoute | undefined, b: WireToRoute | undefined): boolean {
  if (!a || !b) return false;
  return (
    a.bundle.key === b.bundle.key &&
    geometryKey(a.from) === geometryKey(b.from) &&
    geometryKey(a.to) === geometryKey(b.to)
  );
}
