import {
  allNodes,
  type Cable,
  CLEAR_LENS,
  foldTopology,
  type Graph,
  idsShown,
  type Lens,
  narrow,
  type Topology,
  type TopologyCard,
  type Zone,
} from '../../hot/graph';
import type { Box, Position, Positions } from '../geometry';
import {
  arrangeFiltered,
  arrangeTopology,
  type IsNewInZone,
  interiorOf,
  type TopologyBoxes,
} from './arrange';
import { keysForFilter, topologyKey } from './keys';

/** A topology with a box for every zone and card, in canvas coordinates. It is plain data. */
export interface TopologyScene {
  readonly zones: readonly PlacedZone[];
  readonly cables: readonly Cable[];
  /** The number of resources that the filter hides, including those in collapsed zones. */
  readonly concealed: number;
}

export interface PlacedZone extends Omit<Zone, 'cards'> {
  readonly box: Box;
  /** The key of the zone's entry in `Positions`. */
  readonly key: string;
  readonly cards: readonly PlacedCard[];
}

export interface PlacedCard extends TopologyCard {
  readonly box: Box;
  readonly key: string;
}

export interface TopologyLayout {
  readonly scene: TopologyScene;
  /** The positions that were given, updated with one for everything that is drawn. */
  readonly positions: Positions;
  /** The zone id of each card, from which the next layout can tell which cards have changed zone. */
  readonly homes: ReadonlyMap<string, string>;
}

/** Folds a graph into zones and cards, applies the filter, and lays out the result. */
export function layOutTopology(
  graph: Graph,
  given: Positions = {},
  filter: Lens = CLEAR_LENS,
  previousZones?: TopologyLayout['homes'],
): TopologyLayout {
  const whole = foldTopology(graph);
  const homes = new Map(
    whole.zones.flatMap(({ id, cards }) => cards.map(({ node }) => [node.id, id] as const)),
  );
  const isNew: IsNewInZone = (card, zone) => previousZones !== undefined && previousZones.get(card) !== zone;
  const keys = keysForFilter(filter);
  const isFiltered = keys.zones !== topologyKey;
  // A drop point belongs to the picture on screen, so under a filter the unfiltered layout ignores it.
  const dropped = (id: string): Position | undefined =>
    given[topologyKey(id)]?.centred && given[topologyKey(id)];

  const arranged = arrangeTopology(
    whole,
    (id) => (isFiltered && dropped(id) ? undefined : given[topologyKey(id)]),
    isNew,
  );
  const positions = { ...given, ...positionsOf(arranged, keysForFilter(CLEAR_LENS)) };
  if (!isFiltered) return { scene: sceneOf(whole, arranged, filter, 0), positions, homes };

  const shown = narrow(whole, graph, filter);
  // A focus, or collapsing every zone, leaves too little of the unfiltered layout to be worth following.
  // Tidy, which gives no positions, also starts afresh.
  const packsAfresh =
    filter.focus.length > 0 ||
    Object.keys(given).length === 0 ||
    shown.zones.every(({ sort, cards }) => sort === 'router' || cards.length === 0);
  const closed = packsAfresh ? undefined : arrangeFiltered(shown, arranged, keys.cards !== topologyKey);
  const filtered = arrangeTopology(
    shown,
    (id, of) => dropped(id) ?? given[keys[of](id)] ?? closed?.[of].get(id),
    isNew,
  );
  const ids = idsShown(shown);
  const concealed = allNodes(graph).filter(({ id, nature }) => nature === 'resource' && !ids.has(id)).length;
  return {
    scene: sceneOf(shown, filtered, filter, concealed),
    positions: { ...positions, ...positionsOf(filtered, keys) },
    homes,
  };
}

function positionsOf(boxes: TopologyBoxes, keys: ReturnType<typeof keysForFilter>): Positions {
  // A router is both a card and a zone, and only the zone's position is saved.
  const cards = [...boxes.cards].filter(([id]) => !boxes.zones.has(id));
  return Object.fromEntries([
    ...cards.map(([id, { x, y }]) => [keys.cards(id), { x, y }]),
    ...Array.from(boxes.zones, ([id, { x, y }]) => [keys.zones(id), { x, y }]),
  ]);
}

function sceneOf(
  { zones, cables }: Topology,
  boxes: TopologyBoxes,
  filter: Lens,
  concealed: number,
): TopologyScene {
  const keys = keysForFilter(filter);
  const boxOf = (of: keyof TopologyBoxes, id: string, from = { x: 0, y: 0 }): Box => {
    const { x = 0, y = 0, width = 0, height = 0 } = boxes[of].get(id) ?? {};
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
