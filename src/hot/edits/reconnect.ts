import { allNodes, type Graph, type GraphEdge, resourceId, standInId } from '../graph';
import { AlreadyConnected, dropSparePlaceholders, kindOf } from '../kinds';
import { type Draft, EditRefused, type Template } from '../model';
import { at, equal, isList } from '../syntax';
import {
  attachments,
  connections,
  type Endpoint,
  ordering,
  plansAmong,
  resolve,
  type WirePlans,
} from './connect';
import { type GraphBuilder, graphOf, unwire, writtenEdge } from './disconnect';
import { tryIntent } from './intent';
import { retarget, retargetChoices } from './retarget';

/** The ways to move one end of a wire to something else. It stays the kind of wire that it was. */
export function reconnections(
  template: Template,
  edgeId: string,
  kept: Endpoint,
  other: Endpoint,
  draw: GraphBuilder = graphOf,
): WirePlans {
  const graph = draw(template);
  const found = tryIntent(template, () => writtenEdge(graph, edgeId));
  if (found instanceof EditRefused) return { plans: [], reason: found.message };
  const edge = found.label;
  const keepsOwner = nodeIdOf(graph, kept) === edge.from;
  if (nodeIdOf(graph, other) === (keepsOwner ? edge.to : edge.from) && !isSubnet(template, other))
    return { plans: [], reason: 'The wire already ends there.' };
  if (!keepsOwner) return rewirings(template, edge, [other, kept], draw);

  return (
    renamings(template, edge, other, draw) ??
    overwritings(template, edge, [kept, other]) ??
    rewirings(template, edge, [kept, other], draw)
  );
}

/** Changes only the names that cause the wire. Undefined if the new end is another kind of thing. */
function renamings(
  template: Template,
  edge: GraphEdge,
  end: Endpoint,
  draw: GraphBuilder,
): WirePlans | undefined {
  const attempts = retargetChoices(template, draw(template), edge, end).map((choice) => (draft: Draft) => {
    // A plan may be carried out on a later text than it was made for.
    const graph = draw(draft.template);
    const current = writtenEdge(graph, edge.id);
    const changesBefore = draft.changes.length;
    const target = resolve(draft, choice);
    const targetId = nodeIdOf(graph, choice);
    const owner = { name: allNodes(graph).find(({ id }) => id === current.from)?.name ?? '' };
    if (targetId === current.from) throw new EditRefused(`${owner.name} cannot be wired to itself.`);
    const isDoubled = graph.edges.some(
      ({ id, from, to, kind }) =>
        id !== current.id && from === current.from && to === targetId && kind === current.kind,
    );
    if (isDoubled && (current.kind !== 'reference' || current.structural))
      throw new AlreadyConnected(owner, target);
    const label = retarget(draft, graph, current, choice);
    if (label !== undefined && draft.changes.length === changesBefore)
      throw new EditRefused('The wire already ends there.');
    return label;
  });
  return plansAmong(template, attempts, edge.kind === 'depends');
}

/** The plans for the new end that overwrite the old wire's values, as a floating IP's wire to a server does. */
function overwritings(
  template: Template,
  edge: GraphEdge,
  ends: readonly [Endpoint, Endpoint],
): WirePlans | undefined {
  // A wire that is drawn adds to a list, and replaces none of its entries.
  if (edge.paths.some((path) => path.some((step) => typeof step === 'number'))) return undefined;
  const plans = attachments(template, ...ends).plans.filter(({ intent }) => {
    const tried = tryIntent(template, intent);
    if (tried instanceof EditRefused) return false;
    return edge.paths.every((path) => !equal(tried.draft.get(path), at(template.data, ...path)));
  });
  return plans.length > 0 ? { plans } : undefined;
}

/** Takes the wire out, and draws a new one. */
function rewirings(
  template: Template,
  edge: GraphEdge,
  ends: readonly [Endpoint, Endpoint],
  draw: GraphBuilder,
): WirePlans {
  const tried = tryIntent(template, (draft) => unwire(draft, [edge.id], draw));
  if (tried instanceof EditRefused) return { plans: [], reason: tried.message };
  const orders = edge.kind === 'depends';
  const { plans = [], reason = 'This wire cannot end there.' } =
    (orders ? ordering : connections)(tried.draft.template, ...ends) ?? {};
  const alike = plans.filter(({ onlyOrders }) => onlyOrders === orders);
  if (alike.length === 0) return { plans: [], reason };
  const keepsOwner = nodeIdOf(draw(template), ends[0]) === edge.from;
  return {
    plans: alike.map((plan) => ({
      ...plan,
      label: `${tried.label}. ${plan.label}`,
      intent(draft) {
        const removal = unwire(draft, [edge.id], draw);
        const unwired = draft.template;
        const label = plan.intent(draft);
        dropSparePlaceholders(draft);
        if (keepsOwner) {
          restoreListPosition(draft, unwired, edge);
          draft.condense();
        } else draft.keepSpellingOfMovedValues();
        return `${removal}. ${label}`;
      },
    })),
  };
}

/** A recipe appends to a list. The new entry takes the old one's place, so that a server's first network stays first. */
function restoreListPosition(draft: Draft, unwired: Template, { paths }: GraphEdge): void {
  const path = paths.find((candidate) => candidate[2] === 'properties') ?? [];
  const depth = path.findLastIndex((step) => typeof step === 'number');
  const listPath = path.slice(0, depth);
  const [original, shortened, list] = [draft.original, unwired, draft.template].map(({ data }) =>
    at(data, ...listPath),
  );
  if (!isList(original) || !isList(shortened) || !isList(list)) return;
  if (shortened.length < original.length && list.length === shortened.length + 1)
    draft.set(listPath, list.slice(0, -1).toSpliced(Number(path[depth]), 0, ...list.slice(-1)));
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
