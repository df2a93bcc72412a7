import type { Graph, GraphEdge, GraphNode } from '../hot/graph';
import { LAYOUT_ROWS } from '../hot/kinds';

/** A graph edge with what layout needs to know: which end goes above, and how hard the edge pulls. */
export interface LayoutEdge {
  readonly upper: string;
  readonly lower: string;
  /** Whether the two ends are best placed side by side. */
  readonly sameRow: boolean;
  readonly weight: number;
  readonly edge: GraphEdge;
}

export function layoutEdgesOf({ nodes, edges }: Graph): LayoutEdge[] {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  return edges
    .filter(({ kind }) => kind !== 'implicit')
    .map((edge) => {
      const rowDifference = layoutRowOf(byId.get(edge.from)) - layoutRowOf(byId.get(edge.to));
      // If the rows are equal or unknown, the dependency goes above the node that depends on it.
      const [upper, lower] = rowDifference < 0 ? [edge.from, edge.to] : [edge.to, edge.from];
      const weight = edge.kind === 'attachment' ? 8 : edge.structural ? 4 : 1;
      return { upper, lower, sameRow: rowDifference === 0 && edge.kind === 'attachment', weight, edge };
    });
}

function layoutRowOf(node: GraphNode | undefined): number {
  return node?.layoutRow === undefined ? Number.NaN : LAYOUT_ROWS.indexOf(node.layoutRow);
}
