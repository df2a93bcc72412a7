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

/** A graph as one of the two views lays it out. */
export interface Picture {
  readonly graph: Graph;
  readonly positions: Positions;
  /** Of the edges, or in the Topology view of the cables. */
  readonly routes: Routes;
  /** Set in the Topology view. */
  readonly topology?: TopologyScene | undefined;
}

/** Nodes keep the places that are `known`. With none, it is laid out as Tidy would, which may load Graphviz. */
export async function pictureOf(graph: Graph, view: View, known: Positions = {}): Promise<Picture> {
  if (view === 'topology') {
    const { scene, positions } = layOutTopology(graph, known);
    return { graph, positions, routes: routeCables(scene), topology: scene };
  }
  const isFresh = graph.nodes.length > 0 && !graph.nodes.some(({ id }) => known[id]);
  const positions = isFresh ? tidy(graph, await loadDot()) : placeNewcomers(graph, known, new Set());
  return { graph, positions, routes: routeEdges(graph, positions) };
}
