import type { Graph, GraphNode } from '../hot/graph';

export interface NodeChanges {
  readonly newcomers: ReadonlySet<string>;
  /** Old id to new id. */
  readonly renamed: ReadonlyMap<string, string>;
}

/** Tells a renamed node from a new one: one name goes and one comes, in the same place and of the same type. */
export class RenameTracker {
  /**
   * The ids of nodes that have gone, by place. They are kept until a node appears, since a name may equal another
   * node's while it is being typed.
   */
  private departed = new Map<string, string>();

  compare(before: Graph, after: Graph, typed: boolean): NodeChanges {
    const gone = placesOnlyIn(before, after);
    if (gone.size > 0 || !typed) this.departed = typed ? gone : new Map();

    const newcomers = new Set<string>();
    const renamed = new Map<string, string>();
    const come = placesOnlyIn(after, before);
    for (const [place, id] of come) {
      const former = this.departed.get(place);
      if (former === undefined) newcomers.add(id);
      else renamed.set(former, id);
    }
    if (come.size > 0) this.departed = new Map();
    return { newcomers, renamed };
  }
}

function placesOnlyIn(graph: Graph, other: Graph): Map<string, string> {
  if (graph === other) return new Map();
  const shared = new Set(other.nodes.map(({ id }) => id));
  // A place is counted among nodes of the same role, so the other roles need not be gone through.
  const roles = new Set(graph.nodes.filter(({ id }) => !shared.has(id)).map(({ role }) => role));
  const counts = new Map<string, number>();
  const placeOf = ({ nature, role, type }: GraphNode): string => {
    const sort = `${nature} ${role} ${type}`;
    counts.set(sort, (counts.get(sort) ?? 0) + 1);
    return `${sort} ${counts.get(sort)}`;
  };
  return new Map(
    graph.nodes
      .filter(({ role }) => roles.has(role))
      .map((node) => [placeOf(node), node.id] as const)
      .filter(([, id]) => !shared.has(id)),
  );
}
