/** Where the `openstack` client reads a file differently from Heat's own loader. */
import { toLf } from '../files';
import { type Data, type Document, isCollection, isList, isMap, type Node, parse } from '../syntax';
import { oncePer } from './once-per';
import type { ReadResult } from './read';
import { readTemplate } from './template';

const VERSION_KEYS = ['heat_template_version', 'HeatTemplateFormatVersion', 'AWSTemplateFormatVersion'];
/** What Python's `str.strip` removes, as far as YAML allows it in a file. */
const PYTHON_SPACE = /[^\S\ufeff]|\x85/;

function withoutTrailingSpace(text: string): string {
  let end = text.length;
  while (end > 0 && PYTHON_SPACE.test(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

/**
 * The client strips a template's text before it parses it, so a block of text at the very end of the file loses
 * its final line ends. This returns the stripped text in that case, and the same text in any other.
 */
export function trimmedByClient({ text, root }: Document): string {
  let last: Node | undefined = root;
  while (last && isCollection(last)) last = last.members.at(-1)?.value;
  const isBlock = last?.kind === 'scalar' && (last.style === 'literal' || last.style === 'folded');
  const trimmed = withoutTrailingSpace(text);
  return isBlock && last && last.end >= trimmed.length ? trimmed : text;
}

/** The data that the client reads from a template. */
export const dataReadByClient = oncePer((document: Document): Data => {
  const trimmed = trimmedByClient(document);
  const parsed = trimmed === document.text ? undefined : parse(trimmed);
  return (parsed?.ok ? parsed.document : document).root.data;
});

/** Replaces the template with the one that the client sends to Heat. The document stays that of the whole file. */
export const asReadByClient = oncePer((reading: ReadResult): ReadResult => {
  if (reading.status !== 'template') return reading;
  const data = dataReadByClient(reading.document);
  return data !== reading.document.root.data && isMap(data)
    ? { ...reading, template: readTemplate(data) }
    : reading;
});

/**
 * The data of a `get_file` target that the client takes for a template, and so sends as JSON along with the files
 * that it names. The client's test is Python's `in`, which a list or a plain text can pass too.
 */
export function templateDataIn(content: string): Data | undefined {
  if (!VERSION_KEYS.some((key) => content.includes(key))) return undefined;
  const parsed = parse(withoutTrailingSpace(toLf(content)));
  if (!parsed.ok) return undefined;
  // A text that opens with a brace is only ever read as JSON.
  if (/^[^\S\ufeff]*\{/.test(content) && !parsed.document.isJson) return undefined;
  const { data } = parsed.document.root;
  const holds = (key: string): boolean =>
    isMap(data) ? Object.hasOwn(data, key) : (isList(data) || typeof data === 'string') && data.includes(key);
  return VERSION_KEYS.some(holds) ? data : undefined;
}
