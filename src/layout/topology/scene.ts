import {
  allNodes,
  type Cable,
  CLEAR_LENS,
  foldTopology,
  type Graph,
  type GraphEdge,
  idsShown,
  type Lens,
  narrow,
  type Topology,
  type TopologyCard,
  type Zone,
} from '../../hot/graph';
import { groupBy } from '../../hot/model';
import type { Box, Positions } from '../geometry';
import { type Routes, routeBetween } from '../routing/routes';
import { type Arrangement, arrange, closeUp, interiorOf, positionsOf } from './arrange';
import { keysUnder, topologyKey } from './keys';

/** A topology with a place for everything, in the coordinates of the canvas. Plain data. */
export interface TopologyScene {
  readonly zones: readonly PlacedZone[];
  readonly cables: readonly Cable[];
  /** How many resources the lens keeps out of sight, those in collapsed zones included. */
  readonly concealed: number;
}

export interface PlacedZone extends Omit<Zone, 'cards'> {
  readonly box: Box;
  /** Under which its position is kept. */
  readonly key: string;
  readonly cards: readonly PlacedCard[];
}

export interface PlacedCard extends TopologyCard {
  readonly box: Box;
  readonly key: string;
}

/** Up to this many cables at one zone get a lane each. More share a trunk. */
const MOST_LANES = 8;

/** Folds a graph and lays it out. The positions that it returns are those given, and one for all that is drawn. */
export function layOutTopology(
  graph: Graph,
  given: Positions = {},
  lens: Lens = CLEAR_LENS,
): { scene: TopologyScene; positions: Positions } {
  const whole = foldTopology(graph);
  const arranged = arrange(whole, (id) => given[topologyKey(id)]);
  const positions = {
    ...given,
    ...positionsOf(arranged.cards, topologyKey),
    ...positionsOf(arranged.zones, topologyKey),
  };
  const keys = keysUnder(lens);
  if (keys.zones === topologyKey) return { scene: sceneOf(whole, arranged, lens, 0), positions };

  const shown = narrow(whole, graph, lens);
  const closed = closeUp(shown, arranged, keys.cards !== topologyKey);
  const narrowed = arrange(shown, (id, of) => positions[keys[of](id)] ?? closed[of].get(id));
  const ids = idsShown(shown);
  const concealed = allNodes(graph).filter(({ id, nature }) => nature === 'resource' && !ids.has(id)).length;
  return {
    scene: sceneOf(shown, narrowed, lens, concealed),
    positions: {
      ...positions,
      ...(keys.cards !== topologyKey && positionsOf(narrowed.cards, keys.cards)),
      ...positionsOf(narrowed.zones, keys.zones),
    },
  };
}

/** The corners of each cable, by its id. */
export function routeCables({ zones, cables }: TopologyScene): Routes {
  if (cables.length === 0) return {};
  const leaving = groupBy(cables, ({ from }) => from);
  const wires = cables.map(
    ({ id, from, to, hue }): GraphEdge => ({
      id,
      from,
      to,
      kind: 'attachment',
      structural: true,
      serves: false,
      active: true,
      hue: (leaving.get(from)?.length ?? 0) > MOST_LANES && hue !== 'external' ? undefined : hue,
      paths: [],
    }),
  );
  return routeBetween(
    new Map(
      zones.map(({ id, box, cards, sort }) => [id, { box, isBar: sort !== 'router' && cards.length > 0 }]),
    ),
    wires,
  );
}

function sceneOf(
  { zones, cables }: Topology,
  places: Arrangement,
  lens: Lens,
  concealed: number,
): TopologyScene {
  const keys = keysUnder(lens);
  const boxOf = (of: keyof Arrangement, id: string, from = { x: 0, y: 0 }): Box => {
    const { x = 0, y = 0, width = 0, height = 0 } = places[of].get(id) ?? {};
    return { x: from.x + x, y: from.y + y, width, height };
  };
  return {
    zones: zones.map((zone) => {
      const box = boxOf('zones', zone.id);
      const interior = interiorOf(zone, box);
      const cards = zone.cards.map((card) => ({
        ...card,
        box: boxOf('cards', card.node.id, interior),
        key: keys[zone.sort === 'router' ? 'zones' : 'cards'](card.node.id),
      }));
      return { ...zone, box, key: keys.zones(zone.id), cards };
    }),
    cables,
    concealed,
  };
}
