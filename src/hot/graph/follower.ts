import { type Stack, succeed } from '../evaluate';
import { buildGraph } from './build';
import type { Graph } from './graph';

/** Draws one version of a stack after another, each with the help of the last. They must share a launch and files. */
export function graphFollower(): (fresh: Stack) => Graph {
  let last: Stack | undefined;
  return (fresh) => {
    last = (last && succeed(last, fresh)?.stack) ?? fresh;
    const graph = buildGraph(last);
    if (last === fresh || !last.tree.budget.hasMetLimit) return graph;
    last = fresh;
    return buildGraph(fresh);
  };
}
