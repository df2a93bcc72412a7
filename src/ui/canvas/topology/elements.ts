import type { GraphNode } from '../../../hot/graph';
import { oncePer } from '../../../hot/model';
import { iconParts, nodesOnCard } from '../../../hot/topology';
import type { PlacedCard, PlacedZone } from '../../../layout';
import { pathOfBoxes } from '../box-path';
import {
  type CanvasNode,
  type CanvasState,
  carriedIds,
  type Elements,
  frameOf,
  idsWithProblems,
  type NodeMarks,
  problemFinder,
  type TopologyCardNode,
  type ZoneNode,
} from '../elements';
import { wiresOf } from './wires';

/**
 * Returns the marks of a node or wire. It shows the problems of all of `ids`, and looks selected if any of `standsFor`
 * is.
 */
type Marker = (id: string, ids: readonly string[], standsFor?: readonly string[]) => NodeMarks;

const NO_MARKS: NodeMarks = { problems: [], selected: false, related: false, wave: undefined };

/** The Topology view: boxes, cards with rows, cables, and the wires of what is selected. */
export function topologyElements(scene: CanvasState<'topology'>, asBlocks: boolean): Elements {
  const { drawing, selection, waves } = scene;
  const topology = drawing.scene;
  const { edges, related, undrawn } = wiresOf(scene, topology);
  const problemsOf = problemFinder(drawing);
  const selected = new Set([...selection.nodes, ...selection.edges]);
  const marksFor: Marker = (id, ids, standsFor = []) => ({
    problems: problemsOf(ids),
    selected: selected.has(id) || standsFor.some((other) => selected.has(other)),
    related: related.has(id) || ids.some((other) => related.has(other)),
    wave: waves.get(id),
  });

  const marked = new Set([...selected, ...related, ...waves.keys(), ...idsWithProblems(drawing)]);
  const cardsOf = ({ cards }: PlacedZone): TopologyCardNode[] =>
    cards.map((card) => {
      const { element, ids } = unmarked(card);
      return ids.some((id) => marked.has(id)) ? cardNode(card, marksFor) : element;
    });

  const boxOf = (placed: PlacedZone): ZoneNode => {
    const { box, key: _, cards, ...zone } = placed;
    const { network, collapsed = [] } = zone;
    // A collapsed box speaks for all that is in it.
    const marks = marksFor(zone.id, [
      ...(network ? carriedIds(network) : []),
      ...idsWithoutIcons(zone.parts),
      ...collapsed,
    ]);
    return {
      ...frameOf(zone.id, box),
      type: 'zone',
      data: {
        zone,
        canCollapse: cards.length + collapsed.length > 0,
        marks,
        subnets: network?.subnets.map((subnet) => marksFor(subnet.id, carriedIds(subnet))) ?? [],
        parts: partMarks(iconParts(zone), marksFor),
        blocks: asBlocks ? blocksOf(placed) : undefined,
      },
      className:
        marks.related || cards.some((card) => nodesOnCard(card).some(({ id }) => related.has(id)))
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
    if (zone.kind === 'router') return cardsOf(zone);
    const cards = cardsOf(
      asBlocks ? { ...zone, cards: zone.cards.filter(({ node }) => selected.has(node.id)) } : zone,
    );
    return [boxOf(zone), ...cards];
  });
  const ids = new Set(nodes.map(({ id }) => id));
  return { nodes, edges: edges.filter(({ source, target }) => ids.has(source) && ids.has(target)), undrawn };
}

function cardNode({ box, key: _, ...card }: PlacedCard, marksFor: Marker): TopologyCardNode {
  const { node } = card;
  const holders = card.source?.holders.map(({ id }) => id) ?? [];
  // A nested template's problems are reported at its caller, so the first card that comes from it shows them.
  const caller = card.source?.showsHolder ? holders.slice(0, 1) : [];
  const marks = marksFor(node.id, [...carriedIds(node), ...idsWithoutIcons(card.parts), ...caller]);
  const rows = card.rows.map((row) => {
    if (row.edge !== undefined) return marksFor(row.edge, []);
    if (row.node.id === node.id || row.icon === 'members') return NO_MARKS;
    const unseen = idsWithoutIcons(row.parts);
    return marksFor(row.node.id, [...(row.isReference ? [] : carriedIds(row.node)), ...unseen], unseen);
  });
  const parts = partMarks([card, ...card.rows].flatMap(iconParts), marksFor);
  return {
    ...frameOf(node.id, box),
    type: 'topology-card',
    data: { card, marks, rows, parts },
    className: [marks, ...rows, ...Object.values(parts)].some(({ related }) => related) ? 'related' : '',
    selected: marks.selected,
    ariaLabel: `${card.title}, ${node.subtitle}`,
  };
}

/** The parts that come from nested templates have no icons, so their row or heading shows their marks. */
function idsWithoutIcons(parts: readonly GraphNode[]): string[] {
  return parts.flatMap(({ id, origin }) => (origin ? id : []));
}

function partMarks(parts: readonly GraphNode[], marksFor: Marker): Record<string, NodeMarks> {
  return Object.fromEntries(parts.map((part) => [part.id, marksFor(part.id, carriedIds(part))]));
}

/** Most cards outlive a keystroke and have no marks. `ids` are those by which this one could get any. */
const unmarked = oncePer((card: PlacedCard): { element: TopologyCardNode; ids: readonly string[] } => {
  const asked: string[] = [];
  const element = cardNode(card, (id, ids) => {
    asked.push(id, ...ids);
    return NO_MARKS;
  });
  return { element, ids: [...new Set(asked)] };
});

function blocksOf({ box: outer, cards }: PlacedZone): string {
  return pathOfBoxes(cards.map(({ box }) => ({ ...box, x: box.x - outer.x, y: box.y - outer.y })));
}
