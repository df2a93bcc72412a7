import { type Box, centreOf, GRID, overlap } from './geometry';
import type { LayoutEdge } from './layout-edges';

/** Widens a network's bar over its attached nodes, as far as there is space, so their wires run straight. */
export function stretchBar(id: string, boxes: Map<string, Box>, links: readonly LayoutEdge[]): void {
  const own = links.filter(
    ({ upper, lower, edge }) => edge.kind === 'attachment' && (upper === id || lower === id),
  );
  const attachedXs = own
    .flatMap(({ upper, lower }) => boxes.get(upper === id ? lower : upper) ?? [])
    .map((box) => centreOf(box).x);
  const original = boxes.get(id);
  if (!original) return;

  let bar = original;
  const middle = centreOf(original).x;
  for (const x of attachedXs.sort((a, b) => Math.abs(a - middle) - Math.abs(b - middle))) {
    const from = Math.min(bar.x, x - 4 * GRID);
    const wider = { ...bar, x: from, width: Math.max(bar.x + bar.width, x + 4 * GRID) - from };
    const collides = [...boxes].some(([other, box]) => other !== id && overlap(wider, box, 3 * GRID));
    if (!collides && !blocksAttachment(id, wider, bar, boxes, links)) bar = wider;
  }
  boxes.set(id, bar);
}

/** Whether the wider bar would block another attachment's wire, which passes the present bar. */
function blocksAttachment(
  id: string,
  wider: Box,
  bar: Box,
  boxes: ReadonlyMap<string, Box>,
  links: readonly LayoutEdge[],
): boolean {
  const spans = (box: Box, x: number): boolean => box.x - GRID <= x && x <= box.x + box.width + GRID;
  return links.some(({ upper, lower, edge }) => {
    const [above, below] = [boxes.get(upper), boxes.get(lower)];
    if (edge.kind !== 'attachment' || upper === id || lower === id || !above || !below) return false;
    const { x } = centreOf(below);
    return above.y < bar.y && below.y > bar.y && spans(wider, x) && !spans(bar, x);
  });
}
