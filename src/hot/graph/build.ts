import { perEntry, type Stack } from '../evaluate';
import { groupBy } from '../model';
import { withKnownCount } from './counts';
import { edgeId, type Graph, type GraphEdge, type GraphNode, type Hue } from './graph';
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

  for (const { edge, outsider, slot } of mentions) {
    if (outsider && !nodes.has(outsider.id)) nodes.set(outsider.id, outsider);
    const node = slot?.external ? nodes.get(edge.to) : undefined;
    if (node?.role === 'network' && node.tier !== 'external')
      nodes.set(node.id, { ...node, tier: 'external' });
  }
  const homes = foldSubnets(nodes, mentions);
  const edges = mergeMentions(mentions, homes);
  const drawn = [...nodes.values()];
  const hues = assignHues(drawn, edges);
  const hueOf = ({ kind, from, to }: GraphEdge): Hue | undefined =>
    kind === 'attachment' ? (hues.get(from) ?? hues.get(to)) : undefined;

  return {
    nodes: drawn.map((node) => withHue(node, hues.get(node.id))),
    edges: edges.map((edge) => withHue(edge, hueOf(edge))),
  };
}

function withHue<Part extends GraphNode | GraphEdge>(part: Part, hue: Hue | undefined): Part {
  return hue === undefined ? part : { ...part, hue };
}

function withoutIncidental(mentions: readonly Mention[]): readonly Mention[] {
  if (!mentions.some(({ incidental }) => incidental)) return mentions;
  const drawn = new Set(mentions.filter(({ incidental }) => !incidental).map(({ edge }) => edge.to));
  return mentions.filter(({ edge }) => drawn.has(edge.to));
}

/** Moves each subnet onto its network, if the template makes that. Returns where each one went. */
function foldSubnets(nodes: Map<string, GraphNode>, mentions: readonly Mention[]): Map<string, string> {
  const homes = new Map<string, string>();
  for (const { edge } of mentions) {
    const { from, to, kind } = edge;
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

/** One edge for each pair of nodes. Most pairs have a single mention, whose edge stays the same object. */
function mergeMentions(mentions: readonly Mention[], homes: ReadonlyMap<string, string>): GraphEdge[] {
  const edges = mentions.map(({ edge }) => {
    if (!homes.has(edge.from) && !homes.has(edge.to)) return edge;
    const [from, to] = [homes.get(edge.from) ?? edge.from, homes.get(edge.to) ?? edge.to];
    return { ...edge, id: edgeId(from, to), from, to };
  });
  const byPair = groupBy(edges, ({ id, from, to }) => (from === to ? undefined : id));
  return Array.from(byPair.values(), merged);
}

function merged(edges: readonly GraphEdge[]): GraphEdge {
  const strongest = edges.reduce((a, b) => (STRENGTH.indexOf(b.kind) > STRENGTH.indexOf(a.kind) ? b : a));
  if (edges.length === 1) return strongest;
  // A wait that Heat adds does not bring a written edge back to life.
  const causes = edges.filter(({ kind }, index) => index === 0 || kind !== 'implicit');
  return {
    ...strongest,
    structural: causes.some(({ structural }) => structural),
    serves: causes.some(({ serves }) => serves),
    active: causes.some(({ active }) => active),
    paths: causes.flatMap(({ paths }) => paths),
  };
}
