import { Evaluator } from '../evaluate';
import { allNodes, buildGraph, type Graph } from '../graph';
import { dropSparePlaceholders } from '../kinds';
import { Cannot, type Draft, placeName, type Template } from '../model';
import type { Intent } from './intent';
import { applyRemovals, removalOf } from './unlink';

/** Removes wires by taking out exactly the values that cause them. */
export function disconnect(...edgeIds: readonly string[]): Intent {
  return (draft) => {
    const label = unwire(draft, edgeIds);
    dropSparePlaceholders(draft);
    return label;
  };
}

export function unwire(draft: Draft, edgeIds: readonly string[]): string {
  const { template } = draft;
  const graph = graphOf(template);
  const edges = graph.edges.filter(({ id }) => edgeIds.includes(id));
  const [first] = edges;
  if (!first) throw new Cannot('That wire is no longer there.');
  if (edges.some(({ kind }) => kind === 'implicit'))
    throw new Cannot('Heat adds this wait by itself. Nothing in the template causes it.');

  const removals = edges
    .flatMap(({ paths }) => paths)
    .map((path) => {
      const removal = removalOf(template, path);
      if (!removal)
        throw new Cannot(
          `This wire comes from inside a function, at ${placeName(path)}. Remove it there.`,
          path,
        );
      return removal;
    });
  applyRemovals(draft, removals);

  const nameOf = (id: string): string | undefined => allNodes(graph).find((node) => node.id === id)?.name;
  return edges.length > 1
    ? `Removes ${edges.length} wires`
    : `Disconnects ${nameOf(first.from)} from ${nameOf(first.to)}`;
}

/** Dragging a wire's end asks about one template for every card. */
const graphs = new WeakMap<Template, Graph>();

function graphOf(template: Template): Graph {
  const graph = graphs.get(template) ?? buildGraph(new Evaluator(template));
  graphs.set(template, graph);
  return graph;
}
