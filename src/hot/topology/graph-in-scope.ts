/** Gives one template's graph the ids that it has in the picture of the whole stack. */
import { edgeId, type Graph, type GraphEdge, type GraphNode, type NodeOrigin } from '../graph';
import { lastPer } from '../model';
import type { Path } from '../syntax';
import { scopedId, TOP_SCOPE } from './scopes';

interface GraphInScope {
  /** By the id in the template's own graph. Subnets are nodes of their own here. */
  readonly nodes: ReadonlyMap<string, GraphNode>;
  /** The node that stands for each folded copy, by the copy's id in the template's own graph. */
  readonly firstCopies: ReadonlyMap<string, GraphNode>;
  /** `outputPath` is where an edge to a nested template is written. */
  readonly edges: readonly { readonly edge: GraphEdge; readonly outputPath: Path | undefined }[];
}

/**
 * `inlineCaller` is set for a template that is given as text. An unchanged graph gives the same objects as before,
 * so that two pictures are compared quickly.
 */
export const graphInScope = lastPer(
  (graph: Graph, scope: string, inlineCaller: NodeOrigin | undefined): GraphInScope => {
    const isTop = scope === TOP_SCOPE;
    const [nodes, firstCopies] = [new Map<string, GraphNode>(), new Map<string, GraphNode>()];
    const holderIds = new Set<string>();
    for (const written of graph.nodes.flatMap((node) => [node, ...node.subnets])) {
      if (written.file !== undefined) holderIds.add(written.id);
      // Only the top template shows what a condition turns off, since that is what its author looks for there.
      if (!isTop && (!written.enabled || written.nature === 'stand-in')) continue;
      const node = isTop ? withoutSubnets(written) : scopedNode(written, scope, inlineCaller);
      nodes.set(written.id, node);
      for (const copy of written.copies ?? []) firstCopies.set(copy.id, node);
    }
    const edges = graph.edges.map((edge) => ({
      edge: isTop ? edge : scopedEdge(edge, scope, inlineCaller !== undefined),
      outputPath: holderIds.has(edge.to) ? edge.paths[0] : undefined,
    }));
    return { nodes, firstCopies, edges };
  },
);

/** Returns an edge of `graphInScope` with another end. */
export const redirectedEdge = lastPer((edge: GraphEdge, to: string, isInline: boolean): GraphEdge => {
  const origin = isInline && edge.origin && { origin: { ...edge.origin, id: edgeId(edge.from, to) } };
  return { ...edge, ...origin, to };
});

function withoutSubnets(node: GraphNode): GraphNode {
  return node.subnets.length > 0 ? { ...node, subnets: [] } : node;
}

function scopedNode(node: GraphNode, scope: string, inlineCaller: NodeOrigin | undefined): GraphNode {
  return {
    ...node,
    id: scopedId(scope, node.id),
    origin: inlineCaller ?? { scope, id: node.id },
    copies: node.copies?.map((copy) => scopedNode(copy, scope, inlineCaller)),
    subnets: [],
  };
}

function scopedEdge(edge: GraphEdge, scope: string, isInline: boolean): GraphEdge {
  const [from, to] = [scopedId(scope, edge.from), scopedId(scope, edge.to)];
  const origin = { scope, id: isInline ? edgeId(from, to) : edge.id };
  return { ...edge, id: scopedId(scope, edge.id), origin, from, to };
}
