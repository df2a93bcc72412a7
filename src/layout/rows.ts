import { groupBy } from '../hot/model';
import { type Cluster, clusterOf, translatedBoxes } from './cluster';
import type { Dot } from './dot';
import { centreOf, GRID, mean, snap } from './geometry';
import type { LayoutEdge } from './layout-edges';

export interface Spacing {
  readonly columnGap: number;
  /** The smallest gap between rows. The gap grows with the number of wires that have to run along it. */
  readonly rowGap: number;
  /** A row wider than this is wrapped. */
  readonly maxWidth: number;
  /** Whether clusters that are joined only by non-structural references may share a row. */
  readonly flat: boolean;
}

/** A cluster with its current place in the rows. */
interface RowItem {
  readonly cluster: Cluster;
  /** The x of the cluster's origin. */
  x: number;
  row: number;
}

/** An edge between two clusters. `upperX` and `lowerX` are where it meets each, from that one's origin. */
interface ClusterEdge {
  readonly upper: RowItem;
  readonly lower: RowItem;
  readonly upperX: number;
  readonly lowerX: number;
  readonly link: LayoutEdge;
}

const ALIGNING_SWEEPS = 12;
const UNTANGLING_ROUNDS = 4;

/** Arranges clusters in rows. Graphviz chooses the rows and their order; we wrap, align and space them. */
export function arrangeInRows(
  clusters: readonly Cluster[],
  links: readonly LayoutEdge[],
  dot: Dot,
  spacing: Spacing,
): Cluster {
  const [only, second] = clusters;
  if (only && !second) return only;
  const items = clusters.map((cluster): RowItem => ({ cluster, x: 0, row: 0 }));
  const clusterEdges = edgesBetween(items, links);
  const rows = assignRows(items, clusterEdges, dot, spacing).flatMap((row) => wrap(row, spacing));
  rows.forEach((row, index) => {
    for (const item of row) item.row = index;
  });
  align(rows, clusterEdges, spacing);
  untangle(rows, clusterEdges, spacing);
  return stackRows(rows, clusterEdges, spacing);
}

function edgesBetween(items: readonly RowItem[], links: readonly LayoutEdge[]): ClusterEdge[] {
  const places = new Map(
    items.flatMap((item) =>
      Array.from(
        item.cluster.boxes,
        ([id, box]) => [id, { item, x: item.cluster.hasSpine ? 0 : centreOf(box).x }] as const,
      ),
    ),
  );
  return links.flatMap((link) => {
    const [upper, lower] = [places.get(link.upper), places.get(link.lower)];
    return upper && lower && upper.item !== lower.item
      ? [{ upper: upper.item, lower: lower.item, upperX: upper.x, lowerX: lower.x, link }]
      : [];
  });
}

function assignRows(
  items: readonly RowItem[],
  clusterEdges: readonly ClusterEdge[],
  dot: Dot,
  { columnGap, flat }: Spacing,
): RowItem[][] {
  const numbers = new Map(items.map((item, index) => [item, index]));
  const edges = clusterEdges.map(({ upper, lower, link }) => ({
    upper: numbers.get(upper) ?? 0,
    lower: numbers.get(lower) ?? 0,
    // Two servers that only refer to each other may stay in the same row.
    sameRow:
      link.sameRow ||
      (!link.edge.structural && (flat || (upper.cluster.boxes.size > 1 && lower.cluster.boxes.size > 1))),
    weight: link.weight,
  }));
  const centres = dot(
    items.map(({ cluster }) => cluster.bounds.width),
    edges,
    columnGap,
  );
  items.forEach((item, index) => {
    item.x = (centres[index]?.x ?? 0) - centreOf(item.cluster.bounds).x;
    item.row = Math.round(centres[index]?.y ?? 0);
  });
  const rows = [...groupBy(items, ({ row }) => row)].sort(([a], [b]) => a - b);
  return rows.map(([, row]) => row.sort((a, b) => leftEdge(a) - leftEdge(b)));
}

function wrap(row: readonly RowItem[], { columnGap, maxWidth }: Spacing): RowItem[][] {
  const total = row.reduce((sum, { cluster }) => sum + cluster.bounds.width + columnGap, -columnGap);
  const count = Math.min(row.length, Math.ceil(total / maxWidth));
  let filled = 0;
  const lines = groupBy(
    row.map((item) => {
      const middle = filled + item.cluster.bounds.width / 2;
      filled += item.cluster.bounds.width + columnGap;
      return { item, line: Math.floor((middle / total) * count) };
    }),
    ({ line }) => line,
  );
  return Array.from(lines.values(), (line) => line.map(({ item }) => item));
}

/** Slides each cluster towards those that it is wired to, as far as its neighbours in the row allow. */
function align(
  rows: readonly RowItem[][],
  clusterEdges: readonly ClusterEdge[],
  { columnGap }: Spacing,
): void {
  const pulls = groupBy(
    clusterEdges.flatMap(({ upper, lower, upperX, lowerX, link: { weight } }) =>
      upper.row === lower.row
        ? [
            { item: upper, other: lower, shift: 0, weight: 0.1 },
            { item: lower, other: upper, shift: 0, weight: 0.1 },
          ]
        : [
            { item: upper, other: lower, shift: lowerX - upperX, weight },
            // A cluster pulled equally both ways should line up with the one above, not sit halfway.
            { item: lower, other: upper, shift: upperX - lowerX, weight: weight * 1.01 },
          ],
    ),
    ({ item }) => item,
  );
  for (const row of rows)
    moveTowardsTargets(
      row,
      row.map(() => ({ x: 0, weight: 1 })),
      columnGap,
    );

  for (let sweep = 0; sweep < ALIGNING_SWEEPS; sweep++) {
    for (const row of sweep % 2 === 0 ? rows.toReversed() : rows) {
      const targets = row.map((item) =>
        weightedMedian(
          (pulls.get(item) ?? []).map(({ other, shift, weight }) => ({ x: other.x + shift, weight })),
          item.x,
        ),
      );
      moveTowardsTargets(row, targets, columnGap);
    }
  }
}

