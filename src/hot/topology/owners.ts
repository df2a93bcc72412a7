import type { GraphEdge, GraphNode } from '../graph';
import type { EdgeIndex } from './edge-index';

/** A chain of owners is followed this far, which keeps the work linear. What lies beyond gets a card. */
const LONGEST_CHAIN = 6;

/** Picks the nodes that a node may belong to. It belongs to the first, if all of them are on one card. */
type OwnerRule = (id: string) => readonly string[];

export interface OwnerSearch {
  readonly edges: EdgeIndex;
  /** Returns the id of the card on which a node already has its place. */
  readonly cardOf: (id: string) => string | undefined;
  readonly isNetwork: (id: string) => boolean;
  readonly needsCard: (node: GraphNode) => boolean;
}

/**
 * Finds, by references alone, what each node belongs to: a config to its deployment, an alarm to its server. An
 * owner comes before what it owns in the result. A node that is not in the result needs a card of its own.
 */
export function findOwners(nodes: readonly GraphNode[], search: OwnerSearch): Map<string, string> {
  const { edges } = search;
  const owners = new Map<string, string>();
  const cards = new Map<string, string>();
  const cardOf = (id: string): string | undefined => cards.get(id) ?? search.cardOf(id);
  let waiting = nodes;

  const giveCards = (getsCard: (node: GraphNode) => boolean): void => {
    for (const { id } of waiting.filter(getsCard)) cards.set(id, id);
    waiting = waiting.filter(({ id }) => !cards.has(id));
  };
  const applyRule = (rule: OwnerRule, rounds: number): void => {
    for (let round = 0, hasFound = true; hasFound && round < rounds; round++) {
      const found: { id: string; owner: string; card: string }[] = [];
      for (const { id, role } of waiting) {
        const candidates = role === 'security-group' ? [] : rule(id);
        const [owner] = candidates;
        const card = owner === undefined ? undefined : cardOf(owner);
        const isAgreed = card !== undefined && candidates.every((other) => cardOf(other) === card);
        if (owner !== undefined && isAgreed) found.push({ id, owner, card });
      }
      for (const { id, owner, card } of found) {
        owners.set(id, owner);
        cards.set(id, card);
      }
      waiting = waiting.filter(({ id }) => !cards.has(id));
      hasFound = found.length > 0;
    }
  };

  const isMention = ({ kind }: GraphEdge): boolean => kind !== 'depends';
  const sources = (id: string, counts: (edge: GraphEdge) => boolean): string[] =>
    edges
      .to(id)
      .filter(counts)
      .map(({ from }) => from);
  const bySlots: OwnerRule = (id) => {
    const joinsRouter = edges.nodes.get(id)?.role.startsWith('router-');
    const served = edges
      .from(id)
      .filter(
        ({ serves, structural, to }) =>
          serves || (joinsRouter && structural && edges.nodes.get(to)?.role === 'router'),
      );
    if (served.length > 0) return served.map(({ to }) => to);
    // A resource that serves this one, as a floating IP does a port, follows it and has no say in where it goes.
    return sources(id, ({ structural, serves }) => structural && !serves);
  };
  const byUse: OwnerRule = (id) => {
    const slots = bySlots(id);
    return slots.length > 0 ? slots : sources(id, (edge) => isMention(edge) && !edge.serves);
  };
  /** A resource that fills no slot is there for what it names, as an alarm is for its server. */
  const byNaming: OwnerRule = (id) => {
    if (bySlots(id).length > 0) return [];
    const named = edges.from(id).filter(({ to }) => cardOf(to) !== undefined);
    return (named.some(isMention) ? named.filter(isMention) : named).map(({ to }) => to);
  };

  const isOnNetwork = ({ id }: GraphNode): boolean =>
    edges.from(id).some((edge) => isMention(edge) && search.isNetwork(edge.to));
  giveCards(
    (node) =>
      search.needsCard(node) ||
      node.role === 'router' ||
      edges.to(node.id).some(({ serves, from }) => serves && edges.nodes.get(from)?.layoutRow === 'link') ||
      // An unknown type that is on a network is a device of its own, and so is a port or member that nothing owns.
      (['other', 'port', 'pool-member'].includes(node.role) &&
        isOnNetwork(node) &&
        bySlots(node.id).length === 0),
  );
  applyRule(byUse, LONGEST_CHAIN);
  applyRule(byNaming, 1);
  applyRule(byUse, LONGEST_CHAIN);
  // Shared resources own others too: a security group its rules, and a multipart config its parts.
  giveCards(({ id, role }) => role === 'security-group' || bySlots(id).length !== 1);
  applyRule(bySlots, LONGEST_CHAIN);
  return owners;
}
