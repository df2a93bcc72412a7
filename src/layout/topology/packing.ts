import { type Box, boundsOf, GRID, type Point, type Size, snap } from '../geometry';

/** Anything that has a place, or is about to get one. */
export type Sized = Size & { readonly id: string };
export type Placed = Box & { readonly id: string };

/**
 * Lays things out like words on a page, going on from the last line of those that are there. Before a new
 * line is begun, the room beneath the short things of the last is used up.
 */
export function shelve(
  items: readonly Sized[],
  width: number,
  gap: number,
  after: readonly Box[] = [],
): Placed[] {
  const bounds = boundsOf(after);
  let y = after.reduce((lowest, box) => Math.max(lowest, box.y), bounds.y);
  let x = after.reduce(
    (right, box) => (box.y + box.height > y ? Math.max(right, box.x + box.width + gap) : right),
    bounds.x,
  );
  let bottom = bounds.y + bounds.height;
  /** The lowest thing of each column of the line. */
  let line: Box[] = [];
  return items.map((item) => {
    if (x > bounds.x && x + item.width > bounds.x + width) {
      const column = line.findIndex(
        (above) => item.width <= above.width && above.y + above.height + gap + item.height <= bottom,
      );
      const above = line[column];
      if (above) {
        const placed = placedAt(item, above.x, above.y + above.height + gap);
        line[column] = { ...placed, width: above.width };
        return placed;
      }
      [x, y, line] = [bounds.x, bottom + gap, []];
    }
    const placed = placedAt(item, x, y);
    line.push(placed);
    x += item.width + gap;
    bottom = Math.max(bottom, y + item.height);
    return placed;
  });
}

function placedAt({ id, width, height }: Sized, x: number, y: number): Placed {
  return { id, x, y, width, height };
}

/** Packs at a few widths, and takes the result that comes out largest in a frame of the given proportions. */
export function bestPacking(
  items: readonly Size[],
  gap: number,
  aspect: number,
  packAt: (width: number) => Placed[],
): Placed[] {
  const area = items.reduce((sum, { width, height }) => sum + (width + gap) * (height + gap), 0);
  const widest = items.reduce((most, { width }) => Math.max(most, width), 0);
  const tries = [0.8, 0.9, 1, 1.1, 1.2, 1.35, 1.5, 1.8].map((share) => {
    const placed = packAt(Math.max(widest, share * Math.sqrt(area * aspect)));
    const { width, height } = boundsOf(placed);
    return { placed, cost: Math.max(width, height * aspect) + Math.sqrt(width * height) / 2 };
  });
  return tries.reduce((best, other) => (other.cost < best.cost ? other : best)).placed;
}

/** Pushes down whatever something above it has grown into or been dropped on. The rest stays. */
export function makeRoom(boxes: readonly Placed[], gap: number): Placed[] {
  const floors = new Map<number, number>();
  const settled = new Map<Placed, Placed>();
  for (const box of boxes.toSorted((a, b) => a.y - b.y)) {
    const [first, last] = [Math.floor(box.x / GRID), Math.ceil((box.x + box.width) / GRID)];
    let { y } = box;
    for (let column = first; column < last; column++) y = Math.max(y, floors.get(column) ?? y);
    for (let column = first; column < last; column++) floors.set(column, y + box.height + gap);
    settled.set(box, { ...box, y });
  }
  return boxes.map((box) => settled.get(box) ?? box);
}

/**
 * Closes the rows and columns that are left empty when some boxes shrink or go. What was left of or above
 * something stays so, and thus the picture is still the one that the user knows.
 */
export function squeeze(boxes: readonly Placed[], gap: number): Placed[] {
  const close = (axis: keyof Point, length: keyof Size): Map<Placed, number> => {
    const starts = new Map<Placed, number>();
    let [end, removed] = [-Infinity, 0];
    for (const box of boxes.toSorted((a, b) => a[axis] - b[axis])) {
      removed = end === -Infinity ? box[axis] : removed + Math.max(0, box[axis] - end - gap);
      starts.set(box, box[axis] - removed);
      end = Math.max(end, box[axis] + box[length]);
    }
    return starts;
  };
  const [xs, ys] = [close('x', 'width'), close('y', 'height')];
  return boxes.map((box) => ({ ...box, x: xs.get(box) ?? 0, y: ys.get(box) ?? 0 }));
}

export function cornerAround({ x, y }: Point, { width, height }: Size): Point {
  return { x: snap(x - width / 2), y: snap(y - height / 2) };
}
