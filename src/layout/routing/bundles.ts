import type { GraphEdge } from '../../hot/graph';
import { groupBy, oncePer } from '../../hot/model';

/** Wires with different labels never run together, since a label on their trunk could belong to either. */
export type LabelledEdge = GraphEdge & { readonly label?: string };

export interface Bundle {
  /** Identifies the bundle from one drawing to the next, which `number` does not. */
  readonly key: string;
  /** Counts from 1, since the router uses 0 for "no bundle". */
  readonly number: number;
  /** Whether the wires share their start. Otherwise they share their end. */
  readonly sharesStart: boolean;
}

/**
 * Groups wires that look alike and share an end, so that they may run together as a trunk with branches. A
 * wire joins the bundle of only one of its ends; otherwise a trunk would seem to connect nodes that are not
 * connected.
 */
export function bundlesOf(edges: readonly LabelledEdge[]): Map<GraphEdge, Bundle> {
  const arriving = groupBy(edges, (edge) => keysOf(edge).to);
  const leaving = groupBy(edges, (edge) => keysOf(edge).from);
  const numbers = new Map<string, number>();
  return new Map(
    edges.map((edge) => {
      const { from, to } = keysOf(edge);
      const sharesStart = (leaving.get(from)?.length ?? 0) > (arriving.get(to)?.length ?? 0) + 1;
      const key = sharesStart ? from : to;
      const number = numbers.get(key) ?? numbers.size + 1;
      numbers.set(key, number);
      return [edge, { key, number, sharesStart }];
    }),
  );
}

/** Returns the keys of the two bundles that an edge could join, one for each end. */
const keysOf = oncePer(
  ({ from, to, kind, structural, active, hue, label }: LabelledEdge): Record<'from' | 'to', string> => {
    const look = [kind, structural, active, hue, label].join('\n');
    return { from: `from\n${from}\n${look}`, to: `to\n${to}\n${look}` };
  },
);
