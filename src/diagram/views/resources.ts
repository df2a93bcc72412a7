import { deepEqual } from 'fast-equals';
import { type Graph, type GraphEdge, type GraphNode, withCarried } from '../../hot/graph';
import { lastPer } from '../../hot/model';
import { topScope } from '../../hot/topology';
import {
  boxOf,
  type Dot,
  loadDot,
  type Position,
  type Positions,
  placeBeside,
  placeNewNodes,
  Rerouter,
  routeEdges,
  routingInputOf,
  tidy,
} from '../../layout';
import { captionOf, type KeyOf, shaped } from '../mermaid';
import { drawNode } from '../nodes';
import type {
  Anchor,
  ContentChange,
  Frame,
  Frames,
  LiveLayout,
  ViewContent,
  ViewDefinition,
  ViewLayout,
} from './view';

/** For more new nodes than this, finding each a free spot is slower than Tidy, and gives a worse picture. */
const MOST_NEWCOMERS = 40;

export const resourcesView: ViewDefinition<'resources'> = {
  label: 'Resources',
  description: 'The file on show, with a card for each resource',
  drawsWholeStack: false,
  hasFilter: false,
  placesFreely: true,
  positionKey: (id) => id,
  content: ({ file, graph }) => ({
    view: 'resources',
    graph,
    scopes: [topScope(file)],
    aliases: {},
    omissions: [],
    scene: undefined,
  }),
  async layOut({ graph }, known) {
    const isFresh = graph.nodes.length > 0 && !graph.nodes.some(({ id }) => known[id]);
    const positions = isFresh ? tidy(graph, await loadDot()) : placeNewNodes(graph, known, new Set());
    return { positions, routes: routeEdges(graph, positions), scene: undefined, hiddenCount: 0 };
  },
  createLiveLayout: () => new LiveResourcesLayout(),
  frames: ({ graph, positions }) => framesOfGraph(graph, positions),
  svg: ({ graph, positions }, palette) => ({
    figures: new Map(
      graph.nodes.map((node) => {
        const box = boxOf(node, positions[node.id] ?? { x: 0, y: 0 });
        return [node.id, { box, content: drawNode(node, box, palette) }];
      }),
    ),
    edges: graph.edges.filter(({ kind }) => kind !== 'implicit'),
  }),
  mermaid: ({ graph }) => ({ nodes: graph.nodes, statements: (keyOf) => graphStatements(graph, keyOf) }),
};

class LiveResourcesLayout implements LiveLayout<'resources'> {
  private dot: Promise<Dot> | undefined;
  private readonly wires = new Rerouter();
  private last: { readonly graph: Graph; readonly layout: ViewLayout<'resources'> } | undefined;

  async update({
    content: { graph },
    positions: known,
    newcomers,
    continues,
  }: ContentChange<'resources'>): Promise<ViewLayout<'resources'>> {
    const positions = await this.place(graph, known, newcomers);
    const { last } = this;
    if (continues && last?.graph === graph && deepEqual(last.layout.positions, positions)) return last.layout;
    const routes = this.wires.route(routingInputOf(graph, positions));
    this.last = { graph, layout: { positions, routes, scene: undefined, hiddenCount: 0 } };
    return this.last.layout;
  }

  async tidy({ graph }: Pick<ViewContent, 'graph'>): Promise<Positions> {
    if (graph.nodes.length === 0) return {};
    this.dot ??= loadDot();
    return tidy(graph, await this.dot);
  }

  private async place(graph: Graph, known: Positions, newcomers: ReadonlySet<string>): Promise<Positions> {
    const nodes = graph.nodes.filter(({ id }) => !known[id]);
    if (nodes.length < graph.nodes.length && nodes.length <= MOST_NEWCOMERS)
      return placeNewNodes(graph, known, newcomers);
    const edges = graph.edges.filter(({ from, to }) => !known[from] && !known[to]);
    return placeBeside(graph, known, await this.tidy({ graph: { nodes, edges } }));
  }
}

const framesOfGraph = lastPer(({ nodes }: Graph, positions: Positions): Frames => {
  const frames = new Map<string, Frame>();
  const anchors = new Map<string, Anchor>();
  for (const node of nodes) {
    const anchor = anchorOf(node, positions[node.id]);
    frames.set(node.id, anchor.frame);
    for (const { id } of withCarried(node)) anchors.set(id, anchor);
  }
  return { frames, anchors };
});

const anchorOf = lastPer((node: GraphNode, position: Position | undefined): Anchor => {
  const box = boxOf(node, position ?? { x: 0, y: 0 });
  return { frame: { id: node.id, name: node.name, key: node.id, box }, box };
});

const LINKS: Readonly<Partial<Record<GraphEdge['kind'], string>>> = {
  attachment: '===',
  reference: '-->',
  depends: '-.->',
};

function graphStatements({ nodes, edges }: Graph, keyOf: KeyOf): string[] {
  return [
    ...nodes.map((node) => keyOf(node.id) + shaped(node.shape, captionOf(node))),
    ...edges.flatMap(({ from, to, kind }) =>
      LINKS[kind] ? `${keyOf(from)} ${LINKS[kind]} ${keyOf(to)}` : [],
    ),
  ];
}
