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
import { type Arrangement, arrange, closeUp, type IsNew, interiorOf } from './arrange';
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

export interface TopologyLayout {
  readonly scene: TopologyScene;
  /** Those that were given, and one for all that is drawn. */
  readonly positions: Positions;
  /** The id of each card's zone, for the next layout to tell which cards have changed theirs. */
  readonly homes: ReadonlyMap<string, string>;
}

/** Folds a graph and lays it out. */
export function layOutTopology(
  graph: Graph,
  given: Positions = {},
  lens: Lens = CLEAR_LENS,
  formerHomes?: TopologyLayout['homes'],
): TopologyLayout {
  const whole = foldTopology(graph);
  const homes = new Map(
    whole.zones.flatMap(({ id, cards }) => cards.map(({ node }) => [node.id, id] as const)),
  );
  const isNew: IsNew = (card, zone) => formerHomes !== undefined && formerHomes.get(card) !== zone;
  const keys = keysUnder(lens);
  const isNarrowed = keys.zones !== topologyKey;
  // A point at which something was dropped is a point of the picture on show, and of no other.
  const dropped = (id: string): Position | undefined =>
    given[topologyKey(id)]?.centred && given[topologyKey(id)];

  const arranged = arrange(
    whole,
    (id) => (isNarrowed && dropped(id) ? undefined : given[topologyKey(id)]),
    isNew,
  );
  const positions = { ...given, ...positionsOf(arranged, keysUnder(CLEAR_LENS)) };
  if (!isNarrowed) return { scene: sceneOf(whole, arranged, lens, 0), positions, homes };

  const shown = narrow(whole, graph, lens);
  // A focus, or boxes that are all collapsed, leave too little of the whole to be worth keeping. Nor does Tidy keep it.
  const packsAfresh =
    lens.focus.length > 0 ||
    Object.keys(given).length === 0 ||
    shown.zones.every(({ sort, cards }) => sort === 'router' || cards.length === 0);
  const closed = packsAfresh ? undefined : closeUp(shown, arranged, keys.cards !== topologyKey);
  const narrowed = arrange(
    shown,
    (id, of) => dropped(id) ?? given[keys[of](id)] ?? closed?.[of].get(id),
    isNew,
  );
  const ids = idsShown(shown);
  const concealed = allNodes(graph).filter(({ id, nature }) => nature === 'resource' && !ids.has(id)).length;
  return {
    scene: sceneOf(shown, narrowed, lens, concealed),
    positions: { ...positions, ...positionsOf(narrowed, keys) },
    homes,
  };
}

function positionsOf(places: Arrangement, keys: ReturnType<typeof keysUnder>): Positions {
  // A router is both a card and a zone, and it is the zone's place that counts.
  const cards = [...places.cards].filter(([id]) => !places.zones.has(id));
  return Object.fromEntries([
    ...cards.map(([id, { x, y }]) => [keys.cards(id), { x, y }]),
    ...Array.from(places.zones, ([id, { x, y }]) => [keys.zones(id), { x, y }]),
  ]);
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
