import type { GraphEdge } from '../../hot/graph';
import { groupBy } from '../../hot/model';

export interface Bundle {
  /** The same in every drawing that has this bundle. */
  readonly key: string;
  /** Counts from 1. */
  readonly number: number;
  /** Its wires share their start, not their end. */
  readonly spreads: boolean;
}

/**
 * Wires that look alike and share an end may run together, as a trunk with branches. Each joins the
 * bundle of just one of its ends, or a trunk would seem to connect things that it does not.
 */
export function bundlesOf(edges: readonly GraphEdge[]): Map<GraphEdge, Bundle> {
  const keyOf = (edge: GraphEdge, end: 'from' | 'to'): string =>
    [end, edge[end], edge.kind, edge.structural, edge.active, edge.hue].join('\n');
  const arriving = groupBy(edges, (edge) => keyOf(edge, 'to'));
  const leaving = groupBy(edges, (edge) => keyOf(edge, 'from'));
  const numbers = new Map<string, number>();
  return new Map(
    edges.map((edge) => {
      const spreads =
        (leaving.get(keyOf(edge, 'from'))?.length ?? 0) > (arriving.get(keyOf(edge, 'to'))?.length ?? 0) + 1;
      const key = keyOf(edge, spreads ? 'from' : 'to');
      const number = numbers.get(key) ?? numbers.size + 1;
      numbers.set(key, number);
      return [edge, { key, number, spreads }];
    }),
  );
}
