import { printable } from './printable';

/** Serialised XML. Only this file creates it, escaping every string, so a user's text is never markup. */
export interface Markup {
  readonly xml: string;
}

export type XmlAttributes = Readonly<Record<string, string | number | undefined>>;
export type XmlContent = Markup | string | false | undefined | readonly XmlContent[];

export function element(tag: string, attributes: XmlAttributes, ...content: XmlContent[]): Markup {
  const written = Object.entries(attributes).map(([name, value]) => {
    if (value === undefined) return '';
    return ` ${name}="${typeof value === 'number' ? Math.round(value * 100) / 100 : escaped(value)}"`;
  });
  const inner = xmlOf(content);
  return { xml: `<${tag}${written.join('')}${inner ? `>${inner}</${tag}>` : '/>'}` };
}

/** Puts each element on its own line, so that a diagram kept in git diffs node by node. */
export function lines(elements: readonly XmlContent[]): Markup {
  return { xml: `\n${elements.map(xmlOf).filter(Boolean).join('\n')}\n` };
}

function xmlOf(content: XmlContent): string {
  if (!content) return '';
  if (typeof content === 'string') return escaped(content);
  return 'xml' in content ? content.xml : content.map(xmlOf).join('');
}

const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

function escaped(text: string): string {
  return printable(text).replace(/[&<>"]/g, (character) => ENTITIES[character] ?? '');
}
