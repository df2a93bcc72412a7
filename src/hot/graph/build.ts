import { perEntry, type Stack } from '../evaluate';
import { isExternal } from '../kinds';
import { withKnownCount } from './counts';
import { edgeId, type Graph, type GraphEdge, type GraphNode } from './graph';
import { assignHues } from './hues';
import { implicitMentions, type Mention, mentionsBy } from './mentions';
import { resourceNode } from './nodes';

/** Weakest first: an edge looks like the strongest of its mentions. */
const STRENGTH: readonly GraphEdge['kind'][] = ['implicit', 'depends', 'reference', 'attachment'];

const writtenBy = perEntry('resources', (stack, name) => {
  const resource = stack.template.resources.get(name);
  if (!resource) return undefined;
  return {
    node: withKnownCount(stack, resourceNode(stack, resource)),
    mentions: mentionsBy(stack, resource),
  };
});

export function buildGraph(stack: Stack): Graph {
  const { template } = stack;
  const implicit = implicitMentions(stack);
  const nodes = new Map<string, GraphNode>();
  const found: Mention[] = [];
  for (const name of template.resources.keys()) {
    const written = writtenBy(stack, name);
    if (!written) continue;
    const { node } = written;
    const leadsOut = node.role === 'network' && isExternal(template, { get_resource: name });
    nodes.set(node.id, leadsOut ? { ...node, tier: 'external' } : node);
    for (const mention of written.mentions) found.push(mention);
    for (const mention of implicit.get(name) ?? []) found.push(mention);
  }
  const drawn = new Set(found.filter(({ incidental }) => !incidental).map(({ to }) => to));
  const mentions = found.filter(({ to }) => drawn.has(to));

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
