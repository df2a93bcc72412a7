/**
 * One shortest cycle in each strongly connected part of a graph. It does not recurse, since a chain may be thousands
 * long.
 */
export function findCycles<Node>(nodes: Iterable<Node>, next: (node: Node) => readonly Node[]): Node[][] {
  /** When each node was met. It becomes Infinity once the node's part of the graph is finished. */
  const order = new Map<Node, number>();
  const open: Node[] = [];
  const cycles: Node[][] = [];
  const enter = (node: Node) => {
    const met = order.size;
    order.set(node, met);
    return { node, targets: next(node), index: 0, met, low: met, base: open.push(node) - 1 };
  };

  // Tarjan's strongly connected components.
  for (const root of nodes) {
    const frames = order.has(root) ? [] : [enter(root)];
    for (let frame = frames.at(-1); frame; frame = frames.at(-1)) {
      const target = frame.targets[frame.index++];
      if (target !== undefined) {
        const seen = order.get(target);
        if (seen === undefined) frames.push(enter(target));
        else frame.low = Math.min(frame.low, seen);
        continue;
      }
      frames.pop();
      const parent = frames.at(-1);
      if (parent) parent.low = Math.min(parent.low, frame.low);
      if (frame.low !== frame.met) continue;
      const knot = open.splice(frame.base);
      for (const node of knot) order.set(node, Infinity);
      if (knot.length > 1 || frame.targets.includes(frame.node))
        cycles.push(shortestCycle(frame.node, new Set(knot), next));
    }
  }
  return cycles;
}

function shortestCycle<Node>(
  start: Node,
  knot: ReadonlySet<Node>,
  next: (node: Node) => readonly Node[],
): Node[] {
  const reachedFrom = new Map<Node, Node | undefined>([[start, undefined]]);
  let last: Node | undefined;
  for (const node of reachedFrom.keys()) {
    last = node;
    if (next(node).includes(start)) break;
    for (const target of next(node))
      if (knot.has(target) && !reachedFrom.has(target)) reachedFrom.set(target, node);
  }
  const cycle: Node[] = [];
  for (; last !== undefined; last = reachedFrom.get(last)) cycle.push(last);
  return cycle.reverse();
}

const MAX_SHOWN = 8;

/** A cycle as `a → b → a`, beginning at one of its members. */
export function cycleText(names: readonly string[], first: number): string {
  const shown = Array.from(
    { length: Math.min(names.length, MAX_SHOWN) },
    (_, step) => names[(first + step) % names.length],
  );
  return [...shown, ...(names.length > MAX_SHOWN ? ['…'] : []), names[first]].join(' → ');
}
