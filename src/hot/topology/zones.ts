import { edgeId, type GraphNode, isResource } from '../graph';
import { CATEGORIES } from '../kinds';
import { groupBy } from '../model';
import { counted, formatNumber } from '../words';
import type { CardDrafts } from './card-drafts';
import { MAX_RESOURCE_CARDS } from './default-view';
import type { EdgeIndex } from './edge-index';
import { categoryOf } from './filter';
import { type FinishedCard, finishCards, sourceFinder } from './finish-cards';
import type { NetworkBox } from './networks';
import {
  type Cable,
  OTHERS_TITLE,
  shelfId,
  type TopologyCard,
  type TopologyContent,
  type Zone,
} from './topology';

const NO_NETWORK = 'No network named';

/** Within a box, cards follow the way of traffic: what the outside reaches, then load balancers, then the rest. */
function rankOf({ card, draft }: FinishedCard): number {
  if (card.icon === 'load-balancer') return 1;
  if (card.icon !== 'server' && card.node.layoutRow !== 'host') return 3;
  return card.count === undefined && draft.rows.some(({ icon }) => icon === 'floating-ip') ? 0 : 2;
}

/** Gathers the cards by their first network. */
export function gatherZones(drafts: CardDrafts): TopologyContent {
  const resources = [...drafts.graph.nodes.values()].filter(isResource);
  const hasOneShelf = drafts.graph.scopes.length > 1 && resources.length > MAX_RESOURCE_CARDS;
  const isTopLarge = resources.filter(({ origin }) => !origin).length > MAX_RESOURCE_CARDS;
  const sourceOf = sourceFinder(drafts);
  const others = finishCards(
    drafts,
    drafts.cards.filter(({ icon }) => icon !== 'router'),
    sourceOf,
  ).sort((a, b) => rankOf(a) - rankOf(b));
  const residents = groupBy(others, ({ home }) => home);
  const visitors = groupBy(
    others.flatMap((each) => furtherNetworksOf(each).map((box) => ({ box, card: each.card }))),
    ({ box }) => box,
  );

  const boxes = drafts.networks.all.map((box): Zone => {
    const { node, title, hue, subnets, parts } = box;
    const cards = (residents.get(box) ?? []).map(({ card }) => card);
    const elsewhere = (visitors.get(box) ?? []).reduce((sum, { card }) => sum + sizeOf(card), 0);
    const facts =
      hue === 'external'
        ? ['external network']
        : [
            !isResource(node) && 'existing',
            (cards.length > 1 || cards[0]?.count !== undefined) && census(cards),
            elsewhere !== 0 &&
              `${Number.isNaN(elsewhere) ? 'some' : formatNumber(elsewhere)} ${cards.length > 0 ? 'more ' : ''}attached`,
          ];
    return {
      id: node.id,
      kind: hue === 'external' ? 'external' : 'network',
      title,
      summary: facts.filter(Boolean).join(' · '),
      network: { ...node, hue, subnets: subnets.map((subnet) => subnet.node) },
      ranges: subnets.map(({ range }) => range),
      source: sourceOf(node),
      parts,
      cards,
    };
  });

  const routers = finishCards(
    drafts,
    drafts.cards.filter(({ icon }) => icon === 'router'),
    sourceOf,
  );
  const gateways = routers.map(
    ({ card }): Zone => ({
      id: card.node.id,
      kind: 'router',
      title: card.title,
      summary: '',
      ranges: [],
      parts: [],
      cards: [card],
    }),
  );

  const unplugged = groupBy(
    others.filter(({ home }) => !home).map(({ card }) => card),
    (card) => (isHost(card) ? NO_NETWORK : hasOneShelf ? OTHERS_TITLE : shelfFor(card.node, drafts.edges)),
  );
  const shelves = Array.from(
    unplugged,
    ([title, cards]): Zone => ({
      id: shelfId(title),
      kind: title === NO_NETWORK ? 'hosts' : 'shared',
      title,
      summary: census(cards),
      startsCollapsed: title === OTHERS_TITLE && isTopLarge,
      ranges: [],
      parts: [],
      cards,
    }),
  );
  return {
    zones: [...gateways, ...boxes, ...shelves],
    cables: cablesOf(routers, residents),
    links: drafts.links,
  };
}

