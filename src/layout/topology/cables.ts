import type { Cable, GraphEdge } from '../../hot/graph';
import { groupBy } from '../../hot/model';
import { routeWiring, type WireRoutes } from '../routing/routes';
import { type RoutingInput, routingInputBetween } from '../routing/routing-input';
import type { TopologyScene } from './scene';

/**
 * Up to this many cables at one router get a lane each, and more share a trunk. Cables between network zones
 * are always few.
 */
const MAX_SEPARATE_CABLES = 8;

/** Presents a cable as an edge between its zones, for code that routes or draws edges. */
export function cableEdge({ id, from, to, hue }: Cable): GraphEdge {
  return { id, from, to, hue, kind: 'attachment', structural: true, serves: false, active: true, paths: [] };
}

/** Returns the corners of each cable by its id. */
export function routeCables(scene: TopologyScene): WireRoutes {
  return routeWiring(cablingOf(scene));
}

export function cablingOf({ zones, cables }: TopologyScene): RoutingInput {
  const leaving = groupBy(cables, ({ from, edge }) => edge && from);
  const edges = cables.map((cable) => {
    const sharesTrunk =
      (leaving.get(cable.from)?.length ?? 0) > MAX_SEPARATE_CABLES && cable.hue !== 'external';
    return cableEdge(sharesTrunk ? { ...cable, hue: undefined } : cable);
  });
  const terminals = new Map(
    zones.map(({ id, box, cards, sort }) => [id, { box, isBar: sort !== 'router' && cards.length > 0 }]),
  );
  return routingInputBetween(terminals, edges);
}
