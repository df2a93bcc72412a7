import type { GraphEdge, GraphNode } from '../graph';
import type { Wiring } from './wiring';

/** A chain of belongings is followed this far, which keeps the work linear. What lies beyond gets a card. */
const LONGEST_CHAIN = 6;

/** Picks the nodes that a node may belong to. It belongs to the first, if all are on one card. */
type Rule = (id: string) => readonly string[];

/**
 * What each row hangs from: a port from its server, a config from its deployment. A node that is
 * neither a network nor in the result heads a card.
 */
export function findOwners(wiring: Wiring, networks: ReadonlyMap<string, GraphNode>): Map<string, string> {
  const owners = new Map<string, string>();
  const heads = new Map<string, string>();
  let waiting = [...wiring.nodes.values()].filter(({ id }) => !networks.has(id));

  const promote = (isHead: (node: GraphNode) => boolean): void => {
    for (const { id } of waiting.filter(isHead)) heads.set(id, id);
    waiting = waiting.filter(({ id }) => !heads.has(id));
  };
  const adopt = (rule: Rule, rounds: number): void => {
    for (let round = 0, found = true; found && round < rounds; round++) {
      const adopted: { id: string; owner: string; head: string }[] = [];
      for (const { id, role } of waiting) {
        const candidates = role === 'security-group' ? [] : rule(id);
        const owner = candidates[0];
        const head = owner === undefined ? undefined : heads.get(owner);
        const isAgreed = head !== undefined && candidates.every((other) => heads.get(other) === head);
        if (owner !== undefined && isAgreed) adopted.push({ id, owner, head });
      }
      for (const { id, owner, head } of adopted) {
        owners.set(id, owner);
        heads.set(id, head);
      }
      waiting = waiting.filter(({ id }) => !heads.has(id));
      found = adopted.length > 0;
    }
  };

  const isMention = ({ kind }: GraphEdge): boolean => kind !== 'depends';
  const sources = (id: string, counts: (edge: GraphEdge) => boolean): string[] =>
    wiring
      .to(id)
      .filter(counts)
      .map(({ from }) => from);
  const bySlots: Rule = (id) => {
    const isLink = wiring.nodes.get(id)?.role.startsWith('router-');
    const served = wiring
      .from(id)
      .filter(
        ({ serves, structural, to }) =>
          serves || (isLink && structural && wiring.nodes.get(to)?.role === 'router'),
      );
    if (served.length > 0) return served.map(({ to }) => to);
    // What serves it, as a floating IP does a port, follows it and has no say in where it goes.
    return sources(id, ({ structural, serves }) => structural && !serves);
  };
  const byUse: Rule = (id) => {
    const slots = bySlots(id);
    return slots.length > 0 ? slots : sources(id, (edge) => isMention(edge) && !edge.serves);
  };
  /** What fills no slot is there for what it names: a pool member or an alarm for its server. */
  const byNaming: Rule = (id) => {
    if (bySlots(id).length > 0) return [];
    const named = wiring.from(id).filter(({ to }) => heads.has(to));
    return (named.some(isMention) ? named.filter(isMention) : named).map(({ to }) => to);
  };

  const isOnNetwork = ({ id }: GraphNode): boolean =>
    wiring.from(id).some((edge) => isMention(edge) && networks.has(edge.to));
  promote(
    (node) =>
      node.tier === 'host' ||
      node.role === 'router' ||
      wiring.to(node.id).some(({ serves, from }) => serves && wiring.nodes.get(from)?.tier === 'link') ||
      // A load balancer or a nested server is a device of its own, and so is a port that no server has.
      (['nested', 'other', 'port'].includes(node.role) && isOnNetwork(node) && bySlots(node.id).length === 0),
  );
  adopt(byUse, LONGEST_CHAIN);
  adopt(byNaming, 1);
  adopt(byUse, LONGEST_CHAIN);
  // Shared things have belongings too: a security group its rules, a multipart its parts.
  promote(({ id, role }) => role === 'security-group' || bySlots(id).length !== 1);
  adopt(bySlots, LONGEST_CHAIN);
  return owners;
}