function furtherNetworksOf({ draft, home }: FinishedCard): NetworkBox[] {
  return [...new Set(draft.plugs.map(({ box }) => box))].filter((box) => box !== home);
}

/** A card with a doubt may hide servers, as that of a missing file does. */
function isHost({ node, icon, rows }: TopologyCard): boolean {
  return (
    icon === 'server' ||
    icon === 'load-balancer' ||
    node.layoutRow === 'host' ||
    rows.some((row) => row.icon === 'doubt')
  );
}

/** Returns the title of the box for a shared resource. */
function shelfFor(node: GraphNode, edges: EdgeIndex): string {
  if (node.nature === 'stub') return 'Missing';
  if (node.role !== 'other') return CATEGORIES[categoryOf(node.role)];
  const isConfig = edges.to(node.id).some(({ structural, serves, from }) => {
    const user = edges.nodes.get(from);
    return structural && !serves && user && categoryOf(user.role) === 'software';
  });
  // A type's service says more of it than "other" does: Octavia, Heat, TripleO.
  return isConfig
    ? CATEGORIES.software
    : (/^(?:OS::)?([^:]+)::/.exec(node.type ?? '')?.[1] ?? CATEGORIES.other);
}

const NOUNS: Partial<Record<TopologyCard['icon'], string>> = {
  server: 'server',
  'load-balancer': 'load balancer',
  group: 'group',
  'scaling-group': 'group',
  port: 'port',
};

/** NaN if the count is not known. */
function sizeOf({ count = '1' }: TopologyCard): number {
  return Number(count.replaceAll(',', ''));
}

function census(cards: readonly TopologyCard[]): string {
  const hasNouns = cards.some(({ icon }) => NOUNS[icon]);
  const byNoun = groupBy(cards, ({ icon }) => NOUNS[icon] ?? (hasNouns ? 'other' : 'item'));
  return Array.from(byNoun, ([noun, some]) => {
    const sizes = some.map((card) => (noun === 'group' ? 1 : sizeOf(card)));
    const total = sizes.reduce((sum, size) => sum + size, 0);
    return Number.isNaN(total) ? `${noun}s` : counted(total, noun);
  }).join(', ');
}

/** More cables than this between boxes are a tangle, and the colours of the rows say the same. */
const MAX_BOX_CABLES = 24;

function cablesOf(
  routers: readonly FinishedCard[],
  residents: ReadonlyMap<NetworkBox, FinishedCard[]>,
): Cable[] {
  const cables = new Map<string, Cable>();
  const idOf = (from: string, to: string): string => `cable ${edgeId(from, to)}`;
  const add = (from: string, { node: { id: to }, hue }: NetworkBox, edge?: Cable['edge']): void => {
    const id = idOf(from, to);
    if (!cables.has(id)) cables.set(id, { id, from, to, hue, edge: edge && { ...edge, hue } });
  };
  for (const { card, draft } of routers)
    for (const { box, edge } of draft.plugs) add(card.node.id, box, edge);

  // Where no router joins two networks, the servers that are on both do.
  const routed = new Set(Array.from(cables.values(), ({ to }) => to));
  const bridged = [...residents].flatMap(([home, cards]) =>
    [...new Set(cards.flatMap(furtherNetworksOf))].flatMap((box) =>
      routed.has(box.node.id) ? [] : { home, box },
    ),
  );
  for (const { home, box } of bridged.length <= MAX_BOX_CABLES ? bridged : [])
    if (!cables.has(idOf(box.node.id, home.node.id))) add(home.node.id, box);
  return [...cables.values()];
}
