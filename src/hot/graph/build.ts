import type { Stack } from '../evaluate';
import { withKnownCount } from './counts';
import { edgeId, type Graph, type GraphEdge, type GraphNode } from './graph';
import { assignHues } from './hues';
import { type Mention, mentionsBy } from './mentions';
import { resourceNode } from './nodes';

/** Weakest first: an edge looks like the strongest of its mentions. */
const STRENGTH: readonly GraphEdge['kind'][] = ['implicit', 'depends', 'reference', 'attachment'];

export function buildGraph(stack: Stack): Graph {
  const { evaluator } = stack;
  const resources = [...evaluator.template.resources.values()];
  const found = resources.flatMap((resource) => mentionsBy(stack, resource));
  const drawn = new Set(found.filter(({ incidental }) => !incidental).map(({ to }) => to));
  const mentions = found.filter(({ to }) => drawn.has(to));
  const nodes = new Map(
    resources
      .map((resource) => withKnownCount(stack, resourceNode(stack, resource)))
      .map((node) => [node.id, node]),
  );

  for (const { to, outsider, slot } of mentions) {
    const node = nodes.get(to) ?? outsider;
    if (node) nodes.set(to, slot?.external && node.role === 'network' ? { ...node, tier: 'external' } : node);
  }
  const homes = foldSubnets(nodes, mentions);
  const edges = mergeMentions(mentions, (id) => homes.get(id) ?? id);
  const hues = assignHues([...nodes.values()], edges);

  return {
    nodes: Array.from(nodes.values(), (node) => ({ ...node, hue: hues.get(node.id) })),
    edges: edges.map((edge) =>
      edge.kind === 'attachment' ? { ...edge, hue: hues.get(edge.from) ?? hues.get(edge.to) } : edge,
    ),
  };
}

/** Moves each subnet onto its network, if the template makes that. Returns where each one went. */
function foldSubnets(nodes: Map<string, GraphNode>, mentions: readonly Mention[]): Map<string, string> {
  const homes = new Map<string, string>();
  for (const { from, to, kind } of mentions) {
    const subnet = nodes.get(from);
    const network = nodes.get(to);
    if (
      kind !== 'attachment' ||
      subnet?.role !== 'subnet' ||
      network?.role !== 'network' ||
      network.nature !== 'resource'
    )
      continue;
    nodes.set(to, { ...network, subnets: [...network.subnets, subnet] });
    nodes.delete(from);
    homes.set(from, to);
  }
  return homes;
}

function mergeMentions(mentions: readonly Mention[], nodeOf: (id: string) => string): GraphEdge[] {
  const edges = new Map<string, GraphEdge>();
  for (const mention of mentions) {
    const [from, to] = [nodeOf(mention.from), nodeOf(mention.to)];
    if (from === to) continue;
    const id = edgeId(from, to);
    const edge = edges.get(id);
    if (edge && mention.kind === 'implicit') continue;
    edges.set(id, {
      id,
      from,
      to,
      kind: edge && STRENGTH.indexOf(edge.kind) > STRENGTH.indexOf(mention.kind) ? edge.kind : mention.kind,
      structural: edge?.structural === true || mention.slot !== undefined,
      serves: edge?.serves === true || mention.slot?.serves === true,
      active: edge?.active === true || mention.active,
      paths: [...(edge?.paths ?? []), ...(mention.path ? [mention.path] : [])],
    });
  }
  return [...edges.values()];
}
