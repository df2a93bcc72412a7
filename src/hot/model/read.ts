import { type Document, isMap, parse, type Range } from '../syntax';
import { readTemplate, SECTIONS, type Template } from './template';

export type Reading =
  | { readonly status: 'template'; readonly document: Document; readonly template: Template }
  /** Nothing but white space and comments. */
  | { readonly status: 'empty'; readonly document: Document }
  | { readonly status: 'broken' | 'foreign'; readonly message: string; readonly range: Range };

const NOT_A_TEMPLATE = 'This is not a Heat template';

/** Keys that give away another kind of file. */
const FOREIGN_KEYS: readonly (readonly [string, string])[] = [
  ['AWSTemplateFormatVersion', 'it is in CloudFormation’s format'],
  ['HeatTemplateFormatVersion', 'it is in CloudFormation’s format'],
  ['tosca_definitions_version', 'it is a TOSCA definition'],
  ['resource_registry', 'it is an environment file'],
  ['parameter_defaults', 'it is an environment file'],
];

let last: { text: string; reading: Reading } | undefined;

/** What a text is. The last answer is kept, since a gesture asks about one text many times. */
export function read(text: string): Reading {
  if (last?.text !== text) last = { text, reading: readAfresh(text) };
  return last.reading;
}

function readAfresh(text: string): Reading {
  const parsed = parse(text);
  const firstLine = { start: 0, end: text.search(/\n|$/) };
  const foreign = (why: string): Reading => ({
    status: 'foreign',
    message: `${NOT_A_TEMPLATE}: ${why}.`,
    range: firstLine,
  });
  const lacksSections = 'it has no heat_template_version and no resources';

  if (!parsed.ok) {
    const mentionsSection = SECTIONS.some(
      (section) => section !== 'description' && new RegExp(`${section}["']?\\s*:`).test(text),
    );
    return mentionsSection
      ? { status: 'broken', message: parsed.fault.message, range: parsed.fault }
      : foreign(lacksSections);
  }
  const { document } = parsed;
  const { data, start, end } = document.root;
  if (start === end) return { status: 'empty', document };
  if (!isMap(data)) return foreign(lacksSections);
  if (!Object.hasOwn(data, 'heat_template_version')) {
    const giveaway = FOREIGN_KEYS.find(([key]) => Object.hasOwn(data, key));
    if (giveaway) return foreign(giveaway[1]);
    if (!Object.hasOwn(data, 'resources')) return foreign(lacksSections);
  }
  return { status: 'template', document, template: readTemplate(data) };
}
