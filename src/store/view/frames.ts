import { type Frame, framesOf } from '../../diagram';
import type { GraphEdge } from '../../hot/graph';
import type { Box, Point, Positions, Terminal } from '../../layout';
import type { Drawing } from '../../worker';

export { type Anchor, type Frame, framesOf } from '../../diagram';

/** Returns how far each frame has been moved since it was drawn. A card's shift is relative to its box. */
export function shiftsSince(drawing: Drawing, positions: Positions): Map<string, Point> {
  const shifts = new Map<string, Point>();
  for (const { id, key } of framesOf(drawing).frames.values()) {
    const [now, then] = [positions[key], drawing.positions[key]];
    if (now && then && !now.centred && (now.x !== then.x || now.y !== then.y))
      shifts.set(id, { x: now.x - then.x, y: now.y - then.y });
  }
  return shifts;
}

/** Returns where a frame, or a part of one, is after the frame and its enclosing box have been moved. */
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
  // Wires go around a box that they do not end in. In any other box, they avoid only the title and the cards.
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
