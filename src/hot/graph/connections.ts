import { groupBy } from '../model';
import { edgeId, type Graph, type GraphEdge, type GraphNode } from './graph';
import { assignHues } from './hues';
import { type ImplicitWaits, implicitMention, type Mention } from './mentions';

/** What one resource adds to the graph, before it is joined to the others. */
export interface DrawnResource {
  readonly node: GraphNode;
  readonly mentions: readonly Mention[];
}

/** Weakest first: an edge looks like the strongest of its mentions. */
const STRENGTH: readonly GraphEdge['kind'][] = ['implicit', 'depends', 'reference', 'attachment'];

/** Joins the resources: adds stand-ins and stubs, puts subnets on their networks, and gives each network a colour. */
export function connect(resources: readonly DrawnResource[], waits: ImplicitWaits): Graph {
  const nodes = new Map<string, GraphNode>();
  const found: Mention[] = [];
  for (const { node, mentions } of resources) {
    nodes.set(node.id, node);
    for (const mention of mentions) found.push(mention);
    for (const name of waits[node.id] ?? []) found.push(implicitMention(node.id, name));
  }
  const mentions = withoutIncidental(found);

  for (const { edge, outsider, slot } of mentions) {
    if (outsider && !nodes.has(outsider.id)) nodes.set(outsider.id, outsider);
    const target = slot?.external ? nodes.get(edge.to) : undefined;
    if (target?.role === 'network' && target.layoutRow !== 'external')
      nodes.set(target.id, { ...target, layoutRow: 'external' });
  }
  const homes = homesOfSubnets(nodes, mentions);
  const subnets = groupBy(nodes.values(), ({ id }) => homes.get(id));
  for (const subnet of homes.keys()) nodes.delete(subnet);

  const edges = mergeMentions(mentions, homes);
  const hues = assignHues(nodes, edges);
  return {
    nodes: Array.from(nodes.values(), (node) =>
      hues.has(node.id) ? { ...node, hue: hues.get(node.id), subnets: subnets.get(node.id) ?? [] } : node,
    ),
    edges: edges.map((edge) =>
      edge.kind === 'attachment' ? { ...edge, hue: hues.get(edge.from) ?? hues.get(edge.to) } : edge,
    ),
  };
}

function withoutIncidental(mentions: readonly Mention[]): readonly Mention[] {
  if (!mentions.some(({ incidental }) => incidental)) return mentions;
  const drawn = new Set(mentions.filter(({ incidental }) => !incidental).map(({ edge }) => edge.to));
  return mentions.filter(({ edge }) => drawn.has(edge.to));
}

function homesOfSubnets(
  nodes: ReadonlyMap<string, GraphNode>,
  mentions: readonly Mention[],
): Map<string, string> {
  const homes = new Map<string, string>();
  for (const { edge } of mentions) {
    const { from, to, kind } = edge;
    if (kind !== 'attachment' || nodes.get(from)?.role !== 'subnet' || homes.has(from)) continue;
    const network = nodes.get(to);
    if (network?.role === 'network' && network.nature === 'resource') homes.set(from, to);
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
  // A wait that Heat adds does not make an inactive written edge active.
  const causes = edges.filter(({ kind }, index) => index === 0 || kind !== 'implicit');
  return {
    ...strongest,
    structural: causes.some(({ structural }) => structural),
    serves: causes.some(({ serves }) => serves),
    active: causes.some(({ active }) => active),
    paths: causes.flatMap(({ paths }) => paths),
  };
}
