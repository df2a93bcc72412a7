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

/** Whether a paste is an error message from the client, rather than a template or some of its resources. */
export function isClientOutput(text: string): boolean {
  const isTemplate = /heat_template_version["']?:\s*["']?\w+[\d-]*["']?(?:$|[\s,])|^[ \t]*type: /m.test(text);
  return !isTemplate && /^ERROR: |\b[A-Z]+_FAILED\b|Resource [A-Z]+ failed: /m.test(text);
}

export function parseClientOutput(printed: string): PrintedError[] {
  const text = printed.replace(/\r\n?/g, '\n').replace(COLOURS, '').replaceAll('\u00a0', ' ');
  const listed = Array.from(text.matchAll(LISTED), ([entry, , address]) => ({
    address,
    message: reasonIn(entry),
  }));
  const events = [...text.matchAll(EVENT)];
  const failed = events
    .filter(([, , status]) => status?.endsWith('_FAILED'))
    .map(([, address, , message = '']) => ({ address, message }));
  if (listed.length + failed.length > 0) return [...listed, ...failed];

  const row = REASON_ROW.exec(text)?.[0];
  const errors = row ? [unwrapped(row)] : text.split(/^(?=ERROR: )/m);
  const isMarked = errors.some((error) => error.startsWith('ERROR: '));
  if (events.length > 0 && !isMarked) return [];
  return errors
    .filter((error) => (isMarked ? error.startsWith('ERROR: ') : error.trim() !== ''))
    .map((error) => ({ address: undefined, message: error.replace(/^ERROR: /, '').trim() }));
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
