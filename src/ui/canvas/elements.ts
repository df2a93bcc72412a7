import { type Edge, type Node, Position } from '@xyflow/react';
import { deepEqual } from 'fast-equals';
import { type Graph, type GraphEdge, type GraphNode, resourceName, withCarried } from '../../hot/graph';
import { groupBy } from '../../hot/model';
import { type Diagnostic, SEVERITIES } from '../../hot/rules/rule';
import { type Box, boxOf, elbow, type Point, type Positions } from '../../layout';
import type { Selection } from '../../store';
import type { Drawing } from '../../worker';

export type CardNode = Node<{
  readonly node: GraphNode;
  /** Its own problems, and its subnets'. The worst is first. */
  readonly problems: readonly Pick<Diagnostic, 'severity' | 'message'>[];
  readonly selectedSubnets: readonly string[];
  /** While the order of creation is shown: the wave of the node, then those of its subnets. */
  readonly waves: readonly (number | undefined)[];
}>;
export type WireEdge = Edge<{ readonly edge: GraphEdge; readonly points: readonly Point[] }>;

export interface Scene {
  readonly drawing: Drawing;
  readonly positions: Positions;
  /** Corners of the nodes that are being dragged, by id. */
  readonly dragged: ReadonlyMap<string, Point>;
  readonly selection: Selection;
  /** Ids of what the selection is about. The rest is dimmed, unless there are none. */
  readonly subjects: ReadonlySet<string>;
  /** By node id. Empty unless the order of creation is shown. */
  readonly waves: ReadonlyMap<string, number>;
}

export interface Elements {
  readonly nodes: CardNode[];
  readonly edges: WireEdge[];
}

/** React Flow's nodes and edges. Those that are as before stay the same objects, so that they do not render. */
export function elementsFor(scene: Scene, before: Elements): Elements {
  const { drawing, positions, dragged, selection } = scene;
  const { graph } = drawing;
  const boxes = new Map<string, Box>();
  const moved = new Set<string>();
  for (const node of graph.nodes) {
    const drawn = drawing.positions[node.id] ?? { x: 0, y: 0 };
    const position = { ...(positions[node.id] ?? drawn), ...dragged.get(node.id) };
    boxes.set(node.id, boxOf(node, position));
    if (position.x !== drawn.x || position.y !== drawn.y) moved.add(node.id);
  }
  const related = relatedTo(graph, scene);
  const problems = problemsByResource(drawing);
  const selected = new Set([...selection.nodes, ...selection.edges]);
  const names = new Map(graph.nodes.map(({ id, name }) => [id, name]));

  const nodes = graph.nodes.flatMap((node): CardNode[] => {
    const box = boxes.get(node.id);
    if (!box) return [];
    const data = {
      node,
      problems: withCarried(node)
        .flatMap(({ id }) => problems.get(resourceName(id)) ?? [])
        .map(({ severity, message }) => ({ severity, message }))
        .sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity)),
      selectedSubnets: node.subnets.map(({ id }) => id).filter((id) => selected.has(id)),
      waves: [node, ...node.subnets].map(({ id }) => scene.waves.get(id)),
    };
    const className = related.has(node.id) ? 'related' : '';
    return [{ ...frameOf(node, box), data, className, selected: selected.has(node.id) }];
  });

  const edges = graph.edges.flatMap((edge): WireEdge[] => {
    const [from, to] = [boxes.get(edge.from), boxes.get(edge.to)];
    if (!from || !to || (edge.kind === 'implicit' && !related.has(edge.id))) return [];
    // Until the worker has found a way round the cards, the wire of a moved node takes the shortest.
    const route = moved.has(edge.from) || moved.has(edge.to) ? undefined : drawing.routes[edge.id];
    return [
      {
        id: edge.id,
        type: 'wire',
        source: edge.from,
        target: edge.to,
        data: { edge, points: route ?? elbow(from, to) },
        className: related.has(edge.id) ? 'related' : '',
        selected: selected.has(edge.id),
        ariaLabel: `${names.get(edge.from)} ${VERBS[edge.kind]} ${names.get(edge.to)}`,
      },
    ];
  });
  return { nodes: reuse(nodes, before.nodes), edges: reuse(edges, before.edges) };
}

const VERBS: Readonly<Record<GraphEdge['kind'], string>> = {
  attachment: 'is attached to',
  reference: 'refers to',
  depends: 'depends on',
  implicit: 'is made to wait for',
};

/** With its size and handles given, React Flow need not measure a node before it can draw the wires. */
function frameOf(node: GraphNode, { x, y, width, height }: Box): Omit<CardNode, 'data'> {
  const handle = { x: width / 2, width: 1, height: 1 };
  return {
    id: node.id,
    type: 'card',
    position: { x, y },
    width,
    height,
    measured: { width, height },
    handles: [
      { ...handle, type: 'target', position: Position.Top, y: 0 },
      { ...handle, type: 'source', position: Position.Bottom, y: height },
    ],
    ariaLabel: `${node.name}, ${node.subtitle}`,
  };
}

/** The subjects, their wires, and what is at the other end of those. */
function relatedTo({ edges }: Graph, { subjects, selection }: Scene): Set<string> {
  const wires = edges.filter(
    ({ id, from, to }) =>
      selection.edges.includes(id) ||
      (selection.nodes.length > 0 && (subjects.has(from) || subjects.has(to))),
  );
  return new Set([...subjects, ...wires.flatMap(({ id, from, to }) => [id, from, to])]);
}

/** The ids of the nodes on which things are drawn: a subnet's is its network's. */
export function carriersOf(graph: Graph, ids: Iterable<string>): Set<string> {
  const wanted = new Set(ids);
  const carries = (node: GraphNode): boolean => withCarried(node).some(({ id }) => wanted.has(id));
  return new Set(graph.nodes.filter(carries).map(({ id }) => id));
}

function problemsByResource({ analysis }: Drawing): Map<string | undefined, Diagnostic[]> {
  return groupBy(analysis.diagnostics, ({ resource }) => resource);
}

function reuse<Element extends { id: string }>(fresh: Element[], formers: Element[]): Element[] {
  const byId = new Map(formers.map((former) => [former.id, former]));
  const shared = fresh.map((element) => {
    const former = byId.get(element.id);
    return former && deepEqual(former, element) ? former : element;
  });
  return shared.length === formers.length && shared.every((element, index) => element === formers[index])
    ? formers
    : shared;
}
