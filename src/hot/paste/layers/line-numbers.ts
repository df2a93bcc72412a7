import { guessIfAnotherTemplate, indentOf, isBlank, type PasteLayer, withoutZeroWidth } from './layer';

const NUMBER = /^[\s\u200b]*(\d+)/;
const SEPARATOR = /^[.:)]?(?:\s*[|│])?\t?/;
/** In fewer lines than this, numbers could count up by chance. */
const SHORTEST_RUN = 3;
const REMOVED = ['the line numbers'];

/** Removes line numbers from the start of the template's lines. */
export const lineNumbers: PasteLayer = (paste) => {
  const { lines, anchor } = paste;
  const anchorLine = lines[anchor] ?? '';
  if (!NUMBER.test(anchorLine)) return undefined;
  const first = endOfRun(lines, anchor, -1);
  const end = endOfRun(lines, anchor, 1) + 1;
  const numbered = lines.slice(first, end);
  if (numbered.length < SHORTEST_RUN && end < lines.length - 1) return undefined;

  const separator = SEPARATOR.exec(anchorLine.replace(NUMBER, ''))?.[0] ?? '';
  const unlabelled = numbered.map((line) => {
    const rest = line.replace(NUMBER, '');
    if (rest.startsWith(separator)) return rest.slice(separator.length);
    return rest.trim() === separator.trim() ? '' : rest;
  });
  // The text either follows its number directly, or starts in a fixed column however long the number is.
  const following = dedented(unlabelled);
  const aligned = dedented(unlabelled.map((line, index) => line.padStart(numbered[index]?.length ?? 0)));
  const saving = indents(following).size - indents(aligned).size;
  const isPadded = indentOf(unlabelled[anchor - first] ?? '') > 1;
  const contents = saving > 0 || (saving === 0 && isPadded) ? aligned : following;
  const skip = lines.findIndex((line, index) => index >= end && NUMBER.test(line) && /:(\s|$)/.test(line));
  return {
    lines: [...lines.slice(0, first), ...contents, ...lines.slice(end)],
    removed: REMOVED,
    guess:
      guessIfAnotherTemplate(paste, first, end) ??
      (skip === -1
        ? undefined
        : {
            message: 'The line numbers break off here, so lines may be missing or wrapped.',
            index: end,
            label: 'Take off the numbers above it',
          }),
  };
};

/**
 * Removes line numbers that stand on lines of their own, either all at the top or each above its line. They
 * come from pages that lay out code in a table.
 */
export const lineNumbersOnOwnLines: PasteLayer = ({ lines, anchor }) => {
  const first = lines.findIndex((line) => line.trim() === '1');
  if (first === -1 || first > anchor) return undefined;
  let count = 0;
  const kept = lines.filter((line, index) => {
    // Within the template, an indented number is a value rather than a line number.
    const isNext = index >= first && (index < anchor ? line.trim() : line.trimEnd()) === String(count + 1);
    if (isNext) count++;
    return !isNext;
  });
  return count < SHORTEST_RUN ? undefined : { lines: kept, removed: REMOVED };
};

/**
 * Finds the last line of a run of consecutive numbers. Blank lines may lack a number, and may be counted or
 * (as `nl` does) skipped.
 */
function endOfRun(lines: readonly string[], from: number, step: 1 | -1): number {
  const numberAt = (index: number): number => Number(NUMBER.exec(lines[index] ?? '')?.[1]);
  let last = from;
  for (let index = from + step; index >= 0 && index < lines.length; index += step) {
    if (isBlank(lines[index] ?? '')) continue;
    const difference = numberAt(index) - numberAt(last);
    if (difference !== step && difference !== index - last) break;
    last = index;
  }
  return last;
}

function indents(lines: readonly string[]): Set<number> {
  return new Set(lines.filter((line) => !isBlank(line)).map(indentOf));
}

function dedented(lines: readonly string[]): string[] {
  const margin = Math.min(...new Set(indents(lines)));
  return lines.map((line) =>
    (/^\s*$/.test(line.slice(0, margin)) ? line : withoutZeroWidth(line)).slice(margin),
  );
}
