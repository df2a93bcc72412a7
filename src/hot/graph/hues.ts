import type { Role } from '../kinds';
import type { GraphEdge, GraphNode, Hue } from './graph';

/** A node without what it says. */
export type Figure = Pick<GraphNode, 'id' | 'nature' | 'role' | 'shape' | 'tier'>;

/** The pieces of a cable run, which carry a network's colour on to the next wire. */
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
  figures: ReadonlyMap<string, Figure>,
  edges: readonly GraphEdge[],
): Map<string, Hue> {
  const hues = new Map<string, Hue>();
  const cables = edges.filter(({ kind }) => kind === 'attachment');
  let next = 0;
  for (const { id, shape, tier } of figures.values())
    if (shape === 'bar') hues.set(id, tier === 'external' ? 'external' : next++);

  const carrying = cables.filter(({ from }) => CARRIERS.includes(figures.get(from)?.role ?? 'other'));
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
