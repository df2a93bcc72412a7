import { type GraphNode, nodesOn } from '../../../hot/graph';
import type { PlacedZone, TopologyScene } from '../../../layout';
import {
  type CanvasNode,
  carriedIds,
  type Elements,
  type FoldedNode,
  frameOf,
  type Marks,
  problemFinder,
  type Scene,
  type ZoneNode,
} from '../elements';
import { wiresOf } from './wires';

/** The Topology view: boxes, cards with rows, cables, and the wires of what is selected. */
export function topologyElements(scene: Scene, topology: TopologyScene, asBlocks: boolean): Elements {
  const { drawing, selection, waves } = scene;
  const { edges, related, undrawn } = wiresOf(scene, topology);
  const problemsOf = problemFinder(drawing);
  const selected = new Set([...selection.nodes, ...selection.edges]);
  const marksFor = (id: string, ids: readonly string[]): Marks => ({
    problems: problemsOf(ids),
    selected: selected.has(id),
    related: related.has(id) || ids.some((other) => related.has(other)),
    wave: waves.get(id),
  });
  const marksOf = (node: GraphNode): Marks => marksFor(node.id, carriedIds(node));

  const cardsOf = ({ cards }: PlacedZone): FoldedNode[] =>
    cards.map(({ box, key: _, ...card }) => {
      const marks = marksOf(card.node);
      const rows = card.rows.map(({ node, edge }) =>
        edge === undefined ? marksOf(node) : marksFor(edge, []),
      );
      return {
        ...frameOf(card.node.id, box),
        type: 'folded',
        data: { card, marks, rows },
        className: [marks, ...rows].some(({ related }) => related) ? 'related' : '',
        selected: marks.selected,
        ariaLabel: `${card.node.name}, ${card.node.subtitle}`,
      };
    });

  const boxOf = (placed: PlacedZone): ZoneNode => {
    const { box, key: _, cards, ...zone } = placed;
    const { network, collapsed = [] } = zone;
    // A collapsed box speaks for all that is in it.
    const marks = marksFor(zone.id, [...(network ? carriedIds(network) : []), ...collapsed]);
    return {
      ...frameOf(zone.id, box),
      type: 'zone',
      data: {
        zone,
        canCollapse: cards.length + collapsed.length > 0,
        marks,
        subnets: network?.subnets.map(marksOf) ?? [],
        blocks: asBlocks ? blocksOf(placed) : undefined,
      },
      className: marks.related || cards.flatMap(nodesOn).some(({ id }) => related.has(id)) ? 'related' : '',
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

function blocksOf({ box: outer, cards }: PlacedZone): string {
  return cards
    .map(({ box: { x, y, width, height } }) => `M${x - outer.x},${y - outer.y}h${width}v${height}h${-width}Z`)
    .join('');
}
