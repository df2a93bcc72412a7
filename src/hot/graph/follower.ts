import { EntryCache, type Stack } from '../stack';
import { buildGraph } from './build';
import type { Graph } from './graph';

/** Builds the graph of one version of a stack after another, through one cache. */
export function graphFollower(): (stack: Stack) => Graph {
  const cache = new EntryCache();
  return (stack) => cache.run(stack, buildGraph);
}
