import { overlap } from '../layout';
import { boxesOver } from '../layout/routing/crossings';
import { routeCables } from './topology';

/** Lists the overlaps, the cards outside their zones and the cables under a zone in a Topology scene. */
export function sceneFaults(scene) {
  const clashes = (items) =>
    items.flatMap((a, index) =>
      items.slice(0, index).flatMap((b) => (overlap(a.box, b.box) ? `${a.key} overlaps ${b.key}` : [])),
    );
  const holds = (outer, { x, y, width, height }) =>
    x >= outer.x &&
    y >= outer.y &&
    x + width <= outer.x + outer.width &&
    y + height <= outer.y + outer.height;
  const boxes = scene.zones.map(({ box }) => box);
  const buried = Object.entries(routeCables(scene)).flatMap(([id, points]) =>
    boxesOver(points, boxes).map(() => `${id} runs under a box`),
  );
  return [
    ...clashes(scene.zones),
    ...scene.zones.flatMap(({ cards }) => clashes(cards)),
    ...scene.zones.flatMap(({ box, cards }) =>
      cards.flatMap((card) => (holds(box, card.box) ? [] : `${card.key} sticks out`)),
    ),
    ...buried,
  ];
}
