import type { GraphNode } from '../hot/graph';
import { groupBy } from '../hot/model';
import { subnetCaption } from '../layout';
import { PALETTES } from './palette';
import { printable } from './printable';

const BRACKETS = { card: ['(', ')'], pill: ['([', '])'], bar: ['{{', '}}'] };
/** These styles set no fill colour, so that the reader's Mermaid theme still applies. */
const STYLES = {
  outside: 'fill:none,stroke-dasharray:3 3',
  missing: `fill:none,stroke:${PALETTES.light.error},stroke-dasharray:3 3`,
  disabled: 'opacity:0.5,stroke-dasharray:3 3',
};

/** What a view puts in a flowchart. */
export interface MermaidChart {
  /** The nodes that have a shape of their own, and so can be styled. */
  readonly nodes: readonly GraphNode[];
  statements(keyOf: KeyOf): string[];
}

/** Writes a flowchart. Node ids are numbers, so names appear only in labels. */
export function writeMermaid(chart: MermaidChart): string {
  const keys = new Map<string, string>();
  const keyOf: KeyOf = (id) => {
    if (!keys.has(id)) keys.set(id, `n${keys.size + 1}`);
    return keys.get(id) ?? '';
  };
  const statements = chart.statements(keyOf);
  for (const [style, members] of groupBy(chart.nodes, styleOf))
    if (style)
      statements.push(
        `classDef ${style} ${STYLES[style]}`,
        `class ${members.map(({ id }) => keyOf(id)).join()} ${style}`,
      );
  // Edges point at dependencies, so a bottom-to-top chart puts networks above servers, as the canvas does.
  return `flowchart BT\n${statements.map((statement) => `  ${statement}\n`).join('')}`;
}

export type KeyOf = (id: string) => string;

export function captionOf({ name, count, nature, subtitle, subnets }: GraphNode): string[] {
  const heading = count ? `${name} ×${count.text}` : name;
  return [heading, nature === 'stub' ? 'missing' : subtitle, ...subnets.map(subnetCaption)];
}

export function shaped(shape: GraphNode['shape'], caption: readonly string[]): string {
  return BRACKETS[shape].join(quoted(caption));
}

export function quoted(caption: readonly string[]): string {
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
