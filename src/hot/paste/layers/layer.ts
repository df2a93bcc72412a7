/** The lines of a paste, and the line that shows where the template is and what prefix it has gained. */
export interface Paste {
  readonly lines: readonly string[];
  /** The index of the line with `heat_template_version`, or else of the line with `resources`. */
  readonly anchor: number;
}

/** A paste after one layer of wrapping or stray characters has been removed. */
export interface Unwrapped {
  readonly lines: readonly string[];
  /** What was removed, in words that can follow "Removed". */
  readonly removed: readonly string[];
  /** Set if removing the layer is a guess that the user must confirm. `index` is the line in question. */
  readonly guess?: { readonly message: string; readonly index: number; readonly label: string } | undefined;
}

/** Removes one kind of wrapping, or returns undefined if that is not outermost. A layer never parses. */
export type PasteLayer = (paste: Paste) => Unwrapped | undefined;

const ZERO_WIDTH = /[\u200b-\u200f\u2060\ufeff]/g;
/** Matches the characters that layers put in front of a line, such as quote marks and line numbers. */
const PREFIX = /^[\s>+\d.:)|│{"'“‘]*/;
const VERSION_KEY = /^heat_template_version["'”’]?\s*:/;
const RESOURCES_KEY = /^resources["'”’]?\s*:/;

export function withoutZeroWidth(line: string): string {
  return line.replace(ZERO_WIDTH, '');
}

export function isBlank(line: string): boolean {
  return withoutZeroWidth(line).trim() === '';
}

export function indentOf(line: string): number {
  return withoutZeroWidth(line).search(/\S|$/);
}

function columnOfKey(line: string, key: RegExp): number {
  const shown = withoutZeroWidth(line);
  const column = PREFIX.exec(shown)?.[0].length ?? 0;
  return key.test(shown.slice(column)) ? column : Number.POSITIVE_INFINITY;
}

function hasVersionKey(line: string): boolean {
  return Number.isFinite(columnOfKey(line, VERSION_KEY));
}

/** Finds the line for `Paste.anchor`. The leftmost match wins, as a script may contain another template. */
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

/** Returns the question to ask if keeping only the lines from `start` to `end` drops another template. */
export function guessIfAnotherTemplate(
  { lines, anchor }: Paste,
  start: number,
  end: number,
): Unwrapped['guess'] {
  const index = lines.findIndex((line, index) => (index < start || index >= end) && hasVersionKey(line));
  if (index === -1) return undefined;
  return {
    message: `There is more than one template here: one on line ${anchor + 1}, and another on line ${index + 1}.`,
    index,
    label: `Keep the one on line ${anchor + 1}`,
  };
}

/** Keeps the lines between an opening and a closing line. Without the latter, `close` is the line count. */
export function keepBetween(paste: Paste, open: number, close: number, name: string): Unwrapped {
  const { lines } = paste;
  const hasText = [...lines.slice(0, open), ...lines.slice(close + 1)].some((line) => !isBlank(line));
  return {
    lines: [...lines.slice(open + 1, close), ...(close < lines.length ? [''] : [])],
    removed: [hasText ? `${name} and the text around it` : name],
    guess: guessIfAnotherTemplate(paste, open, close),
  };
}
