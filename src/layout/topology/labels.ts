/** Finds a place for each link's label, on its wire and clear of the cards and arrowheads. */
import { type Box, overlap, type Point, type Size } from '../geometry';
import type { WireRoutes } from '../routing/routes';
import type { TopologyScene } from './scene';
import { headingSize } from './sizes';

/** A label is in a fixed-width font. */
const CHARACTER_WIDTH = 7.3;
const HEIGHT = 20;
const ARROWHEAD = 10;
/** A label that is any nearer to a box, a card or another label looks like a part of it. */
const CLEARANCE = 4;
/** The first place that is tried is this far from the end of the wire. */
const INSET = 20;
const STEP = 10;
const MAX_TRIES = 120;

export function labelSize(text: string): Size {
  return { width: text.length * CHARACTER_WIDTH + 12, height: HEIGHT };
}

/** A label's box is kept among the routes, as two opposite corners, so that the bounds of the routes include it. */
function labelKey(link: string): string {
  return `label of ${link}`;
}

export function labelMiddle(routes: WireRoutes, link: string): Point | undefined {
  const [first, second] = routes[labelKey(link)] ?? [];
  return first && second && { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2 };
}

/** Wires may share a stretch, so a label prefers a part that is its own. */
export function placeLabels({ zones, links }: TopologyScene, routes: WireRoutes): WireRoutes {
  const taken =
    links.length === 0
      ? []
      : zones.flatMap((zone) => [
          { ...zone.box, height: headingSize(zone).height },
          ...zone.cards.map(({ box }) => box),
        ]);
  for (const { x, y } of links.flatMap(({ id }) => routes[id]?.at(-1) ?? []))
    taken.push({ x: x - ARROWHEAD, y: y - ARROWHEAD, width: 2 * ARROWHEAD, height: 2 * ARROWHEAD });
  const stretches = new Map(links.map(({ id }) => [id, stretchesOf(routes[id] ?? [])]));
  const placed: Record<string, readonly Point[]> = {};
  for (const { id, label } of links) {
    const { width, height } = labelSize(label);
    const own = stretches.get(id) ?? [];
    const isNear = (box: Box): boolean => own.some((stretch) => overlap(stretch, box, width));
    const boxes = taken.filter(isNear);
    const wires = links
      .flatMap((other) => (other.id === id ? [] : (stretches.get(other.id) ?? [])))
      .filter(isNear);
    const candidates = pointsAlong(routes[id] ?? []).map((middle, index) => {
      const box = { x: middle.x - width / 2, y: middle.y - height / 2, width, height };
      const room = {
        x: box.x - CLEARANCE,
        y: box.y - CLEARANCE,
        width: width + 2 * CLEARANCE,
        height: height + 2 * CLEARANCE,
      };
      const covered = boxes.reduce(
        (sum, other) => sum + sharedArea(room, other) + 10 * sharedArea(box, other),
        0,
      );
      return { box, cost: covered + 1000 * wires.filter((wire) => overlap(wire, box)).length + index };
    });
    const [chosen] = candidates.sort((a, b) => a.cost - b.cost);
    if (!chosen) continue;
    taken.push(chosen.box);
    const { x, y } = chosen.box;
    placed[labelKey(id)] = [
      { x, y },
      { x: x + width, y: y + height },
    ];
  }
  return placed;
}

function stretchesOf(points: readonly Point[]): Box[] {
  return points.slice(1).map(({ x, y }, index) => {
    const from = points[index] ?? { x, y };
    return {
      x: Math.min(x, from.x),
      y: Math.min(y, from.y),
      width: Math.abs(x - from.x) + 1,
      height: Math.abs(y - from.y) + 1,
    };
  });
}

/** From the wire's end back to its start. A wire that is too short for that gives its middle. */
function pointsAlong(points: readonly Point[]): Point[] {
  const found: Point[] = [];
  let [left, at] = [INSET, points.at(-1)];
  for (const corner of points.toReversed()) {
    const from = at ?? corner;
    const length = Math.hypot(corner.x - from.x, corner.y - from.y);
    for (; left < length && found.length < MAX_TRIES; left += STEP)
      found.push({
        x: from.x + ((corner.x - from.x) * left) / length,
        y: from.y + ((corner.y - from.y) * left) / length,
      });
    [left, at] = [left - length, corner];
  }
  const [start, end] = [points[0], points.at(-1)];
  return found.length > 0 || !start || !end
    ? found
    : [{ x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 }];
}

function sharedArea(a: Box, b: Box): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, width) * Math.max(0, height);
}
