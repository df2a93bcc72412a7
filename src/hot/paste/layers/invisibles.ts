import { counted } from '../../words';
import { scriptMargins } from '../scripts';
import { type PasteLayer, withoutZeroWidth } from './layer';

const NO_BREAK = /[\u00a0\u202f\u2007]/g;
/** Joiners and direction marks have a meaning beside non-ASCII letters and emoji, and are kept there. */
const ZERO_WIDTH = /[\u200b\u2060\ufeff]|(?<![^\s -~])[\u200c-\u200f](?![^\s -~])/g;
export const INVISIBLE = /[\u00a0\u202f\u2007\u200b-\u200f\u2060\ufeff]/;

const BLANKS = '[\\s\\u200b-\\u200f\\u2060]';
const LEADING = new RegExp(`^${BLANKS}+`);
const TRAILING = new RegExp(`(?<!${BLANKS})${BLANKS}+$`);
/** A line's indentation, dashes and key, with the space that follows them. */
const SYNTAX = new RegExp(`^(?:${BLANKS}|-(?=${BLANKS}))*(?:[^\\s:#]+:${BLANKS}+)?`);
const QUOTED = /((?<![^\s[{,:])(?:"[^"]*"|'[^']*'))/;
/**
 * One or two invisible characters may be strays. This many were put there by a web page, which will have done
 * the same to the scripts.
 */
const MIN_REPEATS = 3;

/**
 * Removes non-breaking and zero-width spaces. In YAML's own syntax they are always a mistake. In values and
 * scripts they may be intended, so there they are removed only from the kinds of position in which the lines
 * outside scripts have them repeatedly.
 */
export const invisibles: PasteLayer = ({ lines }) => {
  if (!lines.some((line) => INVISIBLE.test(line))) return undefined;
  const margins = scriptMargins(lines.map(withoutZeroWidth));
  const outside = lines.filter((_, index) => margins[index] === undefined);
  const isRepeated = (pattern: RegExp, part: (line: string) => string | undefined): boolean =>
    outside.filter((line) => (part(line) ?? '').search(pattern) !== -1).length >= MIN_REPEATS;
  const leading = (line: string): string | undefined => LEADING.exec(line)?.[0];
  const repeated = {
    indents: isRepeated(INVISIBLE, leading),
    keepsRuns: isRepeated(NO_BREAK, leading),
    ends: isRepeated(INVISIBLE, (line) => TRAILING.exec(line)?.[0]),
    separates: isRepeated(/:[\u00a0\u202f\u2007]\S/, (line) => line),
    breaksWords: isRepeated(ZERO_WIDTH, (line) => line.replace(LEADING, '').replace(TRAILING, '')),
  };
  const hasPlainSpaces = outside.some((line) => /\S \S/.test(line));

  const cleaned = lines.map((original, index) => {
    const margin = margins[index];
    let line = original;
    if (margin === undefined) line = plainSyntax(line);
    else
      line = line.replace(LEADING, (lead) =>
        repeated.indents ? plain(lead) : plainMargin(lead, margin.length),
      );
    if (repeated.ends) line = line.replace(TRAILING, plain);
    if (repeated.breaksWords) line = line.replace(ZERO_WIDTH, '');
    // HTML keeps a run of spaces from collapsing by making some of them non-breaking.
    if (repeated.keepsRuns) line = line.replace(/\s{2,}/g, spaced);
    if (repeated.separates) line = line.replace(/:\s/g, spaced);
    return hasPlainSpaces ? line : spaced(line);
  });

  const [before, after] = [lines.join('\n'), cleaned.join('\n')];
  const noBreaks = (before.match(NO_BREAK)?.length ?? 0) - (after.match(NO_BREAK)?.length ?? 0);
  const zeroWidths = before.length - after.length;
  const removed = [
    ...(noBreaks > 0 ? [counted(noBreaks, 'non-breaking space')] : []),
    ...(zeroWidths > 0 ? [counted(zeroWidths, 'zero-width space')] : []),
  ];
  return removed.length > 0 ? { lines: cleaned, removed } : undefined;
};

function spaced(text: string): string {
  return text.replace(NO_BREAK, ' ');
}

function plain(text: string): string {
  return spaced(withoutZeroWidth(text));
}

function plainSyntax(line: string): string {
  const hasBrackets = /[[{]/.test(line);
  const unquoted = (part: string): string => {
    const shown = part.replace(ZERO_WIDTH, '');
    return hasBrackets ? shown.replace(/[[{,:]\s|\s[\]}]/g, spaced) : shown;
  };
  return line
    .replace(SYNTAX, (syntax) => spaced(syntax.replace(ZERO_WIDTH, '')))
    .replace(TRAILING, plain)
    .split(QUOTED)
    .map((part, index) => (index % 2 === 0 ? unquoted(part) : part))
    .join('');
}

/** Cleans only a script's YAML indentation. Any whitespace beyond that belongs to the script. */
function plainMargin(lead: string, width: number): string {
  let end = 0;
  for (let shown = 0; end < lead.length && shown < width; end++)
    shown += withoutZeroWidth(lead.charAt(end)).length;
  return plain(lead.slice(0, end)) + lead.slice(end);
}
