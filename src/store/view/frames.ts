import { type Graph, type GraphEdge, type GraphNode, withCarried } from '../../hot/graph';
import { lastPer, oncePer } from '../../hot/model';
import {
  type Box,
  boxOf,
  headingSize,
  type Point,
  type Position,
  type Positions,
  rowBox,
  type Terminal,
  type TopologyScene,
} from '../../layout';
import type { Drawing } from '../../worker';

/** Something that can be moved: a node in the Resources view, a card or a box in the Topology view. */
export interface Frame {
  readonly id: string;
  readonly name: string;
  /** Under which its position is kept. */
  readonly key: string;
  /** As it was drawn. */
  readonly box: Box;
  /** Set for a box of cards: the part with its title. */
  readonly heading?: Box;
  /** The id of the box that it is in, and moves with. */
  readonly zone?: string | undefined;
}

/** Where a node is drawn: on which frame, and on what part of that. */
export interface Anchor {
  readonly frame: Frame;
  readonly box: Box;
  /** It is inside a collapsed box. */
  readonly isConcealed?: true;
}

export interface Frames {
  readonly frames: ReadonlyMap<string, Frame>;
  /** By node id. What a filter or a focus leaves out has none. */
  readonly anchors: ReadonlyMap<string, Anchor>;
}

export function framesOf({ graph, positions, topology }: Drawing): Frames {
  return topology ? framesOfScene(topology) : framesOfGraph(graph, positions);
}

/** How far each frame has been moved since it was drawn. A card's is counted within its box. */
export function shiftsSince(drawing: Drawing, positions: Positions): Map<string, Point> {
  const shifts = new Map<string, Point>();
  for (const { id, key } of framesOf(drawing).frames.values()) {
    const [now, then] = [positions[key], drawing.positions[key]];
    if (now && then && !now.centred && (now.x !== then.x || now.y !== then.y))
      shifts.set(id, { x: now.x - then.x, y: now.y - then.y });
  }
  return shifts;
}

/** A frame's box, or a part of it, after it and the box that it is in have moved. */
export function shifted(box: Box, { id, zone }: Frame, shifts: ReadonlyMap<string, Point>): Box {
  const own = shifts.get(id);
  const outer = zone === undefined ? undefined : shifts.get(zone);
  if (!own && !outer) return box;
  return { ...box, x: box.x + (own?.x ?? 0) + (outer?.x ?? 0), y: box.y + (own?.y ?? 0) + (outer?.y ?? 0) };
}

/** The ends of some edges of the Topology view, by node id, and what their wires have to go around. */
export function terminalsFor(drawing: Drawing, edges: readonly GraphEdge[]): Map<string, Terminal> {
  const { frames, anchors } = framesOf(drawing);
  const ids = edges.flatMap(({ from, to }) => [from, to]);
  // A box that no wire ends in is in the way as a whole. Of the others only the title and the cards are.
  const entered = new Set(ids.map((id) => anchors.get(id)?.frame.zone));
  const solidPart = ({ id, box, heading }: Frame): Box => (heading && entered.has(id) ? heading : box);

  const terminals = new Map<string, Terminal>();
  for (const id of ids) {
    const anchor = anchors.get(id);
    if (anchor)
      terminals.set(id, { box: anchor.frame.heading ? solidPart(anchor.frame) : anchor.box, isBar: false });
  }
  for (const frame of frames.values())
    if (frame.zone === undefined || entered.has(frame.zone))
      terminals.set(`obstacle ${frame.id}`, { box: solidPart(frame), isBar: false });
  return terminals;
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

const framesOfScene = oncePer(({ zones }: TopologyScene): Frames => {
  const frames = new Map<string, Frame>();
  const anchors = new Map<string, Anchor>();
  const add = (frame: Frame): Frame => {
    frames.set(frame.id, frame);
    return frame;
  };
  const anchor = (node: GraphNode, place: Anchor): void => {
    for (const { id } of withCarried(node)) anchors.set(id, place);
  };

  for (const zone of zones) {
    const outer = zone.sort === 'router' ? undefined : zone.id;
    if (outer !== undefined) {
      const box = { ...zone.box, ...headingSize(zone) };
      const frame = add({ id: zone.id, name: zone.title, key: zone.key, box: zone.box, heading: box });
      if (zone.network) anchor(zone.network, { frame, box });
      for (const id of zone.collapsed ?? []) anchors.set(id, { frame, box, isConcealed: true });
    }
    for (const card of zone.cards) {
      const frame = add({
        id: card.node.id,
        name: card.node.name,
        key: card.key,
        box: card.box,
        zone: outer,
      });
      anchor(card.node, { frame, box: card.box });
      card.rows.forEach(({ node, edge }, index) => {
        if (edge === undefined) anchor(node, { frame, box: rowBox(card, card.box, index) });
      });
    }
  }
  return { frames, anchors };
});
