import type { GraphEdge } from '../../../hot/graph';
import { nodesOnCard } from '../../../hot/topology';
import { cableEdge, elbow, labelMiddle, linkEdge, type TopologyScene } from '../../../layout';
import { type Anchor, framesOf, nodesById } from '../../../store';
import { type CanvasState, type WireEdge, wireName } from '../elements';

/** More wires than this cannot be followed, so only their ends are marked. */
const MOST_WIRES = 48;

export interface Wires {
  readonly edges: WireEdge[];
  /** The ids of the subjects and of the nodes that they are wired to. */
  readonly related: ReadonlySet<string>;
  readonly undrawn: number;
}

/** The cables between boxes, and the wires of what is selected. */
export function wiresOf(scene: CanvasState, topology: TopologyScene): Wires {
  const { drawing, selection, subjects } = scene;
  const { anchors, frames } = framesOf(drawing);
  const picked = new Set(selection.edges);
  const { edges: touching, family } = edgesTouching(scene, topology);
  const related = new Set([
    ...subjects,
    ...family,
    ...touching.flatMap(({ id, from, to }) => [id, from, to]),
  ]);

  const cables = topology.cables.flatMap((cable): WireEdge[] => {
    const [from, to] = [frames.get(cable.from), frames.get(cable.to)];
    if (!from || !to) return [];
    const edge = cable.edge ?? cableEdge(cable);
    const isRelated = cable.edge ? related.has(edge.id) : subjects.has(from.id) || subjects.has(to.id);
    const ends = [
      { frame: from, box: from.box },
      { frame: to, box: to.box },
    ] as const;
    return [
      {
        ...wireBetween(edge, ends),
        data: { edge, ends, points: drawing.routes[cable.id] ?? elbow(from.box, to.box) },
        className: isRelated ? 'related' : '',
        selected: picked.has(edge.id),
        // A box's cable stands for many wires, and deleting them all by one key would be a trap.
        selectable: cable.edge !== undefined,
        focusable: cable.edge !== undefined,
        ariaLabel: wireName(from.name, edge, to.name),
      },
    ];
  });

  const links = topology.links.flatMap((link): WireEdge[] => {
    const [from, to] = [anchors.get(link.from), anchors.get(link.to)];
    if (!from || !to) return [];
    const edge = linkEdge(link);
    const at = labelMiddle(drawing.routes, link.id);
    const points = drawing.routes[link.id] ?? elbow(from.box, to.box);
    return [
      {
        ...wireBetween(edge, [from, to]),
        data: {
          edge,
          ends: [from, to],
          points,
          label: at && { text: link.label, at },
          isArrow: link.traffic !== undefined,
        },
        className: subjects.has(link.from) || subjects.has(link.to) ? 'related' : '',
        selectable: false,
        focusable: false,
        ariaLabel: link.traffic
          ? `${link.traffic === 'exposed' ? 'The internet' : from.frame.name} reaches ${to.frame.name} on ${link.label}`
          : `${from.frame.name} sends to ${to.frame.name} on port ${link.label}`,
      },
    ];
  });

  const laid = new Set(cables.map(({ id }) => id));
  const drawable = touching.flatMap((edge) => {
    const [from, to] = [anchors.get(edge.from), anchors.get(edge.to)];
    if (!from || !to || laid.has(edge.id) || from.box === to.box) return [];
    // That a row belongs to its card, or a card to its box, shows without a wire.
    const isEvident = from.frame === to.frame || from.frame.zone === to.frame.id;
    const isAskedFor =
      picked.has(edge.id) ||
      [from, to].some((end, index) => isRow(end) && subjects.has(index ? edge.to : edge.from));
    const isOwnPlug = !isRow(from) && to.frame.heading && subjects.has(edge.from);
    return !isEvident || isAskedFor || isOwnPlug ? [{ edge, ends: [from, to] as const }] : [];
  });
  const drawn = drawable.length > MOST_WIRES ? drawable.filter(({ edge }) => picked.has(edge.id)) : drawable;
  const nodes = nodesById(drawing.graph);
  // A plug-in's network only has a colour in this view.
  const hues = new Map(topology.zones.map(({ id, network }) => [id, network?.hue]));
  const coloured = (edge: GraphEdge): GraphEdge =>
    edge.kind === 'attachment' && edge.hue === undefined ? { ...edge, hue: hues.get(edge.to) } : edge;
  const asked = drawn.map(
    ({ edge, ends }): WireEdge => ({
      ...wireBetween(edge, ends),
      data: { edge: coloured(edge), ends, points: [] },
      className: 'related',
      selected: picked.has(edge.id),
      ariaLabel: wireName(nodes.get(edge.from)?.name, edge, nodes.get(edge.to)?.name),
    }),
  );
  return { edges: [...cables, ...links, ...asked], related, undrawn: drawable.length - drawn.length };
}

/** A selected card stands for its rows too. Heat's own waits show only for what is selected itself. */
function edgesTouching(
  { drawing, selection, subjects }: CanvasState,
  { zones }: TopologyScene,
): { edges: GraphEdge[]; family: Set<string> } {
  if (selection.nodes.length + selection.edges.length === 0) return { edges: [], family: new Set() };
  const family = new Set(subjects);
  for (const { network, cards } of zones) {
    if (network?.subnets.some(({ id }) => subjects.has(id))) family.add(network.id);
    if (network && subjects.has(network.id)) for (const { id } of network.subnets) family.add(id);
    for (const card of cards) {
      const holders = card.source?.holders ?? [];
      // A selected group or nested template stands for the cards that come from it.
      if (holders.some(({ id }) => subjects.has(id))) family.add(card.node.id);
      if (subjects.has(card.node.id))
        for (const node of nodesOnCard(card)) if (!holders.includes(node)) family.add(node.id);
    }
  }
  const picked = new Set(selection.edges);
  const edges = drawing.graph.edges.filter(
    ({ id, from, to, kind }) =>
      picked.has(id) || (kind === 'implicit' ? subjects.has(from) : family.has(from) || family.has(to)),
  );
  return { edges, family };
}

function isRow({ frame, box }: Anchor): boolean {
  return !frame.heading && box !== frame.box;
}

function wireBetween({ id }: GraphEdge, [from, to]: readonly [Anchor, Anchor]): WireEdge {
  return { id, type: 'wire', source: from.frame.id, target: to.frame.id };
}
