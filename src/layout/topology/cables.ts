import type { GraphEdge } from '../../hot/graph';
import { groupBy } from '../../hot/model';
import type { Cable, CardLink } from '../../hot/topology';
import type { Point } from '../geometry';
import { type RoutingInput, routingInputBetween } from '../routing/routing-input';
import type { Terminal } from '../routing/terminals';
import type { TopologyScene } from './scene';
import { headingSize } from './sizes';

/**
 * Up to this many cables at one router get a lane each, and more share a trunk. Cables between network zones
 * are always few.
 */
const MAX_SEPARATE_CABLES = 8;

/** Presents a cable as an edge between its zones, for code that routes or draws edges. */
export function cableEdge({ id, from, to, hue }: Cable): GraphEdge {
  return { id, from, to, hue, kind: 'attachment', structural: true, serves: false, active: true, paths: [] };
}

/** Presents a link as an edge between its cards, for code that routes or draws edges. */
export function linkEdge({ id, from, to }: CardLink): GraphEdge {
  return { id, from, to, kind: 'reference', structural: true, serves: false, active: true, paths: [] };
}

/** Cables go around every zone. */
export function cablingOf({ zones, cables }: TopologyScene): RoutingInput {
  const routers = new Set(zones.flatMap(({ id, kind }) => (kind === 'router' ? id : [])));
  const leaving = groupBy(cables, ({ from }) => (routers.has(from) ? from : undefined));
  const edges = cables.map((cable) => {
    const sharesTrunk =
      (leaving.get(cable.from)?.length ?? 0) > MAX_SEPARATE_CABLES && cable.hue !== 'external';
    return cableEdge(sharesTrunk ? { ...cable, hue: undefined } : cable);
  });
  const terminals = new Map(
    zones.map(({ id, box, cards, kind }) => [id, { box, isBar: kind !== 'router' && cards.length > 0 }]),
  );
  return routingInputBetween(terminals, edges);
}

/** Links enter the zones of their cards, and go around the other cards there and around all other zones. */
export function linkingOf({ zones, links }: TopologyScene): RoutingInput {
  const ends = new Set(links.flatMap(({ from, to }) => [from, to]));
  const terminals = new Map<string, Terminal>();
  for (const zone of links.length > 0 ? zones : []) {
    const isEntered = zone.cards.some(({ node }) => ends.has(node.id));
    terminals.set(zone.id, {
      box: isEntered ? { ...zone.box, ...headingSize(zone) } : zone.box,
      isBar: false,
    });
    for (const { node, box } of isEntered ? zone.cards : []) terminals.set(node.id, { box, isBar: false });
  }
  return routingInputBetween(terminals, links.map(linkEdge));
}

/** A label this far from the end of a wire leaves the arrowhead in sight. */
const LABEL_INSET = 40;

/** Returns the middle of a wire's label. It is near the end, since wires from one card may share their start. */
export function labelPoint(points: readonly Point[]): Point {
  let left = LABEL_INSET;
  let at = points.at(-1) ?? { x: 0, y: 0 };
  for (const corner of points.toReversed()) {
    const length = Math.hypot(corner.x - at.x, corner.y - at.y);
    if (length >= left)
      return { x: at.x + ((corner.x - at.x) * left) / length, y: at.y + ((corner.y - at.y) * left) / length };
    left -= length;
    at = corner;
  }
  const [start = at, end = at] = [points[0], points.at(-1)];
  return { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 };
}