/**
 * Swaps neighbours in a row for as long as that uncrosses their wires. Graphviz cannot get this order right,
 * because it knows neither where a wire meets a cluster nor that rows get wrapped.
 */
function untangle(rows: readonly RowItem[][], clusterEdges: readonly ClusterEdge[], spacing: Spacing): void {
  const farEnds = groupBy(
    clusterEdges.flatMap(({ upper, lower, upperX, lowerX }) => [
      { item: upper, other: lower, x: lowerX },
      { item: lower, other: upper, x: upperX },
    ]),
    ({ item }) => item,
  );
  const crossings = (left: RowItem, right: RowItem): number => {
    let count = 0;
    for (const a of farEnds.get(left) ?? [])
      for (const b of farEnds.get(right) ?? []) {
        const side = Math.sign(a.other.row - left.row);
        if (side !== 0 && side === Math.sign(b.other.row - right.row) && a.other.x + a.x > b.other.x + b.x)
          count++;
      }
    return count;
  };
  for (let round = 0, swapped = true; swapped && round < UNTANGLING_ROUNDS; round++) {
    swapped = false;
    for (const row of rows) {
      const places = row.map((item) => item.x);
      for (let index = 1; index < row.length; index++)
        for (let at = index; at > 0; at--) {
          const [left, right] = [row[at - 1], row[at]];
          if (!left || !right || crossings(right, left) >= crossings(left, right)) break;
          [row[at - 1], row[at], swapped] = [right, left, true];
        }
      moveTowardsTargets(
        row,
        places.map((x) => ({ x, weight: 1 })),
        spacing.columnGap,
      );
    }
    if (swapped) align(rows, clusterEdges, spacing);
  }
}

/** An x at which a cluster would like to be, and how much that matters. */
interface TargetX {
  readonly x: number;
  readonly weight: number;
}

/** The median, unlike the mean, usually equals one of the targets, which makes that wire straight. */
function weightedMedian(targets: readonly TargetX[], fallback: number): TargetX {
  const sorted = targets.toSorted((a, b) => a.x - b.x);
  const total = sorted.reduce((sum, { weight }) => sum + weight, 0);
  let seen = 0;
  for (const [index, { x, weight }] of sorted.entries()) {
    seen += weight;
    if (seen * 2 > total + 1e-6) return { x, weight: total };
    if (seen * 2 > total - 1e-6) return { x: mean([x, sorted[index + 1]?.x ?? x]), weight: total };
  }
  return { x: fallback, weight: 0.01 };
}

/** Moves each cluster as near to its target as the row's order allows. Colliding clusters move as one run. */
function moveTowardsTargets(row: readonly RowItem[], targets: readonly TargetX[], gap: number): void {
  let packed = 0;
  const offsets = row.map(({ cluster: { bounds } }) => {
    const offset = Math.ceil((packed - bounds.x) / GRID) * GRID;
    packed = offset + bounds.x + bounds.width + gap;
    return offset;
  });
  const runs: { targets: TargetX[]; x: number }[] = [];
  targets.forEach(({ x, weight }, index) => {
    let run = { targets: [{ x: x - (offsets[index] ?? 0), weight }], x: x - (offsets[index] ?? 0) };
    for (let before = runs.at(-1); before && before.x >= run.x; before = runs.at(-1)) {
      const joined = [...before.targets, ...run.targets];
      run = { targets: joined, x: weightedMedian(joined, run.x).x };
      runs.pop();
    }
    runs.push(run);
  });
  const starts = runs.flatMap((run) => run.targets.map(() => snap(run.x)));
  row.forEach((item, index) => {
    item.x = (starts[index] ?? 0) + (offsets[index] ?? 0);
  });
}

function stackRows(
  rows: readonly RowItem[][],
  clusterEdges: readonly ClusterEdge[],
  { rowGap }: Spacing,
): Cluster {
  let top = 0;
  return clusterOf(
    rows.flatMap((row, index) => {
      const y = Math.ceil((top - Math.min(...row.map(({ cluster }) => cluster.bounds.y))) / GRID) * GRID;
      const bottom = Math.max(...row.map(({ cluster: { bounds } }) => y + bounds.y + bounds.height));
      top = bottom + rowGap + GRID * tracksBelow(index, clusterEdges);
      return row.flatMap(({ cluster, x }) => translatedBoxes(cluster, { x, y }));
    }),
  );
}

/** Counts the wires that run side by side in the gap below a row. Wires to the same node share one track. */
function tracksBelow(row: number, clusterEdges: readonly ClusterEdge[]): number {
  const turning = clusterEdges.filter(
    ({ upper, lower }) =>
      Math.max(upper.row, lower.row) === row + 1 || (upper.row === row && lower.row > row),
  );
  const spans = Array.from(groupBy(turning, ({ link }) => link.edge.to).values(), (group) => {
    const xs = group.flatMap(({ upper, lower, upperX, lowerX }) => [upper.x + upperX, lower.x + lowerX]);
    return { from: Math.min(...xs), to: Math.max(...xs) };
  }).filter(({ from, to }) => to - from > GRID);
  return Math.max(
    0,
    ...spans.map(({ from }) => spans.filter((span) => span.from <= from && from <= span.to).length),
  );
}

function leftEdge({ x, cluster }: RowItem): number {
  return x + cluster.bounds.x;
}
