/** A paste, and the line that shows where its template is and what has been put in front of it. */
export interface Paste {
  readonly lines: readonly string[];
  /** The line with the template's version, or else with its `resources`. */
  readonly anchor: number;
}

/** A paste without one layer of wrapping or debris. */
export interface Peeled {
  readonly lines: readonly string[];
  /** In words that can follow "Removed". */
  readonly removed: readonly string[];
  /** Set if peeling would be a guess, which is for the user to make. `index` is that of a line. */
  readonly guess?: { readonly message: string; readonly index: number; readonly label: string } | undefined;
}

/** Looks at lines only, and never parses. Undefined if the paste has no such layer on the outside. */
export type Layer = (paste: Paste) => Peeled | undefined;

const ZERO_WIDTH = /[\u200b-\u200f\u2060\ufeff]/g;
/** What layers put in front of a line. */
const PREFIX = /^[\s>+\d.:)|│{"'“‘]*/;
const VERSION_KEY = /^heat_template_version["'”’]?\s*:/;
const RESOURCES_KEY = /^resources["'”’]?\s*:/;

export function visible(line: string): string {
  return line.replace(ZERO_WIDTH, '');
}

export function isBlank(line: string): boolean {
  return visible(line).trim() === '';
}

export function indentOf(line: string): number {
  return visible(line).search(/\S|$/);
}

function columnOfKey(line: string, key: RegExp): number {
  const shown = visible(line);
  const column = PREFIX.exec(shown)?.[0].length ?? 0;
  return key.test(shown.slice(column)) ? column : Number.POSITIVE_INFINITY;
}

function hasVersionKey(line: string): boolean {
  return Number.isFinite(columnOfKey(line, VERSION_KEY));
}

/** The leftmost, since a script may hold another template. */
export function findAnchor(lines: readonly string[]): number | undefined {
  for (const key of [VERSION_KEY, RESOURCES_KEY]) {
    const columns = lines.map((line) => columnOfKey(line, key));
    const leftmost = columns.reduce((a, b) => Math.min(a, b), Number.POSITIVE_INFINITY);
    if (Number.isFinite(leftmost)) return columns.indexOf(leftmost);
  }
  // JSON on one line may have its version anywhere in it.
  const json = lines.findIndex(
    (line) => /^[\s>+\d]*\{/.test(line) && line.includes('"heat_template_version"'),
  );
  return json === -1 ? undefined : json;
}

/** The guess that it takes to keep only some lines, if another template is among the rest. */
export function choosing({ lines, anchor }: Paste, start: number, end: number): Peeled['guess'] {
  const index = lines.findIndex((line, index) => (index < start || index >= end) && hasVersionKey(line));
  if (index === -1) return undefined;
  return {
    message: `There is more than one template here: one on line ${anchor + 1}, and another on line ${index + 1}.`,
    index,
    label: `Keep the one on line ${anchor + 1}`,
  };
}

/** Keeps what stands between an opening and a closing line. Without the latter, `close` is the number of lines. */
export function between(paste: Paste, open: number, close: number, name: string): Peeled {
  const { lines } = paste;
  const hasText = [...lines.slice(0, open), ...lines.slice(close + 1)].some((line) => !isBlank(line));
  return {
    lines: [...lines.slice(open + 1, close), ...(close < lines.length ? [''] : [])],
    removed: [hasText ? `${name} and the text around it` : name],
    guess: choosing(paste, open, close),
  };
}
