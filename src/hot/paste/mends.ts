import { NEWEST_VERSION } from '../catalog';
import { SECTIONS } from '../model';
import { applyChanges, type Document, parse } from '../syntax';
import { scriptMargins } from './scripts';

/** The fixes that are offered for a doubt. Each is a guess, so none is ever applied unasked. */

const TAB_WIDTHS = [2, 4, 8];

/** Tabs become spaces, at the width that makes the steps of indentation most alike. Scripts keep their own tabs. */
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
      oddness: oddness(spaced.filter((_, index) => margins[index] === undefined)),
    };
  }).sort((a, b) => a.oddness - b.oddness);
  const readable = candidates.find((candidate) => candidate.text !== text && parse(candidate.text).ok);
  return { text, width: 0, ...(readable ?? candidates[0]), isReadable: readable !== undefined };
}

/** How many lines do not stand one usual step right of a key that opens a block. */
function oddness(lines: readonly string[]): number {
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

/** From a quote where a key or value begins, to the first one after which it could end. */
const CURLY_PAIR =
  /(?<=^\s{0,200}|[:-]\s{1,40}|[[{,]\s{0,40})(?:[“”„](.{0,2000}?)[”“]|[‘’](.{0,2000}?)[’‘])(?=\s*$|\s*[,\]}:]|\s+#)|"[^"]*"|(?<!\w)'[^']*'/g;

/** Only the quotes around keys and values. Those inside a value or a script are its own. */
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

/** Drops everything from a line on, and then the keys that this leaves with nothing beneath them. */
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
