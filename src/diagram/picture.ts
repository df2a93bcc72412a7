import type { Graph, View } from '../hot/graph';
import {
  layOutTopology,
  loadDot,
  type Positions,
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

/** Laid out afresh, as Tidy would. Only the Resources view loads Graphviz. */
export async function pictureOf(graph: Graph, view: View): Promise<Picture> {
  if (view === 'topology') {
    const { scene, positions } = layOutTopology(graph);
    return { graph, positions, routes: routeCables(scene), topology: scene };
  }
  const positions = graph.nodes.length > 0 ? tidy(graph, await loadDot()) : {};
  return { graph, positions, routes: routeEdges(graph, positions) };
}
