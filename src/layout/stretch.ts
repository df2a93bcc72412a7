import { type Box, centreOf, GRID, overlap } from './geometry';
import type { Link } from './links';

/** Draws a network out over what is plugged into it, as far as there is room, so that those cables run straight. */
export function stretch(id: string, boxes: Map<string, Box>, links: readonly Link[]): void {
  const own = links.filter(
    ({ upper, lower, edge }) => edge.kind === 'attachment' && (upper === id || lower === id),
  );
  const plugs = own
    .flatMap(({ upper, lower }) => boxes.get(upper === id ? lower : upper) ?? [])
    .map((box) => centreOf(box).x);
  const original = boxes.get(id);
  if (!original) return;

  let bar = original;
  const middle = centreOf(original).x;
  for (const x of plugs.sort((a, b) => Math.abs(a - middle) - Math.abs(b - middle))) {
    const from = Math.min(bar.x, x - 4 * GRID);
    const wider = { ...bar, x: from, width: Math.max(bar.x + bar.width, x + 4 * GRID) - from };
    const collides = [...boxes].some(([other, box]) => other !== id && overlap(wider, box, 3 * GRID));
    if (!collides && !cutsCable(id, wider, bar, boxes, links)) bar = wider;
  }
  boxes.set(id, bar);
}

/** Whether growing would stand in the way of a cable that runs past. */
function cutsCable(
  id: string,
  wider: Box,
  bar: Box,
  boxes: ReadonlyMap<string, Box>,
  links: readonly Link[],
): boolean {
  const spans = (box: Box, x: number): boolean => box.x - GRID <= x && x <= box.x + box.width + GRID;
  return links.some(({ upper, lower, edge }) => {
    const [above, below] = [boxes.get(upper), boxes.get(lower)];
    if (edge.kind !== 'attachment' || upper === id || lower === id || !above || !below) return false;
    const { x } = centreOf(below);
    return above.y < bar.y && below.y > bar.y && spans(wider, x) && !spans(bar, x);
  });
}
