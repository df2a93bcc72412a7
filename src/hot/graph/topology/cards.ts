import { groupBy, oncePer } from '../../model';
import type { GraphEdge, GraphNode } from '../graph';
import { findOwners } from './owners';
import { SORTS, sortOf } from './sorts';
import type { Row, TopologyCard } from './topology';
import type { Wiring } from './wiring';

const DEEPEST = 2;
const ROW_ORDER: readonly string[] = Object.keys(SORTS);
/** Only of a template or an unknown type is a mere mention all that we can see of a cable. */
const OPAQUE: ReadonlySet<GraphNode['role']> = new Set(['nested', 'other', 'group', 'scaling-group']);

export interface WiredCard {
  readonly card: TopologyCard;
  /** The edges by which it and its rows are on networks. */
  readonly plugs: readonly Plug[];
  /** Its first network. The one that its floating IP is drawn from does not count. */
  readonly home: GraphNode | undefined;
}

export interface Plug {
  readonly edge: GraphEdge;
  readonly network: GraphNode;
}

interface Member {
  readonly node: GraphNode;
  readonly depth: number;
  readonly plugs: readonly Plug[];
}

export function foldCards(wiring: Wiring, networks: ReadonlyMap<string, GraphNode>): WiredCard[] {
  const owners = findOwners(wiring, networks);
  const nodes = [...wiring.nodes.values()].filter(({ id }) => !networks.has(id));
  const belongings = groupBy(nodes, ({ id }) => owners.get(id));

  const plugsOf = ({ id, role }: GraphNode): Plug[] => {
    const plugs: Plug[] = [];
    for (const edge of wiring.from(id)) {
      const network = networks.get(edge.to);
      const isCable = edge.kind === 'attachment' || (edge.kind === 'reference' && OPAQUE.has(role));
      if (network && isCable) plugs.push({ edge, network });
    }
    return plugs;
  };

  /** Adds a node and all that hangs from it to the members of a card. */
  const branch = (members: Member[], node: GraphNode, depth: number): void => {
    const own = belongings.get(node.id) ?? [];
    const joined = own.length === 1 ? own[0] : undefined;
    const deeper = Math.min(depth + 1, DEEPEST);
    // A volume matters more than its attachment, so it goes first.
    if (joined && node.shape === 'pill' && node.role !== 'port' && sortOf(joined) === sortOf(node)) {
      branch(members, joined, depth);
      members.push({ node, depth: deeper, plugs: plugsOf(node) });
    } else {
      members.push({ node, depth, plugs: plugsOf(node) });
      for (const child of own) branch(members, child, deeper);
    }
  };

  const fold = (head: GraphNode): WiredCard => {
    const places = new Map<string, number>();
    for (const edge of wiring.from(head.id)) places.set(edge.to, placeInList(edge));
    const placeOf = (id: string): number => places.get(id) ?? Number.MAX_SAFE_INTEGER;
    const inOrder = (a: GraphNode, b: GraphNode): number =>
      ROW_ORDER.indexOf(sortOf(a)) - ROW_ORDER.indexOf(sortOf(b)) || placeOf(a.id) - placeOf(b.id);
    const members: Member[] = [];
    for (const node of belongings.get(head.id)?.toSorted(inOrder) ?? []) branch(members, node, 0);

    const direct = plugsOf(head);
    const plugs = [...direct];
    for (const member of members) for (const plug of member.plugs) plugs.push(plug);
    const placeOfPlug = ({ edge }: Plug): number => placeOf(edge.from === head.id ? edge.to : edge.from);
    plugs.sort((a, b) => placeOfPlug(a) - placeOfPlug(b));
    const isOwn = ({ edge }: Plug): boolean =>
      edge.from === head.id || wiring.nodes.get(edge.from)?.role !== 'floating-ip';
    const home = head.role === 'router' ? undefined : plugs.find(isOwn)?.network;

    const seen = new Set([home]);
    const taps = direct.flatMap(({ edge, network }): Row[] => {
      if (seen.has(network) || head.role === 'router') return [];
      seen.add(network);
      return [{ node: network, edge: edge.id, depth: 0, hue: network.hue, note: 'direct' }];
    });
    const rows = members.map(({ node, depth, plugs: own }): Row => {
      const network = own[0]?.network;
      return {
        node,
        depth,
        hue: network?.hue,
        note: network && network !== home ? network.name : factOf(node),
      };
    });
    return { card: { node: head, rows: [...taps, ...rows] }, plugs, home };
  };
  return nodes.filter(({ id }) => !owners.has(id)).map(fold);
}

/** Which entry of a server's `networks` an edge comes from. */
const placeInList = oncePer(({ paths }: GraphEdge): number => {
  const places = paths.map((path) => {
    const list = path.lastIndexOf('networks');
    return list < 2 ? undefined : path.slice(list).findLast((step) => typeof step === 'number');
  });
  return Math.min(Number.MAX_SAFE_INTEGER, ...places.filter((place) => place !== undefined));
});

function factOf({ nature, role, chips, count }: GraphNode): string | undefined {
  if (nature === 'stub') return 'missing';
  if (count && count.tone !== 'unknown') return `×${count.text}`;
  // A parameter's name is long, and would crowd out the row's own.
  return role === 'volume' && chips[0]?.tone === 'plain' ? chips[0].text : undefined;
}
