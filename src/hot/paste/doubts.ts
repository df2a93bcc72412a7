import { NEWEST_VERSION } from '../catalog';
import { CURLY_QUOTES, CUT_SHORT, ELLIPSIS, INSERT_DIRECTIVE, read } from '../model';
import { at, type Document, lineNumberOf, lineStart, parse, visit } from '../syntax';
import { cleanPaste, peel } from './clean';
import { withHeader, withoutUnfinishedEnd, withSpaces, withStraightQuotes } from './mends';

/** Something that clean-up leaves alone, because only the user can know what was meant. Plain data. */
export interface Doubt {
  readonly kind: 'wrapping' | 'flattened' | 'jinja' | 'tabs' | 'curly-quotes' | 'cut-short' | 'fragment';
  readonly message: string;
  /** Counted from 1. */
  readonly line: number;
  /** The whole text as it would be. */
  readonly fix?: { readonly label: string; readonly text: string } | undefined;
}

/** The first doubt about a text. Its fix may uncover the next. */
export function doubtAbout(text: string): Doubt | undefined {
  const reading = read(text);
  if (reading.status === 'empty') return undefined;
  const { guess, lines } = peel(text) ?? {};
  if (guess && lines) {
    const fix = { label: guess.label, text: cleanPaste(lines.join('\n')).text };
    return { kind: 'wrapping', message: guess.message, line: guess.index + 1, fix };
  }
  if (reading.status === 'template') return aboutReadable(reading.document);
  // heatit's directive is no YAML, and is no damage either.
  if (reading.status === 'foreign' || INSERT_DIRECTIVE.test(text.slice(lineStart(text, reading.range.start))))
    return undefined;

  const line = lineNumberOf(text, reading.range.start);
  const { message, damage } = reading;
  if (damage === 'flattened' || damage === 'jinja') return { kind: damage, message, line };
  if (damage === 'curly-quotes') return curlyQuotes(text, line);
  if (damage === 'cut-short') return cutShort(text, line, message);
  return tabs(text, line);
}

function aboutReadable(document: Document): Doubt | undefined {
  const { text, root } = document;
  const quoted = firstInCurlyQuotes(document);
  if (quoted !== undefined) return curlyQuotes(text, lineNumberOf(text, quoted));
  if (endsInMidEntry(document)) return cutShort(text, lineNumberOf(text, text.trimEnd().length), CUT_SHORT);
  if (at(root.data, 'heat_template_version') !== undefined || /^[^\S\n]*heat_\w+\s*:/m.test(text))
    return undefined;
  return {
    kind: 'fragment',
    message: 'These resources have no heat_template_version above them, so Heat would refuse them.',
    line: lineNumberOf(text, root.start),
    fix: offer(`Add a header for ${NEWEST_VERSION.date}`, text, withHeader(document)),
  };
}

/** A tab in a script's margin can make the parser stumble some lines further on. */
function tabs(text: string, faultLine: number): Doubt | undefined {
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
    fix: offer(`Indent with ${width} spaces for a tab`, text, spaced),
  };
}

function curlyQuotes(text: string, line: number): Doubt {
  const straight = withStraightQuotes(text);
  const wouldBreak = read(text).status === 'template' && !parse(straight).ok;
  const fix = offer('Straighten the quotes', text, wouldBreak ? undefined : straight);
  return { kind: 'curly-quotes', message: CURLY_QUOTES, line, fix };
}

function cutShort(text: string, line: number, message: string): Doubt {
  const fix = offer('Drop the unfinished end', text, withoutUnfinishedEnd(text, line));
  return { kind: 'cut-short', message, line, fix };
}

function offer(label: string, before: string, text: string | undefined): Doubt['fix'] {
  return text === undefined || text === before ? undefined : { label, text };
}

/** A key or value that is all in curly quotes. In a description they are just punctuation. */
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

/** YAML has no end mark, so this is all that shows of a cut that leaves the text readable. */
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
  // A word alone on its line, where a parameter, resource or output should have its keys.
  const isStrayWord =
    depth === 2 &&
    text.slice(lineStart(text, last.start), last.start).trim() === '' &&
    /^\w+$/.test(String(last.data));
  return last.start === last.end || isStrayWord;
}
