import { nodesOn } from '../../../hot/graph';
import { oncePer } from '../../../hot/model';
import type { PlacedCard, PlacedZone } from '../../../layout';
import { pathOfBoxes } from '../box-path';
import {
  type CanvasNode,
  type CanvasState,
  draggedIds,
  type Elements,
  type FoldedNode,
  frameOf,
  idsWithProblems,
  type NodeMarks,
  problemFinder,
  type ZoneNode,
} from '../elements';
import { wiresOf } from './wires';

/** The marks of a node or wire, given the ids of all that it stands for. */
type Marker = (id: string, ids: readonly string[]) => NodeMarks;

const NO_MARKS: NodeMarks = { problems: [], selected: false, related: false, wave: undefined };

/** The Topology view: boxes, cards with rows, cables, and the wires of what is selected. */
export function topologyElements(scene: CanvasState<'topology'>, asBlocks: boolean): Elements {
  const { drawing, selection, waves } = scene;
  const topology = drawing.scene;
  const { edges, related, undrawn } = wiresOf(scene, topology);
  const problemsOf = problemFinder(drawing);
  const selected = new Set([...selection.nodes, ...selection.edges]);
  const marksFor: Marker = (id, ids) => ({
    problems: problemsOf(ids),
    selected: selected.has(id),
    related: related.has(id) || ids.some((other) => related.has(other)),
    wave: waves.get(id),
  });

  const marked = new Set([...selected, ...related, ...waves.keys(), ...idsWithProblems(drawing)]);
  const cardsOf = ({ cards }: PlacedZone): FoldedNode[] =>
    cards.map((card) => {
      const { element, ids } = unmarked(card);
      return ids.some((id) => marked.has(id)) ? foldedNode(card, marksFor) : element;
    });

  const boxOf = (placed: PlacedZone): ZoneNode => {
    const { box, key: _, cards, ...zone } = placed;
    const { network, collapsed = [] } = zone;
    // A collapsed box speaks for all that is in it.
    const marks = marksFor(zone.id, [...(network ? draggedIds(network) : []), ...collapsed]);
    return {
      ...frameOf(zone.id, box),
      type: 'zone',
      data: {
        zone,
        canCollapse: cards.length + collapsed.length > 0,
        marks,
        subnets: network?.subnets.map((subnet) => marksFor(subnet.id, draggedIds(subnet))) ?? [],
        blocks: asBlocks ? blocksOf(placed) : undefined,
      },
      className:
        marks.related || cards.some((card) => nodesOn(card).some(({ id }) => related.has(id)))
          ? 'related'
          : '',
      // Or a rectangle drawn around some cards would select their network too.
      selectable: false,
      focusable: false,
      zIndex: -1,
      ariaLabel: `${zone.title}, ${zone.summary}`,
    };
  };

  const nodes = topology.zones.flatMap((zone): CanvasNode[] => {
    if (zone.sort === 'router') return cardsOf(zone);
    const cards = cardsOf(
      asBlocks ? { ...zone, cards: zone.cards.filter(({ node }) => selected.has(node.id)) } : zone,
    );
    return [boxOf(zone), ...cards];
  });
  const ids = new Set(nodes.map(({ id }) => id));
  return { nodes, edges: edges.filter(({ source, target }) => ids.has(source) && ids.has(target)), undrawn };
}

function foldedNode({ box, key: _, ...card }: PlacedCard, marksFor: Marker): FoldedNode {
  const marks = marksFor(card.node.id, draggedIds(card.node));
  const rows = card.rows.map(({ node, edge }) =>
    edge === undefined ? marksFor(node.id, draggedIds(node)) : marksFor(edge, []),
  );
  return {
    ...frameOf(card.node.id, box),
    type: 'folded',
    data: { card, marks, rows },
    className: [marks, ...rows].some(({ related }) => related) ? 'related' : '',
    selected: marks.selected,
    ariaLabel: `${card.node.name}, ${card.node.subtitle}`,
  };
}

/** Most cards outlive a keystroke and have no marks. `ids` are those by which this one could get any. */
const unmarked = oncePer((card: PlacedCard): { element: FoldedNode; ids: readonly string[] } => {
  const asked: string[] = [];
  const element = foldedNode(card, (id, ids) => {
    asked.push(id, ...ids);
    return NO_MARKS;
  });
  return { element, ids: [...new Set(asked)] };
});

function blocksOf({ box: outer, cards }: PlacedZone): string {
  return pathOfBoxes(cards.map(({ box }) => ({ ...box, x: box.x - outer.x, y: box.y - outer.y })));
}
