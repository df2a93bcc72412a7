import type { Box } from '../../layout';

/** Many boxes as the path of one SVG shape, which costs the browser far less than an element for each. */
export function pathOfBoxes(boxes: readonly Box[]): string {
  return boxes.map(({ x, y, width, height }) => `M${x},${y}h${width}v${height}h${-width}Z`).join('');
}
