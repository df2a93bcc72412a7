import { LIMITS } from '../limits';
import { at, type Document, isMap, nodeAt, type Parsed, parse, type Range } from '../syntax';
import { formatNumber } from '../words';
import { foreignByKeys, foreignByText } from './other-formats';
import { detectLostIndentation, explainSyntaxError, type SyntaxErrorCause } from './syntax-error-causes';
import { readTemplate, SECTION_NOUNS, SECTIONS, type Template } from './template';

export type ReadResult =
  | { readonly status: 'template'; readonly document: Document; readonly template: Template }
  /** The text has only white space and comments. */
  | { readonly status: 'empty'; readonly document: Document }
  | {
      readonly status: 'broken' | 'foreign';
      readonly message: string;
      readonly range: Range;
      readonly damage?: SyntaxErrorCause | undefined;
    };

const NOT_A_TEMPLATE = 'This is not a Heat template';

/** Several documents are cached, so that reading a pasted snippet does not evict the open file. */
const KEPT_DOCUMENTS = 3;

let last: { text: string; reading: ReadResult } | undefined;
/** The latest readings of templates, the newest first. */
let recent: Extract<ReadResult, { status: 'template' }>[] = [];

/**
 * Parses a text and classifies it as a template, empty, broken or another format. One gesture reads the same text many
 * times, and a keystroke changes little, so recent results are cached and parsing is incremental.
 */
export function read(text: string): ReadResult {
  if (last?.text === text) return last.reading;
  const [nearest] = recent.toSorted((a, b) => distance(a, text) - distance(b, text));
  return keep(
    text,
    recent.find(({ document }) => document.text === text) ?? readUncached(text, nearest?.document),
  );
}

/** Like `read`, for a document that an edit has just parsed. */
export function readParsed(document: Document): ReadResult {
  return keep(document.text, interpret(document.text, { ok: true, document }));
}

function keep(text: string, reading: ReadResult): ReadResult {
  last = { text, reading };
  if (reading.status === 'template') {
    // Earlier versions of the same file are evicted, since the next edit most likely starts from this version.
    const others = recent.filter((each) => distance(each, text) > text.length / 2);
    recent = [reading, ...others].slice(0, KEPT_DOCUMENTS);
  }
  return reading;
}

function distance({ document }: { readonly document: Document }, text: string): number {
  return Math.abs(document.text.length - text.length);
}

/** Clears the cache, so that tests can compare an incremental result with a fresh one. */
export function clearReadCache(): void {
  [last, recent] = [undefined, []];
}

/** Like `read`, but without caching the result. */
export function readUncached(text: string, earlier?: Document): ReadResult {
  return interpret(text, parse(text, earlier));
}

function interpret(text: string, parsed: Parsed): ReadResult {
  const foreign = (why: string): ReadResult => ({
    status: 'foreign',
    message: `${NOT_A_TEMPLATE}: ${why}.`,
    range: { start: 0, end: text.search(/\n|$/) },
  });
  const lacksSections = 'it has no heat_template_version and no resources';

  const flattened = !parsed.ok || mayBeFlattened(parsed.document) ? detectLostIndentation(text) : undefined;
  if (flattened) return { status: 'broken', ...flattened };

  if (!parsed.ok) {
    const other = foreignByText(text);
    if (other) return foreign(other);
    const mentionsSection = SECTIONS.some(
      (section) => section !== 'description' && new RegExp(`${section}["'”’]?\\s*:`).test(text),
    );
    return mentionsSection || parsed.fault.isLimit
      ? { status: 'broken', ...explainSyntaxError(text, parsed.fault) }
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
  return (
    sectionLimitError(document) ?? {
      status: 'template',
      document,
      template: readTemplate(data, document.root),
    }
  );
}

function sectionLimitError({ root }: Document): ReadResult | undefined {
  for (const section of Object.keys(SECTION_NOUNS)) {
    const node = nodeAt(root, [section]);
    const first = node?.kind === 'map' ? node.members[LIMITS.named] : undefined;
    if (!first) continue;
    const message = `The template goes past the limit of ${formatNumber(LIMITS.named)} ${section} here.`;
    return { status: 'broken', damage: 'limit', message, range: { start: first.start, end: first.key.end } };
  }
  return undefined;
}

/** Text without its line breaks or indentation can still parse, as one long comment or as one flat map. */
function mayBeFlattened({ text, root: { data, start, end } }: Document): boolean {
  if (isMap(at(data, 'resources'))) return false;
  if (!text.trim().includes('\n')) return true;
  if (start === end) return false;
  return at(data, 'heat_template_version') === undefined || at(data, 'type') !== undefined;
}
