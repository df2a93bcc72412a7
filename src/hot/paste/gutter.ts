import { SECTIONS } from '../model';

/** The line numbers that come along when a template is copied off a page. */

const LABEL = /^[ \u00a0]*(\d+)[.:]?(?:[ \u00a0]?\|)?\t?/;
/** Fewer lines than this could count up by chance. */
const SHORTEST_RUN = 3;

export function hasSectionKey(line: string): boolean {
  return SECTIONS.some((section) => line.includes(`${section}:`));
}

/** Numbers that count up by one, from the template's first line to its last. */
export function withoutLineNumbers(lines: readonly string[]): string[] | undefined {
  const numberOf = (index: number): number => Number(LABEL.exec(lines[index] ?? '')?.[1]);
  const last = lines.findLastIndex((line) => line.trim() !== '');
  let first = last;
  while (first > 0 && numberOf(first - 1) === numberOf(first) - 1) first--;
  // If the template began further up, this is a numbered list inside it.
  if (last - first + 1 < SHORTEST_RUN || lines.slice(0, first).some(hasSectionKey)) return undefined;

  // The text either follows its number, or starts in one column however long the number is.
  const numbered = lines.slice(first, last + 1);
  const following = dedented(numbered.map((line) => line.replace(LABEL, '')));
  const aligned = dedented(numbered.map((line) => line.replace(LABEL, (label) => ' '.repeat(label.length))));
  const contents = indents(aligned).size < indents(following).size ? aligned : following;
  return [...lines.slice(0, first), ...contents, ...lines.slice(last + 1)];
}

/** A page that lays its gutter out as a table cell gives all the numbers first, and then the text. */
export function withoutNumberColumn(lines: readonly string[]): string[] | undefined {
  const first = lines.findIndex((line) => line.trim() === '1');
  if (first === -1 || lines.slice(0, first).some(hasSectionKey)) return undefined;
  let count = 1;
  while (lines[first + count]?.trim() === String(count + 1)) count++;
  return count < SHORTEST_RUN ? undefined : lines.toSpliced(first, count);
}

function indents(lines: readonly string[]): Set<number> {
  return new Set(lines.filter((line) => line.trim() !== '').map((line) => line.search(/[^ \u00a0]/)));
}

function dedented(lines: readonly string[]): string[] {
  const margin = Math.min(...indents(lines));
  return lines.map((line) => line.slice(margin));
}
