import type { Graph, GraphEdge, GraphNode, Topology, TopologyCard } from '../hot/graph';
import { groupBy } from '../hot/model';
import { subnetCaption } from '../layout';
import { PALETTES } from './palette';
import { printable } from './printable';

const BRACKETS = { card: ['(', ')'], pill: ['([', '])'], bar: ['{{', '}}'] };
const LINKS: Readonly<Partial<Record<GraphEdge['kind'], string>>> = {
  attachment: '===',
  reference: '-->',
  depends: '-.->',
};
/** These styles set no fill colour, so that the reader's Mermaid theme still applies. */
const STYLES = {
  outside: 'fill:none,stroke-dasharray:3 3',
  missing: `fill:none,stroke:${PALETTES.light.error},stroke-dasharray:3 3`,
  disabled: 'opacity:0.5,stroke-dasharray:3 3',
};

/** Writes a flowchart of the graph or its topology. Node ids are numbers, so names appear only in labels. */
export function toMermaid(graph: Graph, topology?: Topology): string {
  const keys = new Map<string, string>();
  const keyOf: KeyOf = (id) => {
    if (!keys.has(id)) keys.set(id, `n${keys.size + 1}`);
    return keys.get(id) ?? '';
  };
  const statements = topology ? topologyStatements(topology, keyOf) : graphStatements(graph, keyOf);
  const cards = topology?.zones.flatMap(({ cards }) => cards.map(({ node }) => node));
  for (const [style, members] of groupBy(cards ?? graph.nodes, styleOf))
    if (style)
      statements.push(
        `classDef ${style} ${STYLES[style]}`,
        `class ${members.map(({ id }) => keyOf(id)).join()} ${style}`,
      );
  // Edges point at dependencies, so a bottom-to-top chart puts networks above servers, as the canvas does.
  return `flowchart BT\n${statements.map((statement) => `  ${statement}\n`).join('')}`;
}

type KeyOf = (id: string) => string;

function graphStatements({ nodes, edges }: Graph, keyOf: KeyOf): string[] {
  return [
    ...nodes.map((node) => keyOf(node.id) + shaped(node.shape, captionOf(node))),
    ...edges.flatMap(({ from, to, kind }) =>
      LINKS[kind] ? `${keyOf(from)} ${LINKS[kind]} ${keyOf(to)}` : [],
    ),
  ];
}

function topologyStatements({ zones, cables }: Topology, keyOf: KeyOf): string[] {
  const card = ({ node, rows }: TopologyCard): string => {
    const facts = rows.map(({ node, note }) => [node.name, note].filter(Boolean).join(' · '));
    return keyOf(node.id) + shaped('card', [...captionOf(node), ...facts]);
  };
  const boxes = zones.flatMap(({ id, sort, title, summary, network, cards }) => {
    if (sort === 'router') return cards.map(card);
    const subnets = network?.subnets.map(subnetCaption) ?? [];
    if (cards.length === 0) return keyOf(id) + shaped('bar', [title, summary, ...subnets]);
    // Mermaid leaves room for one line of title only.
    const opening = `subgraph ${keyOf(id)}[${quoted([title])}]`;
    const bar = subnets.length > 0 ? [keyOf(`subnets of ${id}`) + shaped('bar', subnets)] : [];
    return [opening, ...[...bar, ...cards.map(card)].map((statement) => `  ${statement}`), 'end'];
  });
  const outside = new Set(zones.flatMap(({ id, sort }) => (sort === 'external' ? id : [])));
  const links = cables.map(({ from, to }) =>
    (outside.has(to) ? [from, to] : [to, from]).map(keyOf).join(' === '),
  );
  return [...boxes, ...links];
}

function captionOf({ name, count, nature, subtitle, subnets }: GraphNode): string[] {
  const heading = count ? `${name} ×${count.text}` : name;
  return [heading, nature === 'stub' ? 'missing' : subtitle, ...subnets.map(subnetCaption)];
}

function shaped(shape: GraphNode['shape'], caption: readonly string[]): string {
  return BRACKETS[shape].join(quoted(caption));
}

function quoted(caption: readonly string[]): string {
  return `"${caption.filter(Boolean).map(escaped).join('<br>') || ' '}"`;
}

function styleOf({ nature, enabled }: GraphNode): keyof typeof STYLES | undefined {
  if (nature !== 'resource') return nature === 'stub' ? 'missing' : 'outside';
  return enabled ? undefined : 'disabled';
}

/**
 * Even in quotes, Mermaid reads HTML, Markdown, formulas, icons and directives, so all punctuation becomes an
 * entity unless it is known to be harmless.
 */
const NOT_PLAIN = new RegExp(
  [
    String.raw`[^\p{L}\p{M}\p{N} ,./_×·-]`,
    // Markdown: emphasis, list marks, indented code and bare addresses.
    String.raw`(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])`,
    String.raw`^[ -]|(?<=^\d+)\.(?= |$)|(?<=www)\.`,
    // Mermaid's lexer takes any line that contains "direction TB" for a direction statement.
    '(?<=direction) ',
  ].join('|'),
  'giu',
);

function escaped(text: string): string {
  return printable(text).replace(NOT_PLAIN, (character) => `#${character.codePointAt(0)};`);
}
