import type { GraphEdge } from '../../hot/graph';
import { groupBy } from '../../hot/model';
import { elbow } from '../../layout';
import { framesOf } from '../../store';
import {
  type CardNode,
  carriedIds,
  type Elements,
  frameOf,
  problemFinder,
  type Scene,
  type WireEdge,
  wireName,
} from './elements';

/** More references than this to one node, as to a security group on every port, say little one by one. */
const HUB = 8;

/** The Resources view: a node for each resource, and every wire. */
export function resourceElements(scene: Scene): Elements {
  const { drawing, selection } = scene;
  const { anchors } = framesOf(drawing);
  const related = relatedTo(scene);
  const problemsOf = problemFinder(drawing);
  const selected = new Set([...selection.nodes, ...selection.edges]);

  const nodes = drawing.graph.nodes.flatMap((node): CardNode[] => {
    const box = anchors.get(node.id)?.box;
    if (!box) return [];
    const data = {
      node,
      problems: problemsOf(carriedIds(node)),
      selectedSubnets: node.subnets.map(({ id }) => id).filter((id) => selected.has(id)),
      waves: [node, ...node.subnets].map(({ id }) => scene.waves.get(id)),
    };
    return [
      {
        ...frameOf(node.id, box),
        type: 'card',
        data,
        className: related.has(node.id) ? 'related' : '',
        selected: selected.has(node.id),
        ariaLabel: `${node.name}, ${node.subtitle}`,
      },
    ];
  });

  const references = groupBy(drawing.graph.edges, (edge) => (isUse(edge) ? edge.to : undefined));
  const edges = drawing.graph.edges.flatMap((edge): WireEdge[] => {
    const [from, to] = [anchors.get(edge.from), anchors.get(edge.to)];
    if (!from || !to || (edge.kind === 'implicit' && !related.has(edge.id))) return [];
    const isToHub = isUse(edge) && (references.get(edge.to)?.length ?? 0) > HUB;
    return [
      {
        id: edge.id,
        type: 'wire',
        source: edge.from,
        target: edge.to,
        data: { edge, points: drawing.routes[edge.id] ?? elbow(from.box, to.box), ends: [from, to] },
        className: related.has(edge.id) ? 'related' : isToHub ? 'to-hub' : '',
        selected: selected.has(edge.id),
        ariaLabel: wireName(from.frame.name, edge, to.frame.name),
      },
    ];
  });
  return { nodes, edges };
}

/** What serves a node, as a deployment does its server, is part of the structure. */
function isUse({ kind, serves }: GraphEdge): boolean {
  return kind === 'reference' && !serves;
}

/** The nodes that the subjects are drawn on, their wires, and what is at the other end of those. */
function relatedTo({ drawing, subjects, selection }: Scene): Set<string> {
  const { anchors } = framesOf(drawing);
  const carriers = new Set([...subjects].flatMap((id) => anchors.get(id)?.frame.id ?? []));
  const wires = drawing.graph.edges.filter(
    ({ id, from, to }) =>
      selection.edges.includes(id) ||
      (selection.nodes.length > 0 && (carriers.has(from) || carriers.has(to))),
  );
  return new Set([...carriers, ...wires.flatMap(({ id, from, to }) => [id, from, to])]);
}
