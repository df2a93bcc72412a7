import { allNodes, type Graph, isResource } from '../graph';

export type View = 'resources' | 'topology';

/** A card for every resource stops being readable at about this many. */
export const MAX_RESOURCE_CARDS = 40;

export function countResources(graph: Graph): number {
  return allNodes(graph).filter(isResource).length;
}

/** Returns the view in which a template opens: Topology if it is large, or uses a nested template that is at hand. */
export function defaultView(graph: Graph, hasFile: (path: string) => boolean): View {
  const nests = allNodes(graph).some(({ file, enabled }) => enabled && file !== undefined && hasFile(file));
  return nests || countResources(graph) > MAX_RESOURCE_CARDS ? 'topology' : 'resources';
}
