import type { Graph, View } from '../hot/graph';
import {
  layOutTopology,
  loadDot,
  type Positions,
  placeNewcomers,
  type Routes,
  routeCables,
  routeEdges,
  type TopologyScene,
  tidy,
} from '../layout';

/** A graph together with its layout in one of the two views. */
export interface Diagram {
  readonly graph: Graph;
  readonly positions: Positions;
  /** The routes of the edges or, in the Topology view, of the cables. */
  readonly routes: Routes;
  /** Set only in the Topology view. */
  readonly topology?: TopologyScene | undefined;
}

/** Lays out a graph, keeping the `known` positions. With none, it runs Tidy, which may load Graphviz. */
export async function pictureOf(graph: Graph, view: View, known: Positions = {}): Promise<Diagram> {
  if (view === 'topology') {
    const { scene, positions } = layOutTopology(graph, known);
    return { graph, positions, routes: routeCables(scene), topology: scene };
  }
  const isFresh = graph.nodes.length > 0 && !graph.nodes.some(({ id }) => known[id]);
  const positions = isFresh ? tidy(graph, await loadDot()) : placeNewcomers(graph, known, new Set());
  return { graph, positions, routes: routeEdges(graph, positions) };
}
