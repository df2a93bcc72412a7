import type { Cable, GraphEdge } from '../../hot/graph';
import { groupBy } from '../../hot/model';
import { type Routes, routeWiring } from '../routing/routes';
import { type Wiring, wiringBetween } from '../routing/wiring';
import type { TopologyScene } from './scene';

/** Up to this many cables at one router get a lane each. More share a trunk. Those between boxes are always few. */
const MOST_LANES = 8;

/** A cable as an edge between its zones, for what routes or draws edges. */
export function cableEdge({ id, from, to, hue }: Cable): GraphEdge {
  return { id, from, to, hue, kind: 'attachment', structural: true, serves: false, active: true, paths: [] };
}

/** The corners of each cable, by its id. */
export function routeCables(scene: TopologyScene): Routes {
  return routeWiring(cablingOf(scene));
}

export function cablingOf({ zones, cables }: TopologyScene): Wiring {
  const leaving = groupBy(cables, ({ from, edge }) => edge && from);
  const edges = cables.map((cable) => {
    const sharesTrunk = (leaving.get(cable.from)?.length ?? 0) > MOST_LANES && cable.hue !== 'external';
    return cableEdge(sharesTrunk ? { ...cable, hue: undefined } : cable);
  });
  const terminals = new Map(
    zones.map(({ id, box, cards, sort }) => [id, { box, isBar: sort !== 'router' && cards.length > 0 }]),
  );
  return wiringBetween(terminals, edges);
}
