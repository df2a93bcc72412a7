import { at, type Document, isMap, parse, type Range } from '../syntax';
import { type Damage, damageBehind, flattening } from './damage';
import { foreignByKeys, foreignByText } from './foreign';
import { readTemplate, SECTIONS, type Template } from './template';

export type Reading =
  | { readonly status: 'template'; readonly document: Document; readonly template: Template }
  /** Nothing but white space and comments. */
  | { readonly status: 'empty'; readonly document: Document }
  | {
      readonly status: 'broken' | 'foreign';
      readonly message: string;
      readonly range: Range;
      readonly damage?: Damage | undefined;
    };

const NOT_A_TEMPLATE = 'This is not a Heat template';

let last: { text: string; reading: Reading } | undefined;

/** What a text is. The last answer is kept, since a gesture asks about one text many times. */
export function read(text: string): Reading {
  if (last?.text !== text) last = { text, reading: readAfresh(text) };
  return last.reading;
}

function readAfresh(text: string): Reading {
  const parsed = parse(text);
  const foreign = (why: string): Reading => ({
    status: 'foreign',
    message: `${NOT_A_TEMPLATE}: ${why}.`,
    range: { start: 0, end: text.search(/\n|$/) },
  });
  const lacksSections = 'it has no heat_template_version and no resources';

  const flattened = !parsed.ok || mayBeFlattened(parsed.document) ? flattening(text) : undefined;
  if (flattened) return { status: 'broken', ...flattened };

  if (!parsed.ok) {
    const other = foreignByText(text);
    if (other) return foreign(other);
    const mentionsSection = SECTIONS.some(
      (section) => section !== 'description' && new RegExp(`${section}["'”’]?\\s*:`).test(text),
    );
    return mentionsSection
      ? { status: 'broken', ...damageBehind(text, parsed.fault) }
      : foreign(lacksSections);
  }
  const { document } = parsed;
  const { data, start, end } = document.root;
  if (start === end) return { status: 'empty', document };
  if (!isMap(data)) return foreign(lacksSections);
  if (!Object.hasOwn(data, 'heat_template_version')) {
    const why = foreignByKeys(data);
    if (why) return foreign(why);
    if (!Object.hasOwn(data, 'resources')) return foreign(lacksSections);
  }
  return { status: 'template', document, template: readTemplate(data) };
}

/** Flattened text may well parse: ending in one long comment, or as one map of all its keys. */
function mayBeFlattened({ text, root: { data, start, end } }: Document): boolean {
  if (isMap(at(data, 'resources'))) return false;
  if (!text.trim().includes('\n')) return true;
  if (start === end) return false;
  return at(data, 'heat_template_version') === undefined || at(data, 'type') !== undefined;
}
