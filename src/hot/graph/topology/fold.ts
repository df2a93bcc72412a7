import { groupBy } from '../../model';
import { edgeId, type Graph, type GraphNode } from '../graph';
import { foldCards, type WiredCard } from './cards';
import { findNetworks } from './networks';
import { SORTS, sortOf } from './sorts';
import { type Cable, shelfId, type Topology, type TopologyCard, type Zone } from './topology';
import { Wiring } from './wiring';

/** Folds what only one server uses into its card, and gathers the cards by their first network. */
export function foldTopology(graph: Graph): Topology {
  const wiring = new Wiring(graph);
  const networks = findNetworks(wiring);
  const wired = foldCards(wiring, networks);
  const routers = wired.filter(({ card }) => card.node.role === 'router');
  const isHost = ({ card }: WiredCard): number => Number(card.node.tier === 'host');
  const others = wired
    .filter(({ card }) => card.node.role !== 'router')
    .sort((a, b) => isHost(b) - isHost(a));

  const residents = groupBy(others, ({ home }) => home);
  const visitors = groupBy(
    others.flatMap(({ plugs, home }) =>
      [...new Set(plugs.map(({ network }) => network))].filter((each) => each !== home),
    ),
    (network) => network,
  );
  const boxes = Array.from(new Set(networks.values()), (network): Zone => {
    const cards = (residents.get(network) ?? []).map(({ card }) => card);
    const elsewhere = visitors.get(network)?.length ?? 0;
    const facts = [
      network.nature === 'stand-in' && network.subtitle,
      cards.length > 0 && census(cards),
      elsewhere > 0 && `${elsewhere} ${cards.length > 0 ? 'more ' : ''}attached`,
    ];
    return {
      id: network.id,
      sort: network.hue === 'external' ? 'external' : 'network',
      title: network.name,
      summary: facts.filter(Boolean).join(' · ') || network.subtitle,
      network,
      cards,
    };
  });

  const unplugged = groupBy(
    others.filter(({ home }) => !home).map(({ card }) => card),
    ({ node }) => shelfFor(node, wiring),
  );
  const shelves = Array.from(
    unplugged,
    ([title, cards]): Zone => ({
      id: shelfId(title),
      sort: title === NO_NETWORK ? 'hosts' : 'shared',
      title,
      summary: census(cards),
      cards,
    }),
  );
  const gateways = routers.map(
    ({ card }): Zone => ({
      id: card.node.id,
      sort: 'router',
      title: card.node.name,
      summary: '',
      cards: [card],
    }),
  );
  return { zones: [...gateways, ...boxes, ...shelves], cables: cablesOf(routers, residents) };
}

const NO_NETWORK = 'No network named';

/** The title of the box for a card that is on no network. */
function shelfFor(node: GraphNode, wiring: Wiring): string {
  if (node.nature === 'stub') return 'Missing';
  if (node.tier === 'host') return NO_NETWORK;
  if (node.role !== 'other') return SORTS[sortOf(node)];
  const isConfig = wiring.to(node.id).some(({ structural, serves, from }) => {
    const user = wiring.nodes.get(from);
    return structural && !serves && user && sortOf(user) === 'software';
  });
  // A type's service says more of it than "other" does: Octavia, Heat, TripleO.
  return isConfig ? SORTS.software : (/^(?:OS::)?([^:]+)::/.exec(node.type ?? '')?.[1] ?? SORTS.other);
}

function census(cards: readonly TopologyCard[]): string {
  const nouns: Partial<Record<GraphNode['role'], string>> = {
    server: 'server',
    group: 'group',
    'scaling-group': 'group',
    port: 'port',
  };
  const hasNouns = cards.some(({ node }) => nouns[node.role]);
  return Array.from(
    groupBy(cards, ({ node }) => nouns[node.role] ?? (hasNouns ? 'other' : 'item')),
    ([noun, { length }]) => `${length} ${noun}${length === 1 ? '' : 's'}`,
  ).join(', ');
}

/** More cables than this between boxes are a tangle, and the colours of the rows say the same. */
const MOST_TRUNKS = 24;

function cablesOf(routers: readonly WiredCard[], residents: ReadonlyMap<GraphNode, WiredCard[]>): Cable[] {
  const cables = new Map<string, Cable>();
  const idOf = (from: string, to: string): string => `cable ${edgeId(from, to)}`;
  const lay = (from: string, { id: to, hue }: GraphNode, edge?: Cable['edge']): void => {
    const id = idOf(from, to);
    if (!cables.has(id)) cables.set(id, { id, from, to, hue, edge });
  };
  for (const { card, plugs } of routers)
    for (const { network, edge } of plugs) lay(card.node.id, network, edge);

  // Where no router joins two networks, the servers that are on both do.
  const routed = new Set(Array.from(cables.values(), ({ to }) => to));
  const trunks = [...residents].flatMap(([home, cards]) => {
    const further = new Set(cards.flatMap(({ plugs }) => plugs.map(({ network }) => network)));
    return [...further].flatMap((network) =>
      network === home || routed.has(network.id) ? [] : { home, network },
    );
  });
  for (const { home, network } of trunks.length <= MOST_TRUNKS ? trunks : [])
    if (!cables.has(idOf(network.id, home.id))) lay(home.id, network);
  return [...cables.values()];
}
