import type { GraphEdge } from '../../hot/graph';
import { groupBy, oncePer } from '../../hot/model';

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
  const arriving = groupBy(edges, (edge) => keysOf(edge).to);
  const leaving = groupBy(edges, (edge) => keysOf(edge).from);
  const numbers = new Map<string, number>();
  return new Map(
    edges.map((edge) => {
      const { from, to } = keysOf(edge);
      const spreads = (leaving.get(from)?.length ?? 0) > (arriving.get(to)?.length ?? 0) + 1;
      const key = spreads ? from : to;
      const number = numbers.get(key) ?? numbers.size + 1;
      numbers.set(key, number);
      return [edge, { key, number, spreads }];
    }),
  );
}

/** Those of the two bundles that an edge could join. */
const keysOf = oncePer(
  ({ from, to, kind, structural, active, hue }: GraphEdge): Record<'from' | 'to', string> => {
    const look = [kind, structural, active, hue].join('\n');
    return { from: `from\n${from}\n${look}`, to: `to\n${to}\n${look}` };
  },
);
