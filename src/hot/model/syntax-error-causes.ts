import { lineEnd, lineStart, type Range, type SyntaxFault } from '../syntax';

/** The recognised causes of a syntax error. Each has a more helpful message than the parser's. */
export type SyntaxErrorCause = 'flattened' | 'jinja' | 'curly-quotes' | 'cut-short' | 'limit';

interface ExplainedError {
  readonly message: string;
  readonly range: Range;
  readonly damage?: SyntaxErrorCause;
}

export const CURLY_QUOTES = 'This line has curly quotes, which YAML reads as letters and not as quotes.';
export const CUT_SHORT = 'The text seems to be cut short.';

/** Matches a Jinja tag outside quotes and comments, but not `{{get_param: x}}`, which is only a typo. */
const JINJA_TAG = /^[^"'#]*?(\{%[-+]?\s*[a-z]|\{\{[^:{}]+\}\}|\{#)/;
const JINJA = 'This is a Jinja source, not a Heat template yet. Render it first, and open the result.';

/** Matches a curly quote at the start of a key or value. */
const OPENING_CURLY_QUOTE = /(?:^|:\s|-\s|[[{,])\s?[“”„‘’]|^\s+[“”„‘’]/;

/** Matches a line that stands for omitted text. Three dots without indentation are YAML's end of document. */
export const ELLIPSIS = /^(\s+\.{3,}|\s*(…|[[(<](\.{3}|…|snip)[\])>]))\s*$/;

const RESOURCE_TYPE = /[\s+]type:\s+\S+(::|\.yaml|\.template)/;
/** Matches an indented `type:`, even after line numbers or an email's quote marks. */
const INDENTED_TYPE = /^[^a-z#\n]*(\t|[ \u00a0]{2})type:/m;

export function explainSyntaxError(text: string, fault: SyntaxFault): ExplainedError {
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

/** Looks only near the syntax error, since the scripts in valid templates often contain Ansible's Jinja. */
function isAtJinjaTag(text: string, fault: Range): boolean {
  const [start, end] = [lineStart(text, fault.start), lineEnd(text, fault.start)];
  // A Jinja statement on its own line continues the value above it, so the parser reports a neighbouring line.
  const around = text.slice(lineStart(text, Math.max(start - 1, 0)), lineEnd(text, end + 1));
  return JINJA_TAG.test(text.slice(start, end)) || /^[ \t]*\{[%#]/m.test(around);
}

/** Whether every later line is indented more deeply than the line at `start`. */
function runsToTheEnd(text: string, { start }: Range): boolean {
  const [first = '', ...others] = text.slice(lineStart(text, start)).split('\n');
  const margin = first.search(/\S/);
  return others.every((line) => line.trim() === '' || line.search(/\S/) > margin);
}

/** Detects a template that has lost its line breaks or its indentation, as when it is copied from a web page. */
export function detectLostIndentation(text: string): ExplainedError | undefined {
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
