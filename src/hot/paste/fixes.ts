import { NEWEST_VERSION } from '../catalog';
import { SECTIONS } from '../model';
import { applyChanges, type Document, parse } from '../syntax';
import { scriptMargins } from './scripts';

/** The fixes that are offered for a paste's problems. Each is a guess, so the user must accept it first. */

const TAB_WIDTHS = [2, 4, 8];

/** Replaces tabs with spaces, at the width that gives the most regular indentation. Scripts keep theirs. */
export function withSpaces(text: string): { text: string; width: number; isReadable: boolean } {
  const lines = text.split('\n');
  const candidates = TAB_WIDTHS.map((width) => {
    const expand = (indentation: string): string =>
      [...indentation].reduce(
        (done, blank) => done + ' '.repeat(blank === '\t' ? width - (done.length % width) : 1),
        '',
      );
    const margins = scriptMargins(lines, (indentation) => expand(indentation).length);
    const spaced = lines.map((line, index) => {
      const margin = margins[index];
      return margin && line.startsWith(margin)
        ? expand(margin) + line.slice(margin.length)
        : line.replace(/^[ \t]+/, expand);
    });
    return {
      width,
      text: spaced.join('\n'),
      irregularity: irregularity(spaced.filter((_, index) => margins[index] === undefined)),
    };
  }).sort((a, b) => a.irregularity - b.irregularity);
  const readable = candidates.find((candidate) => candidate.text !== text && parse(candidate.text).ok);
  return { text, width: 0, ...(readable ?? candidates[0]), isReadable: readable !== undefined };
}

/** Counts the keys that open a block whose first line is not indented by the most common step. */
function irregularity(lines: readonly string[]): number {
  const written = lines.filter((line) => /^\s*[^\s#]/.test(line));
  const steps = new Map<number, number>();
  let openers = 0;
  for (const [index, line] of written.entries()) {
    const next = written[index + 1];
    if (next === undefined || !line.trimEnd().endsWith(':') || /^\s*-/.test(next)) continue;
    const step = next.search(/\S/) - line.search(/[^\s-]/);
    openers++;
    if (step > 0) steps.set(step, (steps.get(step) ?? 0) + 1);
  }
  return openers - Math.max(0, ...steps.values());
}

/**
 * Matches from a curly quote at the start of a key or value to the first one at which that could end.
 * Straight-quoted strings are matched too, so that their contents are skipped.
 */
const CURLY_PAIR =
  /(?<=^\s{0,200}|[:-]\s{1,40}|[[{,]\s{0,40})(?:[“”„](.{0,2000}?)[”“]|[‘’](.{0,2000}?)[’‘])(?=\s*$|\s*[,\]}:]|\s+#)|"[^"]*"|(?<!\w)'[^']*'/g;

/** Straightens only the quotes around keys and values. Quotes inside a value or a script are content. */
export function withStraightQuotes(text: string): string {
  const lines = text.split('\n');
  const margins = scriptMargins(lines);
  const straighten = (pair: string, double?: string, single?: string): string => {
    if (double !== undefined) return `"${double}"`;
    return single === undefined ? pair : `'${single}'`;
  };
  return lines
    .map((line, index) =>
      margins[index] === undefined && !/^\s*#/.test(line) ? line.replace(CURLY_PAIR, straighten) : line,
    )
    .join('\n');
}

/** Drops the text from a line on, and any keys left empty. Returns undefined if the rest is invalid. */
export function withoutUnfinishedEnd(text: string, line: number): string | undefined {
  const kept = text.split('\n').slice(0, line - 1);
  while (/^\s*$|^\s*[^\s#]+:\s*$|^\s*-\s*$/.test(kept.at(-1) ?? 'none')) kept.pop();
  const rest = `${kept.join('\n')}\n`;
  return kept.length > 0 && parse(rest).ok ? rest : undefined;
}

export function withHeader(document: Document): string | undefined {
  const { date } = NEWEST_VERSION;
  const edited = applyChanges(document, [
    { op: 'set', path: ['heat_template_version'], value: date, before: SECTIONS, source: date },
  ]);
  return edited.ok ? edited.document.text : undefined;
}
