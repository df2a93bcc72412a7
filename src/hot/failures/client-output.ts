/** Splits the output of the `openstack` client into separate errors. */

export interface PrintedError {
  /** The stack's name and the names that lead to a resource, joined by dots. A name may contain dots too. */
  readonly address: string | undefined;
  readonly message: string;
}

const COLOURS = new RegExp(`${String.fromCharCode(27)}\\[[\\d;]*m`, 'g');
/** An entry of `stack failures list`: a heading, and indented fields. */
const LISTED = /^( *)(\S.*):\n\1 {2}resource_type:.*(?:\n(?:\1 {2}.*|$))*/gm;
/** A line of `stack create --wait` or `stack event list`. */
const EVENT = /\[([^[\]\n]+)\]: +([A-Z]+_[A-Z_]+) *(.*)/g;
/** A row of `stack show`, with the rows into which it wraps. */
const REASON_ROW = /^\| *\w*status_reason *\|.*(?:\n\| +\|.*)*/m;

/** `ERROR: ` at a line's start, or after what a log puts there. It does not count in a comment, or inside a message. */
const MARK = /^(?![ \t]*#)(?:(?!resources[.[]).){0,200}?(?<![\w-])ERROR: +/m;
/** The client prints these without a mark, before it has asked Heat. */
const UNMARKED =
  /(?:Error parsing (?:template|environment)|Could not fetch (?:contents for|remote template))/;
/** The last line of `--wait`. */
const CONCLUSION = /\bStack (\S+) [A-Z]+_FAILED\b/;
/** Only a stack gives these as its reason, and no resource. */
const REASON_OF_STACK = /^(?:Resource [A-Z]+ failed: |Stack [A-Z]+ |Timed out\b)/;

/** Whether a paste is an error message from the client, rather than a template or some of its resources. */
export function isClientOutput(text: string): boolean {
  const isTemplate = /heat_template_version["']?:\s*["']?\w+[\d-]*["']?(?:$|[\s,])|^[ \t]*type: /m.test(text);
  // PyYAML quotes the line at which it stopped, which may be any line of a template.
  if (/ in "<\w+ string>", line \d+/.test(text) && UNMARKED.test(text)) return true;
  return (
    !isTemplate &&
    [MARK, UNMARKED, /\b[A-Z]+_FAILED\b|Resource [A-Z]+ failed: /].some((sign) =>
      sign.test(text.replace(COLOURS, '')),
    )
  );
}

export function parseClientOutput(printed: string): PrintedError[] {
  const text = printed.replace(/\r\n?/g, '\n').replace(COLOURS, '').replaceAll('\u00a0', ' ');
  const listed = Array.from(text.matchAll(LISTED), ([entry, , address]) => ({
    address,
    message: reasonIn(entry),
  }));
  const events = [...text.matchAll(EVENT)];
  const [, first, , opening = ''] = events[0] ?? [];
  const stackName = CONCLUSION.exec(text)?.[1] ?? (/^Stack [A-Z]+ started/.test(opening) ? first : undefined);
  // A stack may be named like one of its resources, and some clients print a resource's name alone.
  const isOfStack = (address: string, message: string): boolean =>
    address === stackName ||
    (!address.includes('.') &&
      (REASON_OF_STACK.test(message) || events.some(([, other]) => other?.startsWith(`${address}.`))));
  const failed = events
    .filter(([, , status]) => status?.endsWith('_FAILED'))
    .map(([, address = '', , message = '']) => ({
      address: isOfStack(address, message) ? undefined : address,
      message,
    }));
  if (listed.length + failed.length > 0) return [...listed, ...failed];

  const row = REASON_ROW.exec(text)?.[0];
  const [, ...marked] = row ? [] : text.split(MARK);
  if (events.length > 0 && marked.length === 0) return [];
  const messages =
    marked.length > 0 ? marked : [row ? unwrapped(row) : text.slice(Math.max(0, text.search(UNMARKED)))];
  return messages
    .filter((message) => message.trim() !== '')
    .map((message) => ({ address: undefined, message: message.trim() }));
}

function reasonIn(entry: string): string {
  const [, , reason = ''] = /^( *)status_reason: \|\n((?:\1 .*\n?)*)/m.exec(entry) ?? [];
  return reason.replace(/^ +/gm, '').trim();
}

/** Rejoins a wrapped table cell. The client wraps at spaces, and splits only a word that fills a row. */
function unwrapped(row: string): string {
  const cells = row.split('\n').map((line) => /^\|[^|]*\| (.*) \|\s*$/.exec(line)?.[1] ?? '');
  return cells
    .map((cell) => cell.replace(/(?<! ) +$/, ' '))
    .join('')
    .trim();
}
