import type { Role } from '../kinds';
import type { GraphEdge, GraphNode, Hue } from './graph';

/** The roles that pass a network's colour on to whatever is attached to them. */
const CARRIERS: readonly Role[] = [
  'subnet',
  'port',
  'floating-ip',
  'floating-ip-association',
  'router-interface',
  'router-gateway',
];

/** The colour of each network, and of whatever carries it. */
export function assignHues(
  nodes: ReadonlyMap<string, GraphNode>,
  edges: readonly GraphEdge[],
): Map<string, Hue> {
  const hues = new Map<string, Hue>();
  const cables = edges.filter(({ kind }) => kind === 'attachment');
  let next = 0;
  for (const { id, shape, layoutRow } of nodes.values())
    if (shape === 'bar') hues.set(id, layoutRow === 'external' ? 'external' : next++);

  const carrying = cables.filter(({ from }) => CARRIERS.includes(nodes.get(from)?.role ?? 'other'));
  for (let spreading = true; spreading; ) {
    spreading = false;
    for (const { from, to } of carrying) {
      const hue = hues.get(to);
      if (hue === undefined || hues.has(from)) continue;
      hues.set(from, hue);
      spreading = true;
    }
  }
  return hues;
}
