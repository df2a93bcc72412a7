import { NEWEST_VERSION } from '../catalog';
import { CURLY_QUOTES, CUT_SHORT, ELLIPSIS, INSERT_DIRECTIVE, read } from '../model';
import { at, type Document, lineNumberOf, lineStart, parse, visit } from '../syntax';
import { cleanPaste, removeOuterLayer } from './clean';
import { withHeader, withoutUnfinishedEnd, withSpaces, withStraightQuotes } from './fixes';

/** A problem that cleaning leaves alone, because only the user can know what was meant. It is plain data. */
export interface PasteProblem {
  readonly kind: 'wrapping' | 'flattened' | 'jinja' | 'tabs' | 'curly-quotes' | 'cut-short' | 'fragment';
  readonly message: string;
  /** Counted from 1. */
  readonly line: number;
  /** The suggested fix, with the whole text as it would be afterwards. */
  readonly fix?: { readonly label: string; readonly text: string } | undefined;
}

/** Returns the first problem in a text. Applying its fix may uncover another. */
export function findPasteProblem(text: string): PasteProblem | undefined {
  const reading = read(text);
  if (reading.status === 'empty') return undefined;
  const { guess, lines } = removeOuterLayer(text) ?? {};
  if (guess && lines) {
    const fix = { label: guess.label, text: cleanPaste(lines.join('\n')).text };
    return { kind: 'wrapping', message: guess.message, line: guess.index + 1, fix };
  }
  if (reading.status === 'template') return problemInReadable(reading.document);
  // heatit's `@insert` is not valid YAML, but it is not damage from pasting either.
  if (reading.status === 'foreign' || INSERT_DIRECTIVE.test(text.slice(lineStart(text, reading.range.start))))
    return undefined;

  const line = lineNumberOf(text, reading.range.start);
  const { message, damage } = reading;
  if (damage === 'flattened' || damage === 'jinja') return { kind: damage, message, line };
  if (damage === 'curly-quotes') return curlyQuoteProblem(text, line);
  if (damage === 'cut-short') return truncationProblem(text, line, message);
  return tabProblem(text, line);
}

function problemInReadable(document: Document): PasteProblem | undefined {
  const { text, root } = document;
  const quoted = firstInCurlyQuotes(document);
  if (quoted !== undefined) return curlyQuoteProblem(text, lineNumberOf(text, quoted));
  if (endsInMidEntry(document))
    return truncationProblem(text, lineNumberOf(text, text.trimEnd().length), CUT_SHORT);
  if (at(root.data, 'heat_template_version') !== undefined || /^[^\S\n]*heat_\w+\s*:/m.test(text))
    return undefined;
  return {
    kind: 'fragment',
    message: 'These resources have no heat_template_version above them, so Heat would refuse them.',
    line: lineNumberOf(text, root.start),
    fix: fixIfChanged(`Add a header for ${NEWEST_VERSION.date}`, text, withHeader(document)),
  };
}

/** A tab in a script's indentation can make the parser fail on a later line, which may have no tab. */
function tabProblem(text: string, faultLine: number): PasteProblem | undefined {
  if (!/^ *\t/m.test(text)) return undefined;
  const { width, text: spaced, isReadable } = withSpaces(text);
  const [before, after] = [text.split('\n'), spaced.split('\n')];
  const isAtFault = before[faultLine - 1] !== after[faultLine - 1];
  if (!isAtFault && !isReadable) return undefined;
  const line = isAtFault ? faultLine : before.findIndex((each, index) => each !== after[index]) + 1;
  return {
    kind: 'tabs',
    message: 'YAML is indented with spaces only, and a tab does not say how many it stands for.',
    line,
    fix: fixIfChanged(`Indent with ${width} spaces for a tab`, text, spaced),
  };
}

function curlyQuoteProblem(text: string, line: number): PasteProblem {
  const straight = withStraightQuotes(text);
  const wouldBreak = read(text).status === 'template' && !parse(straight).ok;
  const fix = fixIfChanged('Straighten the quotes', text, wouldBreak ? undefined : straight);
  return { kind: 'curly-quotes', message: CURLY_QUOTES, line, fix };
}

function truncationProblem(text: string, line: number, message: string): PasteProblem {
  const fix = fixIfChanged('Drop the unfinished end', text, withoutUnfinishedEnd(text, line));
  return { kind: 'cut-short', message, line, fix };
}

function fixIfChanged(label: string, before: string, text: string | undefined): PasteProblem['fix'] {
  return text === undefined || text === before ? undefined : { label, text };
}

/** Finds the first key or value wholly in curly quotes. In a description or label they are punctuation. */
function firstInCurlyQuotes({ text, root }: Document): number | undefined {
  if (!/[“„‘]/.test(text)) return undefined;
  let first: number | undefined;
  visit(root, (node) => {
    const written =
      node.kind === 'map'
        ? node.members.flatMap(({ name, key, value }) =>
            /^(description|label)$/.test(name) ? [] : [key, value],
          )
        : node.kind === 'list'
          ? node.members.map(({ value }) => value)
          : [];
    for (const each of written)
      if (each.kind === 'scalar' && each.style === 'plain' && /^[“„‘].*[”“’]$/s.test(String(each.data)))
        first = Math.min(first ?? each.start, each.start);
  });
  return first;
}

/** YAML has no end marker, so only an unfinished last entry shows that a text which parses is truncated. */
function endsInMidEntry({ text, root }: Document): boolean {
  const trimmed = text.trimEnd();
  if (root.end < trimmed.length) return false;
  let last = root;
  let depth = 0;
  for (; (last.kind === 'map' || last.kind === 'list') && !last.flow; depth++)
    last = last.members.at(-1)?.value ?? last;
  if (last.kind !== 'scalar' || last.style !== 'plain' || depth < 2) return false;
  if (ELLIPSIS.test(trimmed.slice(lineStart(trimmed, trimmed.length)))) return true;
  if (text.slice(trimmed.length).includes('\n')) return false;
  // The text ends with a lone word where the keys of a parameter, resource or output should be.
  const isStrayWord =
    depth === 2 &&
    text.slice(lineStart(text, last.start), last.start).trim() === '' &&
    /^\w+$/.test(String(last.data));
  return last.start === last.end || isStrayWord;
}
