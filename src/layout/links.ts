import type { Graph, GraphEdge, GraphNode } from '../hot/graph';
import { TIERS } from '../hot/kinds/kind';

/** An edge as layout sees it: which end goes above, and how much it matters. */
export interface Link {
  readonly upper: string;
  readonly lower: string;
  /** The two are best side by side. */
  readonly level: boolean;
  readonly weight: number;
  readonly edge: GraphEdge;
}

export function linksOf({ nodes, edges }: Graph): Link[] {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  return edges
    .filter(({ kind }) => kind !== 'implicit')
    .map((edge) => {
      const drop = tierOf(byId.get(edge.from)) - tierOf(byId.get(edge.to));
      // Between nodes that have no tier of their own, what is needed goes above what needs it.
      const [upper, lower] = drop < 0 ? [edge.from, edge.to] : [edge.to, edge.from];
      const weight = edge.kind === 'attachment' ? 8 : edge.structural ? 4 : 1;
      return { upper, lower, level: drop === 0 && edge.kind === 'attachment', weight, edge };
    });
}

function tierOf(node: GraphNode | undefined): number {
  return node?.tier === undefined ? Number.NaN : TIERS.indexOf(node.tier);
}
