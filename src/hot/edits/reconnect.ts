import { allNodes, type Graph, type GraphEdge, type GraphNode, resourceId, standInId } from '../graph';
import { AlreadyConnected, dropSparePlaceholders, type End, finishWire, kindOf } from '../kinds';
import { Cannot, type Draft, placeName, referencesFrom, type Template } from '../model';
import { type Path, samePath } from '../syntax';
import { type Connections, connections, type Endpoint, ordering, plansAmong, resolve } from './connect';
import { type Grapher, graphOf, unwire, writtenEdge } from './disconnect';
import { tryIntent } from './intent';
import { detailsOf, fillingsAround } from './unlink';

/** The ways to move one end of a wire to something else. It stays the kind of wire that it was. */
export function reconnections(
  template: Template,
  edgeId: string,
  kept: Endpoint,
  other: Endpoint,
  draw: Grapher = graphOf,
): Connections {
  const graph = draw(template);
  const found = tryIntent(template, () => writtenEdge(graph, edgeId));
  if (found instanceof Cannot) return { plans: [], reason: found.message };
  const edge = found.label;
  const keepsOwner = nodeIdOf(graph, kept) === edge.from;
  if (nodeIdOf(graph, other) === (keepsOwner ? edge.to : edge.from) && !isSubnet(template, other))
    return { plans: [], reason: 'The wire already ends there.' };

  const inPlace =
    keepsOwner &&
    plansAmong(template, [(draft) => retarget(draft, edgeId, other, draw)], edge.kind === 'depends');
  return inPlace || rewirings(template, edge, keepsOwner ? [kept, other] : [other, kept], draw);
}

/** Takes the wire out, and draws a new one. */
function rewirings(
  template: Template,
  edge: GraphEdge,
  ends: readonly [Endpoint, Endpoint],
  draw: Grapher,
): Connections {
  const tried = tryIntent(template, (draft) => unwire(draft, [edge.id], draw));
  if (tried instanceof Cannot) return { plans: [], reason: tried.message };
  const orders = edge.kind === 'depends';
  const { plans = [], reason = 'This wire cannot end there.' } =
    (orders ? ordering : connections)(tried.draft.template, ...ends) ?? {};
  const alike = plans.filter(({ onlyOrders }) => onlyOrders === orders);
  if (alike.length === 0) return { plans: [], reason };
  return {
    plans: alike.map((plan) => ({
      ...plan,
      intent(draft) {
        unwire(draft, [edge.id], draw);
        const label = plan.intent(draft);
        dropSparePlaceholders(draft);
        draft.condense();
        return label;
      },
    })),
  };
}

/**
 * Swaps the name where it is written, for the wires whose position is part of their meaning: a
 * server's first network, a boot disk, a part of a multipart, an argument of a function.
 */
function retarget(draft: Draft, edgeId: string, other: Endpoint, draw: Grapher): string | undefined {
  const before = draft.template;
  const graph = draw(before);
  const edge = writtenEdge(graph, edgeId);
  const [owner, old] = [edge.from, edge.to].map((id) => nodeOf(graph, id));
  const target = resolve(draft, other);
  const [first] = edge.paths;
  if (!owner || !old || !first) return undefined;

  const fillings = fillingsAround(before, first).filter(({ path }) =>
    edge.paths.some((cause) => samePath(cause, path)),
  );
  const details = fillings.flatMap((filling) => detailsOf(before, filling));
  const isDetail = (path: Path): boolean => details.some((detail) => samePath(detail, path));
  const isListed = fillings.every(
    ({ slot, path }) =>
      isDetail(path) || (slot.path.includes('*') && !slot.serves && slot.holds !== 'subnet'),
  );
  const isAlike = edge.structural
    ? target.role === (old.nature === 'stub' ? fillings[0]?.slot.holds : old.role)
    : target.resource &&
      (edge.kind === 'depends' || old.nature === 'stub' || target.resource.type === old.type);
  if (!isListed || !isAlike) return undefined;

  const targetId = nodeIdOf(graph, other);
  if (targetId === edge.from) throw new Cannot(`${owner.name} cannot be wired to itself.`);
  if (graph.edges.some(({ from, to, kind }) => from === edge.from && to === targetId && kind === edge.kind))
    throw new AlreadyConnected(owner, target);

  const paths = edge.paths.filter((path) => !isDetail(path));
  for (const path of paths) swapName(draft, path, target);
  for (const path of details) draft.remove(path);
  return `Changes ${placeName(paths[0] ?? first)} to ${target.name}${finishWire(draft, before)}`;
}

function swapName(draft: Draft, path: Path, target: End): void {
  const reference = referencesFrom(draft.template, 'resources', String(path[1])).find((candidate) =>
    samePath(candidate.path, path),
  );
  if (reference?.to === 'resources' && target.resource) draft.set(reference.namePath, target.name);
  else if (reference?.via === 'depends_on' || reference?.via === 'get_attr')
    throw new Cannot(`${placeName(path)} needs a resource of this template.`, path);
  else draft.set(path, target.value);
}

function nodeOf(graph: Graph, id: string): GraphNode | undefined {
  return allNodes(graph).find((node) => node.id === id);
}

/** The node that an end is drawn as. A subnet may be drawn on its network. */
function nodeIdOf(graph: Graph, endpoint: Endpoint): string {
  if (!('resource' in endpoint)) return standInId(endpoint.role, endpoint.value);
  const id = resourceId(endpoint.resource);
  return graph.nodes.find(({ subnets }) => subnets.some((subnet) => subnet.id === id))?.id ?? id;
}

function isSubnet(template: Template, endpoint: Endpoint): boolean {
  return 'resource' in endpoint && kindOf(template.resources.get(endpoint.resource)?.type).role === 'subnet';
}
