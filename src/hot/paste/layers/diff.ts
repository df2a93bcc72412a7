import { findAnchor, type PasteLayer, type Unwrapped, withoutZeroWidth } from './layer';

const HUNK = /^@@\s-\d+(?:,\d+)?\s\+(\d+)(?:,(\d+))?\s@@/;
/** How many unchanged lines `diff` and `git` show beside a change, unless they are told otherwise. */
const USUAL_CONTEXT = 3;
const REMOVED = ['all but the new side of the diff'];

interface Hunk {
  /** The index of the hunk's header among the pasted lines. */
  readonly index: number;
  /** The hunk's first line number and its line count, in the new file. */
  readonly start: number;
  readonly length: number;
  readonly lines: string[];
  /** The first character (`+`, `-` or a space) of each of the hunk's lines, including the removed ones. */
  marks: string;
}

/** Keeps only the new side of a unified diff. */
export const diff: PasteLayer = ({ lines, anchor }) => {
  const files = filesIn(lines).filter(
    (hunks) => findAnchor(hunks.flatMap((hunk) => hunk.lines)) !== undefined,
  );
  const [hunks, another] = files.toSorted((a, b) => Number(!!gapIn(a)) - Number(!!gapIn(b)));
  if (!hunks) return withoutHeader(lines, anchor);
  const choice = another?.[0] && {
    message: 'This diff holds more than one template.',
    index: another[0].index,
    label: 'Keep the first',
  };
  return {
    lines: newSide(hunks),
    removed: REMOVED,
    guess: gapIn(hunks) ?? (another && !gapIn(another) ? choice : undefined),
  };
};

/** Handles a diff of the middle of a file, which has no line that identifies a template. */
export function partialDiff(lines: readonly string[]): Unwrapped | undefined {
  const [hunks = []] = filesIn(lines);
  const guess = gapIn(hunks);
  return guess && { lines: newSide(hunks), removed: REMOVED, guess };
}

function newSide(hunks: readonly Hunk[]): string[] {
  return [...hunks.flatMap((hunk) => hunk.lines), ''];
}

function filesIn(lines: readonly string[]): Hunk[][] {
  const files: Hunk[][] = [];
  let file: Hunk[] | undefined;
  let hunk: Hunk | undefined;
  for (const [index, line] of lines.entries()) {
    const [, start, length = '1'] = HUNK.exec(withoutZeroWidth(line)) ?? [];
    // An unchanged blank line is a single space in a diff, and mail programs strip that space.
    const mark = line.charAt(0).trim() || ' ';
    if (start !== undefined) {
      hunk = { index, start: Number(start), length: Number(length), lines: [], marks: '' };
      if (file) file.push(hunk);
      else {
        file = [hunk];
        files.push(file);
      }
    } else if (/^(diff|\+\+\+)\s/.test(line)) {
      [file, hunk] = [undefined, undefined];
    } else if (hunk && (hunk.lines.length < hunk.length ? '+- \\' : '+').includes(mark)) {
      hunk.marks += mark;
      if (mark === '+' || mark === ' ') hunk.lines.push(line.slice(1));
    } else {
      if (hunk && /^(\\|-(?!-\s?$|--\s))/.test(line)) hunk.marks += mark;
      hunk = undefined;
    }
  }
  return files;
}

/** Returns the question to ask the user if the hunks do not show all of the new file. */
function gapIn(hunks: readonly Hunk[]): Unwrapped['guess'] {
  const gap = (message: string, { index }: Hunk): Unwrapped['guess'] => ({
    message,
    index,
    label: 'Take the lines that it shows',
  });
  let next = 1;
  for (const hunk of hunks) {
    if (hunk.start > next)
      return gap(
        `This diff shows only part of the file: it leaves out lines ${next} to ${hunk.start - 1}.`,
        hunk,
      );
    if (hunk.lines.length < hunk.length)
      return gap(`This diff is cut short: it has ${hunk.lines.length} of its ${hunk.length} lines.`, hunk);
    next = hunk.start + hunk.length;
  }
  const last = hunks.at(-1);
  return last && endsWithUsualContext(last)
    ? gap(`This diff may show only the first ${next - 1} lines of the file.`, last)
    : undefined;
}

/**
 * A diff does not say how long the file is. If it ends exactly the usual number of context lines after a
 * change, the file probably goes on.
 */
function endsWithUsualContext({ marks }: Hunk): boolean {
  const [leading = 0, ...others] = marks.split(/[^ ]+/).map((run) => run.length);
  return (
    others.at(-1) === USUAL_CONTEXT &&
    leading <= USUAL_CONTEXT &&
    others.every((run) => run <= 2 * USUAL_CONTEXT)
  );
}

/** Handles a new file as a code review page shows it, with no header and a plus before every line. */
function withoutHeader(lines: readonly string[], anchor: number): Unwrapped | undefined {
  if (!lines[anchor]?.startsWith('+')) return undefined;
  const first = lines.findIndex((line) => /^\+(?!\+\+\s)/.test(line));
  const end = lines.findLastIndex((line) => line.startsWith('+')) + 1;
  const added = lines.slice(first, end);
  if (!added.every((line) => line === '' || line.startsWith('+'))) return undefined;
  return { lines: [...added.map((line) => line.slice(1)), ''], removed: REMOVED };
}
