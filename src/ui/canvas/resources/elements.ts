import type { GraphEdge, GraphNode } from '../../../hot/graph';
import { groupBy, lastPer } from '../../../hot/model';
import { type Box, elbow, type Point } from '../../../layout';
import { type Anchor, framesOf } from '../../../store';
import {
  type CanvasState,
  type CardNode,
  carriedIds,
  type Elements,
  frameOf,
  idsWithProblems,
  problemFinder,
  type WireEdge,
  wireName,
} from '../elements';

/** With more references than this to one node, as to a security group on every port, their wires are faded. */
const HUB = 8;

/** The Resources view: a node for each resource, and every wire. */
export function resourceElements(scene: CanvasState): Elements {
  const { drawing, selection, waves } = scene;
  const { anchors } = framesOf(drawing);
  const related = relatedTo(scene);
  const problemsOf = problemFinder(drawing);
  const selected = new Set([...selection.nodes, ...selection.edges]);
  const marked = new Set([...selected, ...related, ...waves.keys(), ...idsWithProblems(drawing)]);

  const withMarks = (card: CardNode): CardNode => {
    const { node } = card.data;
    const data = {
      node,
      problems: problemsOf(carriedIds(node)),
      selectedSubnets: node.subnets.map(({ id }) => id).filter((id) => selected.has(id)),
      waves: [node, ...node.subnets].map(({ id }) => waves.get(id)),
    };
    return {
      ...card,
      data,
      className: related.has(node.id) ? 'related' : '',
      selected: selected.has(node.id),
    };
  };
  const nodes: CardNode[] = [];
  for (const node of drawing.graph.nodes) {
    const box = anchors.get(node.id)?.box;
    if (!box) continue;
    const { card, ids } = unmarked(node, box);
    nodes.push(ids.some((id) => marked.has(id)) ? withMarks(card) : card);
  }

  const references = groupBy(drawing.graph.edges, (edge) => (isUse(edge) ? edge.to : undefined));
  const edges: WireEdge[] = [];
  for (const edge of drawing.graph.edges) {
    const from = anchors.get(edge.from);
    const to = anchors.get(edge.to);
    if (!from || !to || (edge.kind === 'implicit' && !related.has(edge.id))) continue;
    const isToHub = isUse(edge) && (references.get(edge.to)?.length ?? 0) > HUB;
    const className = related.has(edge.id) ? 'related' : isToHub ? 'to-hub' : '';
    edges.push(wireOf(edge, from, to, drawing.routes[edge.id], className, selected.has(edge.id)));
  }
  return { nodes, edges };
}

/**
 * Most cards are unchanged by a keystroke and have no marks, so they are cached. `ids` are those under which this card
 * could have marks.
 */
const unmarked = lastPer((node: GraphNode, box: Box): { card: CardNode; ids: readonly string[] } => ({
  card: {
    ...frameOf(node.id, box),
    type: 'card',
    data: { node, problems: [], selectedSubnets: [], waves: [] },
    className: '',
    selected: false,
    ariaLabel: `${node.name}, ${node.subtitle}`,
  },
  ids: carriedIds(node),
}));

const wireOf = lastPer(
  (
    edge: GraphEdge,
    from: Anchor,
    to: Anchor,
    route: readonly Point[] | undefined,
    className: string,
    selected: boolean,
  ): WireEdge => ({
    id: edge.id,
    type: 'wire',
    source: edge.from,
    target: edge.to,
    data: { edge, points: route ?? elbow(from.box, to.box), ends: [from, to] },
    className,
    selected,
    ariaLabel: wireName(from.frame.name, edge, to.frame.name),
  }),
);

/** Whether a wire is a mere mention. One that serves a node, as a deployment does its server, is not. */
function isUse({ kind, serves }: GraphEdge): boolean {
  return kind === 'reference' && !serves;
}

/** Returns the selected nodes, their wires, and the nodes at the other ends of those. */
function relatedTo({ drawing, subjects, selection }: CanvasState): Set<string> {
  const { anchors } = framesOf(drawing);
  const carriers = new Set([...subjects].flatMap((id) => anchors.get(id)?.frame.id ?? []));
  const wires = drawing.graph.edges.filter(
    ({ id, from, to }) =>
      selection.edges.includes(id) ||
      (selection.nodes.length > 0 && (carriers.has(from) || carriers.has(to))),
  );
  return new Set([...carriers, ...wires.flatMap(({ id, from, to }) => [id, from, to])]);
}
