import { deepEqual } from 'fast-equals';
import { allNodes, type Graph, withCarried } from '../graph';
import { type Sort, sortOf } from './sorts';
import { nodesOn, type Topology, type TopologyCard, type Zone } from './topology';

/** What the user has chosen not to see. */
export interface Lens {
  /** Ids of zones. */
  readonly collapsed: readonly string[];
  readonly hidden: readonly Sort[];
  /** Ids of nodes. If there are any, only they and their neighbours show. */
  readonly focus: readonly string[];
}

export const CLEAR_LENS: Lens = { collapsed: [], hidden: [], focus: [] };

/** A lens that follows renamed nodes, and is no longer focused on any that has gone. It is the same object if it can be. */
export function followLens(lens: Lens, graph: Graph, renamed: ReadonlyMap<string, string>): Lens {
  const follow = (id: string): string => renamed.get(id) ?? id;
  const ids = new Set(lens.focus.length > 0 ? allNodes(graph).map(({ id }) => id) : []);
  const focus = lens.focus.map(follow).filter((id) => ids.has(id));
  const followed = { ...lens, focus, collapsed: lens.collapsed.map(follow) };
  return deepEqual(followed, lens) ? lens : followed;
}

/** A topology as it looks through a lens. */
export function narrow(topology: Topology, graph: Graph, { collapsed, hidden, focus }: Lens): Topology {
  const near = neighbourhood(topology, graph, focus);
  const isNear = ({ id }: { readonly id: string }): boolean => near?.has(id) ?? true;
  const shut = new Set(collapsed);

  const narrowCard = (card: TopologyCard): TopologyCard[] => {
    if (hidden.includes(sortOf(card.node)) || !nodesOn(card).some(isNear)) return [];
    const rows = card.rows.filter(
      ({ node, edge }) => isNear(node) && !hidden.includes(edge === undefined ? sortOf(node) : 'ports'),
    );
    const omitted = card.rows.length - rows.length;
    return [omitted === 0 ? card : { ...card, rows, omitted }];
  };
  const zones = topology.zones.flatMap((zone): Zone[] => {
    const cards = zone.cards.flatMap(narrowCard);
    if (cards.length === 0 && !(zone.network && withCarried(zone.network).some(isNear))) return [];
    if (!shut.has(zone.id) || cards.length === 0) return [{ ...zone, cards }];
    return [
      {
        ...zone,
        cards: [],
        collapsed: cards
          .flatMap(nodesOn)
          .flatMap(withCarried)
          .map(({ id }) => id),
      },
    ];
  });
  const shown = new Set(zones.map(({ id }) => id));
  return { zones, cables: topology.cables.filter(({ from, to }) => shown.has(from) && shown.has(to)) };
}

/** The subjects, the rest of their cards, and all that is wired to them. Undefined if none of them exists. */
function neighbourhood(
  { zones }: Topology,
  { edges }: Graph,
  focus: readonly string[],
): Set<string> | undefined {
  if (focus.length === 0) return undefined;
  const wanted = new Set(focus);
  const subjects = new Set<string>();
  for (const { network, cards } of zones) {
    const parts = network ? withCarried(network) : [];
    if (parts.some(({ id }) => wanted.has(id))) for (const { id } of parts) subjects.add(id);
    for (const card of cards)
      for (const { id } of nodesOn(card)) if (wanted.has(id) || wanted.has(card.node.id)) subjects.add(id);
  }
  if (subjects.size === 0) return undefined;
  const wires = edges.filter(
    ({ kind, from, to }) => kind !== 'implicit' && (subjects.has(from) || subjects.has(to)),
  );
  return new Set([...subjects, ...wires.flatMap(({ from, to }) => [from, to])]);
}

/** The ids of the nodes that can be seen. */
export function idsShown({ zones }: Topology): Set<string> {
  return new Set(
    zones
      .flatMap(({ network, cards }) => [...(network ? [network] : []), ...cards.flatMap(nodesOn)])
      .flatMap(withCarried)
      .map(({ id }) => id),
  );
}
