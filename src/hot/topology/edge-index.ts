import type { GraphEdge, GraphNode } from '../graph';
import { groupBy } from '../model';

/** The written edges by their ends. The waits that Heat adds say nothing of what belongs where, and are left out. */
export class EdgeIndex {
  private readonly outgoing: ReadonlyMap<string, GraphEdge[]>;
  private readonly incoming: ReadonlyMap<string, GraphEdge[]>;

  constructor(
    readonly nodes: ReadonlyMap<string, GraphNode>,
    edges: readonly GraphEdge[],
  ) {
    const written = edges.filter(({ kind }) => kind !== 'implicit');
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
