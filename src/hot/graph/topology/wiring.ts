import { groupBy } from '../../model';
import type { Graph, GraphEdge, GraphNode } from '../graph';

/** A graph's written edges, indexed. What Heat adds by itself says nothing of what belongs where. */
export class Wiring {
  readonly nodes: ReadonlyMap<string, GraphNode>;
  private readonly outgoing: ReadonlyMap<string, GraphEdge[]>;
  private readonly incoming: ReadonlyMap<string, GraphEdge[]>;

  constructor({ nodes, edges }: Graph) {
    const written = edges.filter(({ kind }) => kind !== 'implicit');
    this.nodes = new Map(nodes.map((node) => [node.id, node]));
    this.outgoing = groupBy(written, ({ from }) => from);
    this.incoming = groupBy(written, ({ to }) => to);
  }

  from(id: string): readonly GraphEdge[] {
    return this.outgoing.get(id) ?? [];
  }

  to(id: string): readonly GraphEdge[] {
    return this.incoming.get(id) ?? [];
  }
}
