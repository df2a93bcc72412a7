/** Splits what the `openstack` client printed into its separate complaints. */

export interface Report {
  /** The stack's name and the names that lead to a resource, joined by dots. Any of them may have a dot of its own. */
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

/** Whether a paste tells of a failure, rather than holding a template or some of its resources. */
export function isClientOutput(text: string): boolean {
  const isTemplate = /heat_template_version["']?:\s*["']?\w+[\d-]*["']?(?:$|[\s,])|^[ \t]*type: /m.test(text);
  return !isTemplate && /^ERROR: |\b[A-Z]+_FAILED\b|Resource [A-Z]+ failed: /m.test(text);
}

export function reportsIn(printed: string): Report[] {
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

/** The client wraps at spaces, and cuts a word that fills a whole row. */
function unwrapped(row: string): string {
  const cells = row.split('\n').map((line) => /^\|[^|]*\| (.*) \|\s*$/.exec(line)?.[1] ?? '');
  return cells
    .map((cell) => cell.replace(/(?<! ) +$/, ' '))
    .join('')
    .trim();
}
