import { groupBy } from '../../model';
import type { GraphEdge, GraphNode } from '../graph';
import { findOwners } from './owners';
import { SORTS, sortOf } from './sorts';
import type { Row, TopologyCard } from './topology';
import type { Wiring } from './wiring';

const DEEPEST = 2;
const ROW_ORDER: readonly string[] = Object.keys(SORTS);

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

export function foldCards(wiring: Wiring, networks: ReadonlyMap<string, GraphNode>): WiredCard[] {
  const owners = findOwners(wiring, networks);
  const nodes = [...wiring.nodes.values()].filter(({ id }) => !networks.has(id));
  const belongings = groupBy(nodes, ({ id }) => owners.get(id));

  const plugsOf = ({ id, role }: GraphNode): Plug[] =>
    wiring.from(id).flatMap((edge) => {
      const network = networks.get(edge.to);
      // Only of a template or an unknown type is a mere mention all that we can see of a cable.
      const isCable =
        edge.kind === 'attachment' ||
        (edge.kind === 'reference' && ['nested', 'other', 'group', 'scaling-group'].includes(role));
      return network && isCable ? [{ edge, network }] : [];
    });

  const branch = (node: GraphNode, depth: number): { node: GraphNode; depth: number }[] => {
    const own = belongings.get(node.id) ?? [];
    const [joined, another] = own;
    // A volume matters more than its attachment, so it goes first.
    if (
      joined &&
      !another &&
      node.shape === 'pill' &&
      node.role !== 'port' &&
      sortOf(joined) === sortOf(node)
    )
      return [...branch(joined, depth), { node, depth: Math.min(depth + 1, DEEPEST) }];
    return [{ node, depth }, ...own.flatMap((child) => branch(child, Math.min(depth + 1, DEEPEST)))];
  };

  const fold = (head: GraphNode): WiredCard => {
    const places = new Map(wiring.from(head.id).map((edge) => [edge.to, placeInList(edge)]));
    const placeOf = (id: string): number => places.get(id) ?? Number.MAX_SAFE_INTEGER;
    const members = (belongings.get(head.id) ?? [])
      .toSorted(
        (a, b) =>
          ROW_ORDER.indexOf(sortOf(a)) - ROW_ORDER.indexOf(sortOf(b)) || placeOf(a.id) - placeOf(b.id),
      )
      .flatMap((node) => branch(node, 0));

    const direct = plugsOf(head);
    const placeOfPlug = ({ edge }: Plug): number => placeOf(edge.from === head.id ? edge.to : edge.from);
    const plugs = [...direct, ...members.flatMap(({ node }) => plugsOf(node))].sort(
      (a, b) => placeOfPlug(a) - placeOfPlug(b),
    );
    const isOwn = ({ edge }: Plug): boolean =>
      edge.from === head.id || wiring.nodes.get(edge.from)?.role !== 'floating-ip';
    const home = head.role === 'router' ? undefined : plugs.find(isOwn)?.network;

    const seen = new Set([home]);
    const taps = direct.flatMap(({ edge, network }): Row[] => {
      if (seen.has(network) || head.role === 'router') return [];
      seen.add(network);
      return [{ node: network, edge: edge.id, depth: 0, hue: network.hue, note: 'direct' }];
    });
    const rows = members.map(({ node, depth }): Row => {
      const network = plugsOf(node)[0]?.network;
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
function placeInList({ paths }: GraphEdge): number {
  const places = paths.map((path) => {
    const list = path.lastIndexOf('networks');
    return list < 2 ? undefined : path.slice(list).findLast((step) => typeof step === 'number');
  });
  return Math.min(Number.MAX_SAFE_INTEGER, ...places.filter((place) => place !== undefined));
}

function factOf({ nature, role, chips, count }: GraphNode): string | undefined {
  if (nature === 'stub') return 'missing';
  if (count && count.tone !== 'unknown') return `×${count.text}`;
  // A parameter's name is long, and would crowd out the row's own.
  return role === 'volume' && chips[0]?.tone === 'plain' ? chips[0].text : undefined;
}
