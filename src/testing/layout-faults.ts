import { boxesOver, boxOf, overlap, routeEdges, spansOf } from '../layout';

/** Overlapping nodes, wires under a node, and wires that are slanted or do not reach their nodes. */
export function faultsOf(graph, positions, routes = routeEdges(graph, positions)) {
  const boxes = graph.nodes.map((node) => ({ id: node.id, ...boxOf(node, positions[node.id]) }));
  const faults = boxes.flatMap((a, index) =>
    boxes
      .slice(0, index)
      .filter((b) => overlap(a, b))
      .map((b) => `${a.id} overlaps ${b.id}`),
  );
  for (const { id, from, to } of graph.edges) {
    const points = routes[id];
    const touches = (point, node) =>
      overlap(
        { ...point, width: 0, height: 0 },
        boxes.find((box) => box.id === node),
        1,
      );
    if (!touches(points[0], from) || !touches(points.at(-1), to)) faults.push(`${id} hangs loose`);
    if (spansOf(points).some(({ width, height }) => width > 0 && height > 0)) faults.push(`${id} is slanted`);
    for (const box of boxesOver(points, boxes)) faults.push(`${id} runs under ${box.id}`);
  }
  return faults;
}
