import { visible } from './visible';

/** Only `element` makes these, and it escapes every string, so no name can become markup. */
export interface Markup {
  readonly xml: string;
}

export type Attributes = Readonly<Record<string, string | number | undefined>>;
export type Content = Markup | string | false | undefined | readonly Content[];

export function element(tag: string, attributes: Attributes, ...content: Content[]): Markup {
  const written = Object.entries(attributes).map(([name, value]) => {
    if (value === undefined) return '';
    return ` ${name}="${typeof value === 'number' ? Math.round(value * 100) / 100 : escaped(value)}"`;
  });
  const inner = xmlOf(content);
  return { xml: `<${tag}${written.join('')}${inner ? `>${inner}</${tag}>` : '/>'}` };
}

/** A line each, so that a diagram in git diffs by node. */
export function lines(elements: readonly Content[]): Markup {
  return { xml: `\n${elements.map(xmlOf).filter(Boolean).join('\n')}\n` };
}

function xmlOf(content: Content): string {
  if (!content) return '';
  if (typeof content === 'string') return escaped(content);
  return 'xml' in content ? content.xml : content.map(xmlOf).join('');
}

const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

function escaped(text: string): string {
  return visible(text).replace(/[&<>"]/g, (character) => ENTITIES[character] ?? '');
}
