import { type GraphNode, withCarried } from '../../hot/graph';
import { oncePer } from '../../hot/model';
import { nodesOnHeading, nodesOnRow } from '../../hot/topology';
import { headingSize, rowBox, type TopologyScene } from '../../layout';
import type { Anchor, Frame, Frames } from './view';

/** Returns the boxes and cards of the Topology view, and the place of each node on them. */
export const framesOfScene = oncePer(({ zones }: TopologyScene): Frames => {
  const frames = new Map<string, Frame>();
  const anchors = new Map<string, Anchor>();
  const add = (frame: Frame): Frame => {
    frames.set(frame.id, frame);
    return frame;
  };
  // Several cards may come from one nested template, whose caller is then found at the first.
  const anchor = (nodes: readonly GraphNode[], place: Anchor): void => {
    for (const { id } of nodes.flatMap(withCarried)) if (!anchors.has(id)) anchors.set(id, place);
  };

  for (const zone of zones) {
    const outer = zone.kind === 'router' ? undefined : zone.id;
    if (outer !== undefined) {
      const box = { ...zone.box, ...headingSize(zone) };
      const frame = add({ id: zone.id, name: zone.title, key: zone.key, box: zone.box, heading: box });
      anchor(nodesOnHeading(zone), { frame, box });
      for (const id of zone.collapsed ?? []) anchors.set(id, { frame, box, isConcealed: true });
    }
    for (const card of zone.cards) {
      const { node, title, key, box, parts, source, rows } = card;
      const frame = add({ id: node.id, name: title, key, box, zone: outer });
      anchors.delete(node.id);
      anchor([node, ...parts, ...(source?.holders ?? [])], { frame, box });
      for (const [index, row] of rows.entries())
        anchor(nodesOnRow(row), { frame, box: rowBox(card, box, index) });
    }
  }
  return { frames, anchors };
});
