import { perEntry, type Stack } from '../evaluate';
import type { Path } from '../syntax';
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
    nodes.set(written.node.id, written.node);
    for (const mention of written.mentions) found.push(mention);
    for (const mention of implicit.get(name) ?? []) found.push(mention);
  }
  const mentions = withoutIncidental(found);

  for (const { to, outsider, slot } of mentions) {
    if (outsider && !nodes.has(to)) nodes.set(to, outsider);
    const node = slot?.external ? nodes.get(to) : undefined;
    if (node?.role === 'network' && node.tier !== 'external') nodes.set(to, { ...node, tier: 'external' });
  }
  const homes = foldSubnets(nodes, mentions);
  const edges = mergeMentions(mentions, (id) => homes.get(id) ?? id);
  const drawn = [...nodes.values()];
  const hues = assignHues(drawn, edges);
  for (const edge of edges)
    if (edge.kind === 'attachment') edge.hue = hues.get(edge.from) ?? hues.get(edge.to);

  return {
    nodes: drawn.map((node) => (hues.has(node.id) ? { ...node, hue: hues.get(node.id) } : node)),
    edges,
  };
}

function withoutIncidental(mentions: readonly Mention[]): readonly Mention[] {
  if (!mentions.some(({ incidental }) => incidental)) return mentions;
  const drawn = new Set(mentions.filter(({ incidental }) => !incidental).map(({ to }) => to));
  return mentions.filter(({ to }) => drawn.has(to));
}

/** Moves each subnet onto its network, if the template makes that. Returns where each one went. */
function foldSubnets(nodes: Map<string, GraphNode>, mentions: readonly Mention[]): Map<string, string> {
  const homes = new Map<string, string>();
  for (const { from, to, kind } of mentions) {
    const subnet = kind === 'attachment' ? nodes.get(from) : undefined;
    if (subnet?.role !== 'subnet') continue;
    const network = nodes.get(to);
    if (network?.role !== 'network' || network.nature !== 'resource') continue;
    nodes.set(to, { ...network, subnets: [...network.subnets, subnet] });
    nodes.delete(from);
    homes.set(from, to);
  }
  return homes;
}

/** An edge that is still being put together. */
type OpenEdge = { -readonly [Key in keyof GraphEdge]: GraphEdge[Key] } & { paths: Path[] };

function mergeMentions(mentions: readonly Mention[], nodeOf: (id: string) => string): OpenEdge[] {
  const edges = new Map<string, OpenEdge>();
  for (const mention of mentions) {
    const { kind, slot, active, path } = mention;
    const from = nodeOf(mention.from);
    const to = nodeOf(mention.to);
    if (from === to) continue;
    const id = edgeId(from, to);
    const edge = edges.get(id);
    const structural = slot !== undefined;
    const serves = slot?.serves === true;
    if (!edge) {
      edges.set(id, {
        id,
        from,
        to,
        kind,
        structural,
        serves,
        active,
        hue: undefined,
        paths: path ? [path] : [],
      });
    } else if (kind !== 'implicit') {
      if (STRENGTH.indexOf(kind) > STRENGTH.indexOf(edge.kind)) edge.kind = kind;
      edge.structural ||= structural;
      edge.serves ||= serves;
      edge.active ||= active;
      if (path) edge.paths.push(path);
    }
  }
  return [...edges.values()];
}
