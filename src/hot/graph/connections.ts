import { groupBy, lastPer } from '../model';
import { edgeId, type GraphEdge, type GraphNode } from './graph';
import { assignHues, type Figure } from './hues';
import { type ImplicitWaits, implicitMention, type Mention } from './mentions';

/** All of a resource that bears on how the graph is connected. */
export interface Outline extends Figure {
  readonly mentions: readonly Mention[];
}

export interface Connections {
  readonly edges: readonly GraphEdge[];
  /** The stand-ins and stubs. */
  readonly outsiders: readonly GraphNode[];
  /** The network that each subnet is drawn on, if the template makes that. */
  readonly homes: ReadonlyMap<string, string>;
  /** Of each network, and of whatever carries its colour. */
  readonly looks: ReadonlyMap<string, Pick<GraphNode, 'tier' | 'hue'>>;
}

/** Weakest first: an edge looks like the strongest of its mentions. */
const STRENGTH: readonly GraphEdge['kind'][] = ['implicit', 'depends', 'reference', 'attachment'];

export function connect(resources: readonly Outline[], waits: ImplicitWaits): Connections {
  const figures = new Map<string, Figure>();
  const found: Mention[] = [];
  for (const resource of resources) {
    figures.set(resource.id, resource);
    for (const mention of resource.mentions) found.push(mention);
    for (const name of waits[resource.id] ?? []) found.push(implicitMention(resource.id, name));
  }
  const mentions = withoutIncidental(found);

  const outsiders: GraphNode[] = [];
  for (const { edge, outsider, slot } of mentions) {
    if (outsider && !figures.has(outsider.id)) {
      figures.set(outsider.id, outsider);
      outsiders.push(outsider);
    }
    const figure = slot?.external ? figures.get(edge.to) : undefined;
    if (figure?.role === 'network' && figure.tier !== 'external')
      figures.set(figure.id, { ...figure, tier: 'external' });
  }
  const homes = homesOfSubnets(figures, mentions);
  for (const subnet of homes.keys()) figures.delete(subnet);
  const edges = mergeMentions(mentions, homes);
  const hues = assignHues(figures, edges);
  const coloured = (edge: GraphEdge): GraphEdge =>
    edge.kind === 'attachment' ? withHue(edge, hues.get(edge.from) ?? hues.get(edge.to)) : edge;
  const looks = new Map(Array.from(hues, ([id, hue]) => [id, { tier: figures.get(id)?.tier, hue }]));
  return { edges: edges.map(coloured), outsiders, homes, looks };
}

/** An edge that stays the same object is quick to tell from one that has changed. */
const withHue = lastPer((edge: GraphEdge, hue: GraphEdge['hue']): GraphEdge => ({ ...edge, hue }));

function withoutIncidental(mentions: readonly Mention[]): readonly Mention[] {
  if (!mentions.some(({ incidental }) => incidental)) return mentions;
  const drawn = new Set(mentions.filter(({ incidental }) => !incidental).map(({ edge }) => edge.to));
  return mentions.filter(({ edge }) => drawn.has(edge.to));
}

function homesOfSubnets(
  figures: ReadonlyMap<string, Figure>,
  mentions: readonly Mention[],
): Map<string, string> {
  const homes = new Map<string, string>();
  for (const { edge } of mentions) {
    const { from, to, kind } = edge;
    if (kind !== 'attachment' || figures.get(from)?.role !== 'subnet' || homes.has(from)) continue;
    const network = figures.get(to);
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
