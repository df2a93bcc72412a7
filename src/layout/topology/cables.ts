import type { GraphEdge } from '../../hot/graph';
import { groupBy } from '../../hot/model';
import type { Cable, CardLink } from '../../hot/topology';
import { GRID } from '../geometry';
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
export function linkEdge({ id, from, to, traffic }: CardLink): GraphEdge {
  const hue = traffic === 'exposed' ? 'external' : undefined;
  return { id, from, to, hue, kind: 'reference', structural: true, serves: false, active: true, paths: [] };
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
    for (const { node, box, count } of isEntered ? zone.cards : []) {
      // The copies behind a stacked card would hide an arrowhead.
      const depth = count === undefined ? 0 : GRID;
      terminals.set(node.id, {
        box: { ...box, width: box.width + depth, height: box.height + depth },
        isBar: false,
      });
    }
  }
  return routingInputBetween(
    terminals,
    links.map((link) => ({ label: link.label, ...linkEdge(link) })),
  );
}
