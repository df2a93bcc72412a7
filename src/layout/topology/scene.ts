import { allNodes, type Graph, isResource } from '../../hot/graph';
import {
  applyFilter,
  idsShown,
  NO_FILTER,
  type TopologyCard,
  type TopologyContent,
  type TopologyFilter,
  type Zone,
} from '../../hot/topology';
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
export interface TopologyScene extends TopologyContent {
  readonly zones: readonly PlacedZone[];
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
  /** The number of resources that the filter hides, including those in collapsed zones. */
  readonly hiddenCount: number;
  /** The positions that were given, updated with one for everything that is drawn. */
  readonly positions: Positions;
  /** The zone id of each card, from which the next layout can tell which cards have changed zone. */
  readonly homes: ReadonlyMap<string, string>;
}

/** Applies the filter to the zones and cards, and lays out the result. */
export function layOutTopology(
  content: TopologyContent,
  graph: Graph,
  given: Positions = {},
  filter: TopologyFilter = NO_FILTER,
  previousZones?: TopologyLayout['homes'],
): TopologyLayout {
  const whole = applyFilter(content, graph, { ...NO_FILTER, showsOthers: filter.showsOthers });
  const homes = new Map(
    whole.zones.flatMap(({ id, cards }) => cards.map(({ node }) => [node.id, id] as const)),
  );
  const placeOf = (card: string, zone: string): string =>
    `${zone} ${JSON.stringify(given[topologyKey(card)])}`;
  // A renamed card has the very place of one that has gone.
  const vacated = new Set(
    [...(previousZones ?? [])].flatMap(([card, zone]) => (homes.has(card) ? [] : placeOf(card, zone))),
  );
  const isNew: IsNewInZone = (card, zone) =>
    previousZones !== undefined && previousZones.get(card) !== zone && !vacated.has(placeOf(card, zone));
  const keys = keysForFilter(filter);
  const isFiltered = keys.zones !== topologyKey;
  // A drop point belongs to the picture on screen, so under a filter the unfiltered layout ignores it.
  const dropped = (id: string): Position | undefined =>
    given[topologyKey(id)]?.centred && given[topologyKey(id)];

  const formerIds = new Map(
    whole.zones.flatMap(({ cards }) =>
      cards.flatMap(({ node, formerId }) => (formerId ? [[node.id, formerId] as const] : [])),
    ),
  );
  const saved = (id: string): Position | undefined =>
    given[topologyKey(id)] ?? given[topologyKey(formerIds.get(id) ?? id)];
  const arranged = arrangeTopology(whole, (id) => (isFiltered && dropped(id) ? undefined : saved(id)), isNew);
  const positions = { ...given, ...positionsOf(arranged, keysForFilter(NO_FILTER)) };
  if (!isFiltered) {
    const hiddenCount = whole.zones.some(({ collapsed }) => collapsed) ? countHidden(whole, graph) : 0;
    return { scene: sceneOf(whole, arranged, filter), hiddenCount, positions, homes };
  }

  const shown = applyFilter(content, graph, filter);
  // A focus, or collapsing every zone, leaves too little of the unfiltered layout to be worth following.
  // Tidy, which gives no positions, also starts afresh.
  const packsAfresh =
    filter.focus.length > 0 ||
    Object.keys(given).length === 0 ||
    shown.zones.every(({ kind, cards }) => kind === 'router' || cards.length === 0);
  const closed = packsAfresh ? undefined : arrangeFiltered(shown, arranged, keys.cards !== topologyKey);
  const filtered = arrangeTopology(
    shown,
    (id, of) => dropped(id) ?? given[keys[of](id)] ?? closed?.[of].get(id),
    isNew,
  );
  return {
    scene: sceneOf(shown, filtered, filter),
    hiddenCount: countHidden(shown, graph),
    positions: { ...positions, ...positionsOf(filtered, keys) },
    homes,
  };
}

function countHidden(shown: TopologyContent, graph: Graph): number {
  const ids = idsShown(shown);
  return allNodes(graph).filter((node) => isResource(node) && !ids.has(node.id)).length;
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
  { zones, cables, links }: TopologyContent,
  boxes: TopologyBoxes,
  filter: TopologyFilter,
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
        key: keys[zone.kind === 'router' ? 'zones' : 'cards'](card.node.id),
      }));
      return { ...zone, box, key: keys.zones(zone.id), cards };
    }),
    cables,
    links,
  };
}
