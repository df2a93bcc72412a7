import { lineEnd, lineStart, type Range, type SyntaxFault } from '../syntax';

/** Why a text cannot be read, where that says more than the parser's complaint. */
export type Damage = 'flattened' | 'jinja' | 'curly-quotes' | 'cut-short' | 'limit';

interface Cause {
  readonly message: string;
  readonly range: Range;
  readonly damage?: Damage;
}

export const CURLY_QUOTES = 'This line has curly quotes, which YAML reads as letters and not as quotes.';
export const CUT_SHORT = 'The text seems to be cut short.';

/** A tag outside quotes and comments. `{{get_param: x}}` is only a slip. */
const JINJA_TAG = /^[^"'#]*?(\{%[-+]?\s*[a-z]|\{\{[^:{}]+\}\}|\{#)/;
const JINJA = 'This is a Jinja source, not a Heat template yet. Render it first, and open the result.';

/** A curly quote where a key or value begins. */
const OPENING_CURLY_QUOTE = /(?:^|:\s|-\s|[[{,])\s?[“”„‘’]|^\s+[“”„‘’]/;

/** A line that stands for what was left out. At the left edge, three dots are YAML's own. */
export const ELLIPSIS = /^(\s+\.{3,}|\s*(…|[[(<](\.{3}|…|snip)[\])>]))\s*$/;

const RESOURCE_TYPE = /[\s+]type:\s+\S+(::|\.yaml|\.template)/;
/** Behind a gutter or quote marks too. */
const INDENTED_TYPE = /^[^a-z#\n]*(\t|[ \u00a0]{2})type:/m;

export function damageBehind(text: string, fault: SyntaxFault): Cause {
  const { message } = fault;
  if (fault.isLimit) return { message, range: fault, damage: 'limit' };
  const end = lineEnd(text, fault.start);
  const line = text.slice(lineStart(text, fault.start), end);
  if (isAtJinjaTag(text, fault)) return { message: JINJA, range: fault, damage: 'jinja' };
  if (OPENING_CURLY_QUOTE.test(line)) return { message: CURLY_QUOTES, range: fault, damage: 'curly-quotes' };

  const rest = text.slice(end);
  if (ELLIPSIS.test(line) && rest.trim() === '')
    return { message: CUT_SHORT, range: fault, damage: 'cut-short' };
  const endsInMidLine = !/\n$/.test(text);
  const isLeftOpen = message.includes('never closed');
  const isCutShort =
    rest.trim() === ''
      ? endsInMidLine || isLeftOpen
      : endsInMidLine && isLeftOpen && runsToTheEnd(text, fault);
  return isCutShort && !message.includes('tab')
    ? { message: `${message} ${CUT_SHORT}`, range: fault, damage: 'cut-short' }
    : { message, range: fault };
}

/** Only where the parser stumbles, since the scripts of plain templates are full of Ansible's Jinja. */
function isAtJinjaTag(text: string, fault: Range): boolean {
  const [start, end] = [lineStart(text, fault.start), lineEnd(text, fault.start)];
  // A statement on a line of its own runs into the value above it, and the parser stumbles a line off.
  const around = text.slice(lineStart(text, Math.max(start - 1, 0)), lineEnd(text, end + 1));
  return JINJA_TAG.test(text.slice(start, end)) || /^[ \t]*\{[%#]/m.test(around);
}

/** Whether all that follows a line is indented beneath it. */
function runsToTheEnd(text: string, { start }: Range): boolean {
  const [first = '', ...others] = text.slice(lineStart(text, start)).split('\n');
  const margin = first.search(/\S/);
  return others.every((line) => line.trim() === '' || line.search(/\S/) > margin);
}

/** Resources that were run together into a paragraph, or that all stand at the left edge. */
export function flattening(text: string): Cause | undefined {
  const section = /(?<![^\s+])resources:(?=\s+[^\s{[&*!|>])/.exec(text);
  if (!section || !RESOURCE_TYPE.test(text) || INDENTED_TYPE.test(text)) return undefined;
  const isRunTogether = !/^[^a-z#\n]*resources:[ \t\u00a0]*$/m.test(text);
  if (!isRunTogether && !/^[+ ]*type:/m.test(text)) return undefined;
  const lost = isRunTogether ? 'its line breaks and indentation' : 'its indentation';
  return {
    message: `This text has lost ${lost}, which YAML needs to tell what belongs to what. Copy it again from the original file.`,
    range: { start: section.index, end: section.index + section[0].length },
    damage: 'flattened',
  };
}
