import { type Box, boundsOf, GRID, type Point, type Size, snap } from '../geometry';

export type SizedItem = Size & { readonly id: string };
export type PlacedItem = Box & { readonly id: string };

/**
 * Lays items out like words on a page, continuing from the last line of the boxes in `after`. The space
 * beneath the short items of a line is used up before a new line begins.
 */
export function packInLines(
  items: readonly SizedItem[],
  width: number,
  gap: number,
  after: readonly Box[] = [],
): PlacedItem[] {
  const bounds = boundsOf(after);
  let y = after.reduce((lowest, box) => Math.max(lowest, box.y), bounds.y);
  let x = after.reduce(
    (right, box) => (box.y + box.height > y ? Math.max(right, box.x + box.width + gap) : right),
    bounds.x,
  );
  let bottom = bounds.y + bounds.height;
  /** The lowest box in each column of the current line. */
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

function placedAt({ id, width, height }: SizedItem, x: number, y: number): PlacedItem {
  return { id, x, y, width, height };
}

/** Packs at several widths, and returns the result that appears largest in a frame of the given aspect. */
export function bestPacking(
  items: readonly Size[],
  gap: number,
  aspect: number,
  packAt: (width: number) => PlacedItem[],
): PlacedItem[] {
  const area = items.reduce((sum, { width, height }) => sum + (width + gap) * (height + gap), 0);
  const widest = items.reduce((most, { width }) => Math.max(most, width), 0);
  const tries = [0.8, 0.9, 1, 1.1, 1.2, 1.35, 1.5, 1.8].map((share) => {
    const placed = packAt(Math.max(widest, share * Math.sqrt(area * aspect)));
    const { width, height } = boundsOf(placed);
    return { placed, cost: Math.max(width, height * aspect) + Math.sqrt(width * height) / 2 };
  });
  return tries.reduce((best, other) => (other.cost < best.cost ? other : best)).placed;
}

/** Pushes down each box that overlaps one above it, which may have grown or been dropped there. */
export function pushDownOverlaps(boxes: readonly PlacedItem[], gap: number): PlacedItem[] {
  const floors = new Map<number, number>();
  const settled = new Map<PlacedItem, PlacedItem>();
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
 * Closes the rows and columns that are left empty when boxes shrink or disappear. A box that was left of or
 * above another stays so, which keeps the picture recognisable.
 */
export function closeGaps(boxes: readonly PlacedItem[], gap: number): PlacedItem[] {
  const close = (axis: keyof Point, length: keyof Size): Map<PlacedItem, number> => {
    const starts = new Map<PlacedItem, number>();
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
