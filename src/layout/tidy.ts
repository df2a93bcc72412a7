import type { Graph } from '../hot/graph';
import { groupBy } from '../hot/model';
import { type Cluster, clusterOf, translatedBoxes } from './cluster';
import { clustersWithCombs } from './combs';
import type { Dot } from './dot';
import { centreOf, type Positions, snap } from './geometry';
import { type LayoutEdge, layoutEdgesOf } from './layout-edges';
import { arrangeInRows } from './rows';
import { sizeOf } from './sizes';
import { stretchBar } from './stretch';
import { findUnits } from './units';

const COMPONENT_GAP = 60;
/** The approximate size of the canvas beside the editor, at 100% zoom. */
const VIEWPORT = { width: 820, height: 740 };
/** Up to this many nodes, several arrangements are tried. */
const MAX_NODES_FOR_RETRIES = 120;

/** The maximum row width of the whole drawing and of one server's unit, as multiples of `squareSide`. */
interface TidyStyle {
  readonly width: number;
  readonly unitWidth: number;
  readonly flat: boolean;
}

const USUAL_STYLE: TidyStyle = { width: 1.7, unitWidth: 1.2, flat: false };
const OTHER_STYLES: readonly TidyStyle[] = [
  { width: 1.25, unitWidth: 0.7, flat: false },
  { width: 1.25, unitWidth: 1.2, flat: false },
  { width: 2.4, unitWidth: 0.7, flat: false },
  { width: 2.4, unitWidth: 2, flat: false },
  { width: 1.7, unitWidth: 1.2, flat: true },
];

/** Computes a position for every node from scratch, as the Tidy command does. */
export function tidy(graph: Graph, dot: Dot): Positions {
  const links = layoutEdgesOf(graph);
  const leaders = findUnits(graph);
  const units = Array.from(
    groupBy(graph.nodes, ({ id }) => leaders.get(id) ?? id),
    ([leader, members]) => ({ leader, clusters: clustersWithCombs(members, links) }),
  );
  const side = squareSide(graph);
  const arrange = ({ width, unitWidth, flat }: TidyStyle): Cluster => {
    const unitSpacing = { columnGap: 30, rowGap: 36, maxWidth: side * unitWidth, flat: false };
    const clusters = units.map((unit) =>
      centredOn(unit.leader, arrangeInRows(unit.clusters, links, dot, unitSpacing)),
    );
    const spacing = { columnGap: 50, rowGap: 40, maxWidth: side * width, flat };
    return packComponents(
      connectedComponents(clusters, links).map((component) => arrangeInRows(component, links, dot, spacing)),
      spacing.maxWidth,
    );
  };

  let best = arrange(USUAL_STYLE);
  const mayImprove = graph.nodes.length <= MAX_NODES_FOR_RETRIES && shrinkFactor(best) > 1.15;
  for (const other of mayImprove ? OTHER_STYLES.map(arrange) : [])
    if (layoutCost(other, links) < layoutCost(best, links)) best = other;

  const boxes = new Map(best.boxes);
  const bars = new Set(graph.nodes.filter(({ shape }) => shape === 'bar').map(({ id }) => id));
  for (const id of bars) stretchBar(id, boxes, links);
  return Object.fromEntries(
    Array.from(boxes, ([id, { x, y, width }]) => [id, bars.has(id) ? { x, y, width } : { x, y }]),
  );
}

/** Returns the side of a square that would hold all the nodes, with space around each. */
function squareSide({ nodes }: Graph): number {
  const area = nodes.map(sizeOf).reduce((sum, { width, height }) => sum + (width + 40) * (height + 70), 0);
  return Math.max(750, Math.sqrt(area));
}

/** Returns the factor by which a drawing must shrink to fit the viewport. */
function shrinkFactor({ bounds }: Cluster): number {
  return Math.max(1, bounds.width / VIEWPORT.width, bounds.height / VIEWPORT.height);
}

/** A lower cost is better. A drawing is hard to read when it must shrink to fit or has long wires. */
function layoutCost(cluster: Cluster, links: readonly LayoutEdge[]): number {
  const length = links.reduce((sum, { upper, lower, weight }) => {
    const [a, b] = [cluster.boxes.get(upper), cluster.boxes.get(lower)].map((box) => box && centreOf(box));
    return a && b ? sum + Math.sqrt(weight) * (Math.abs(a.x - b.x) + Math.abs(a.y - b.y)) : sum;
  }, 1);
  return shrinkFactor(cluster) * length ** 0.8;
}

/** Moves a unit's server to the origin, so that the servers of one row line up. */
function centredOn(id: string, cluster: Cluster): Cluster {
  const { x, y } = centreOf(cluster.boxes.get(id) ?? cluster.bounds);
  return clusterOf(translatedBoxes(cluster, { x: -x, y: -y }));
}

/** Groups clusters into the connected components of the graph. */
function connectedComponents(clusters: readonly Cluster[], links: readonly LayoutEdge[]): Cluster[][] {
  const clusterByNode = new Map(
    clusters.flatMap((cluster) => Array.from(cluster.boxes.keys(), (id) => [id, cluster] as const)),
  );
  const parents = new Map<Cluster | undefined, Cluster | undefined>();
  const rootOf = (cluster: Cluster | undefined): Cluster | undefined => {
    let root = cluster;
    while (parents.has(root)) root = parents.get(root);
    return root;
  };
  for (const { upper, lower } of links) {
    const [a, b] = [rootOf(clusterByNode.get(upper)), rootOf(clusterByNode.get(lower))];
    if (a !== b) parents.set(b, a);
  }
  return [...groupBy(clusters, rootOf).values()];
}

/** Lays out connected components like words on a page, the largest first. */
function packComponents(components: readonly Cluster[], maxWidth: number): Cluster {
  const sorted = components.toSorted((a, b) => b.boxes.size - a.boxes.size);
  const area = components.reduce(
    (sum, { bounds }) => sum + (bounds.width + COMPONENT_GAP) * (bounds.height + COMPONENT_GAP),
    0,
  );
  const width = Math.max(
    sorted[0]?.bounds.width ?? 0,
    Math.min(maxWidth, Math.max(560, Math.sqrt(area) * 1.4)),
  );
  let [x, y, bottom] = [0, 0, 0];
  return clusterOf(
    sorted.flatMap((component) => {
      const { bounds } = component;
      if (x > 0 && x + bounds.width > width) [x, y] = [0, bottom + COMPONENT_GAP];
      const boxes = translatedBoxes(component, { x: snap(x - bounds.x), y: snap(y - bounds.y) });
      x += bounds.width + COMPONENT_GAP;
      bottom = Math.max(bottom, y + bounds.height);
      return boxes;
    }),
  );
}
