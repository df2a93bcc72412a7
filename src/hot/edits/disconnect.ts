import { allNodes, buildGraph, type Graph, type GraphEdge } from '../graph';
import { dropSparePlaceholders } from '../kinds';
import { type Draft, displayPath, EditRefused, oncePer, type Template } from '../model';
import { stackOf } from '../stack';
import { type Path, samePath } from '../syntax';
import type { Intent } from './intent';
import {
  applyRemovals,
  detailsOf,
  opensTraffic,
  type Removal,
  removalOf,
  slotValuesAround,
  withItsDetails,
} from './unlink';

/** Removes wires by taking out exactly the values that cause them. */
export function disconnect(...edgeIds: readonly string[]): Intent {
  return disconnectAsDrawn(graphOf, edgeIds);
}

/** Gives a template's graph. A nested template's wires depend on its file, which `graphOf` does not have. */
export type GraphBuilder = (template: Template) => Graph;

export function disconnectAsDrawn(draw: GraphBuilder, edgeIds: readonly string[]): Intent {
  return (draft) => {
    const label = unwire(draft, edgeIds, draw);
    dropSparePlaceholders(draft);
    return label;
  };
}

export function unwire(draft: Draft, edgeIds: readonly string[], draw: GraphBuilder): string {
  const { template } = draft;
  const graph = draw(template);
  const edges = edgeIds.map((id) => writtenEdge(graph, id));
  const [first] = edges;
  if (!first) throw new EditRefused('No wire is selected.');
  const paths = edges.flatMap((edge) => edge.paths);
  const removals = paths.flatMap((path) => removalsFor(template, path, paths));
  applyRemovals(draft, removals);

  const nameOf = (id: string): string | undefined => allNodes(graph).find((node) => node.id === id)?.name;
  const missing = removals.filter(({ required }) => required).map(({ path }) => displayPath(path));
  const label =
    edges.length > 1
      ? `Removes ${edges.length} wires`
      : `Disconnects ${nameOf(first.from)} from ${nameOf(first.to)}`;
  const gap = missing.length > 0 ? `, which leaves ${missing.join(' and ')} to be filled in` : '';
  const details = paths
    .flatMap((path) => slotValuesAround(template, path).filter((slotValue) => samePath(slotValue.path, path)))
    .flatMap((slotValue) => detailsOf(template, slotValue))
    .filter((detail) => !paths.some((path) => samePath(path, detail)));
  const rules = removals.filter(({ path }) => path.at(-2) === 'rules').map(({ path }) => path);
  return (
    label + gap + draft.noteSideEffects([...details, ...rules].map((path) => `drops ${displayPath(path)}`))
  );
}

/** Finds a wire by its id. Refuses an implicit dependency, which has no text to edit. */
export function writtenEdge(graph: Graph, id: string): GraphEdge {
  const edge = graph.edges.find((candidate) => candidate.id === id);
  if (!edge) throw new EditRefused('That wire is no longer there.');
  if (edge.kind === 'implicit')
    throw new EditRefused('Heat adds this wait by itself. Nothing in the template causes it.');
  return edge;
}

function removalsFor(template: Template, path: Path, going: readonly Path[]): Removal[] {
  if (opensTraffic(template, path))
    throw new EditRefused(
      `Without ${displayPath(path)}, more traffic would get through. Move the wire’s end, or delete the rule.`,
      path,
    );
  const removal = removalOf(template, path);
  if (!removal)
    throw new EditRefused(
      `This wire comes from inside a function, at ${displayPath(path)}. Remove it there.`,
      path,
    );

  return withItsDetails(template, path, removal, going);
}

/** Cached, because dragging a wire's end asks for the same template's graph once for every card. */
export const graphOf = oncePer((template: Template): Graph => buildGraph(stackOf(template)));
