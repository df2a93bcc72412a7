import { groupBy } from '../../model';
import type { GraphNode } from '../graph';
import type { Wiring } from './wiring';

/**
 * The network that each node is, or is a subnet of, by node id. Whatever a port or subnet is plugged
 * into counts as one, so a plug-in's network type gets a box and a colour too.
 */
export function findNetworks(wiring: Wiring): Map<string, GraphNode> {
  const nodes = [...wiring.nodes.values()];
  const takesCables = ({ id, role }: GraphNode): boolean =>
    (role === 'other' || role === 'nested') &&
    wiring
      .to(id)
      .some(
        ({ kind, from }) =>
          kind === 'attachment' && ['port', 'subnet'].includes(wiring.nodes.get(from)?.role ?? ''),
      );
  const wholes = new Set(
    nodes.filter((node) => node.role === 'network' || takesCables(node)).map(({ id }) => id),
  );
  const parentOf = ({ id }: GraphNode): string | undefined =>
    wiring.from(id).find(({ kind, to }) => kind === 'attachment' && wholes.has(to))?.to;
  const subnets = groupBy(
    nodes.filter(({ role }) => role === 'subnet'),
    parentOf,
  );

  let nextHue = nodes.filter(({ shape }) => shape === 'bar').length;
  const networks = new Map<string, GraphNode>();
  for (const node of nodes) {
    if (!wholes.has(node.id) && (node.role !== 'subnet' || parentOf(node) !== undefined)) continue;
    const own = subnets.get(node.id) ?? [];
    const network = { ...node, subnets: [...node.subnets, ...own], hue: node.hue ?? nextHue++ };
    for (const { id } of [node, ...own]) networks.set(id, network);
  }
  return networks;
}
