import type { YAMLError } from 'yaml';
import { codePointOf } from '../words';
import type { SyntaxFault } from './fault';
import { indentOf, lineAt, lineEnd, lineStart, onOneLine } from './lines';
import { type Enclosure, TAB_MESSAGE } from './tokens';

const CLOSERS: Readonly<Record<string, string>> = { '{': '}', '[': ']', '"': '"', "'": "'" };
/** The parser ends some of its messages with a colon and the text that it stumbled on. */
const QUOTED_SOURCE = /(?<=\w): .*/s;
const MISALIGNED = 'This line does not line up with the lines around it. Check its indentation.';

/**
 * Turns the parser's first error into the place and words that tell a person what to fix. The words never quote the
 * text, since the faulty line may hold a password.
 */
export function explain(text: string, error: YAMLError, enclosures: readonly Enclosure[]): SyntaxFault {
  const offset = Math.min(error.pos[0], text.length);
  const debris = pastedCharacterAt(text, offset) ?? falseSpaceNear(text, offset);
  if (debris) return debris;
  const runaway = enclosures.find((enclosure) => unclosedFault(text, enclosure, offset));
  if (runaway) {
    const opener = text.charAt(runaway.start);
    const message = `This ${opener} is never closed. Add the missing ${CLOSERS[opener]}.`;
    return { message, start: runaway.start, end: lineEnd(text, runaway.start) };
  }
  const { start, message } = placeName(text, error, offset);
  return { message, start, end: Math.max(lineEnd(text, start), Math.min(start + 1, text.length)) };
}

/**
 * Explains characters that are pasted in from web pages and other languages, for which the parser's message is no help.
 */
const DEBRIS: readonly (readonly [RegExp, string])[] = [
  [/^ *```/, 'This line is a Markdown code fence, not YAML. Delete it.'],
  [/^ *\/[/*]/, 'A comment starts with # in YAML, and JSON has none.'],
];

function pastedCharacterAt(text: string, offset: number): SyntaxFault | undefined {
  const message = DEBRIS.find(([pattern]) => pattern.test(lineAt(text, offset)))?.[1];
  return message === undefined
    ? undefined
    : { message, start: lineStart(text, offset), end: lineEnd(text, offset) };
}

/** Matches a character that only looks like a space: in the indentation, or after a dash or a key. */
const FALSE_SPACE = /^(?: *|[ -]*-|[ \w"'.-]+:)([\u00a0\u1680\u2000-\u200b\u202f\u205f\u3000])/;

/**
 * A false space turns its line into one plain scalar, so the parser may fail only on the next line that has content.
 */
function falseSpaceNear(text: string, offset: number): SyntaxFault | undefined {
  const here = lineStart(text, offset);
  let above = here;
  do above = lineStart(text, Math.max(above - 1, 0));
  while (above > 0 && /^ *(#|$)/.test(lineAt(text, above)));
  // A line that is further in may be part of a script.
  const isSuspect = indentOf(lineAt(text, above)) <= indentOf(lineAt(text, here));
  for (const start of isSuspect ? [here, above] : [here]) {
    const space = FALSE_SPACE.exec(lineAt(text, start))?.[1];
    if (space === undefined) continue;
    const name = space === '\u00a0' ? 'a non-breaking space' : `the unusual space ${codePointOf(space)}`;
    return {
      message: `This line has ${name} where YAML needs a plain one.`,
      start,
      end: lineEnd(text, start),
    };
  }
  return undefined;
}

/** An unclosed bracket or quote takes in the lines after it, so the parser fails further down than the cause. */
function unclosedFault(text: string, { start, end, closed }: Enclosure, errorOffset: number): boolean {
  if (errorOffset < start || errorOffset > lineEnd(text, end)) return false;
  if (!closed) return true;
  if (/["']/.test(text.charAt(start))) return errorOffset >= end;
  const opening = indentOf(lineAt(text, start));
  const inner = text.slice(start, end).split('\n').slice(1, -1);
  return inner.some((line) => /^ *[^\s#\]}]/.test(line) && indentOf(line) <= opening);
}

function placeName(text: string, error: YAMLError, start: number): { start: number; message: string } {
  const here = (message: string): { start: number; message: string } => ({ start, message });
  switch (error.code) {
    case 'TAB_AS_INDENT':
      return here(TAB_MESSAGE);
    case 'BAD_INDENT':
      return { start: firstWordFrom(text, start), message: MISALIGNED };
    case 'BAD_DQ_ESCAPE':
      return here('This backslash escape does not exist. Double the backslash, or use single quotes.');
    case 'BAD_SCALAR_START':
      return here(`A value that starts with ${text.charAt(start)} must be in quotes.`);
    case 'TAG_RESOLVE_FAILED':
      return here('This is not a tag that YAML knows. Text that starts with ! must be in quotes.');
    case 'MULTILINE_IMPLICIT_KEY':
    case 'BLOCK_AS_IMPLICIT_KEY':
      return describeBadKey(text, start);
    default:
      if (/followed by map values/.test(error.message)) return describeBadKey(text, start);
      if (/Missing , /.test(error.message)) return here('A comma is missing before this.');
      if (/without - indicator|same column/.test(error.message)) return here(MISALIGNED);
      if (error.code === 'UNEXPECTED_TOKEN') return describeStray(text, firstWordFrom(text, start));
      return here(`This is not valid YAML: ${error.message.replace(QUOTED_SOURCE, '')}.`);
  }
}

function describeBadKey(text: string, start: number): { start: number; message: string } {
  const rest = text.slice(start, lineEnd(text, start));
  const isValue = /:\s+$/.test(text.slice(lineStart(text, start), start));
  if (!isValue && /^\s*-(\s|$)/.test(rest)) return { start, message: MISALIGNED };
  if (!isValue)
    return { start, message: 'Expected "name: value" here. Is the colon, or the space after it, missing?' };
  const colon = start + text.slice(start).search(/:(\s|$)/);
  if (onOneLine(text, start, colon)) {
    return { start, message: 'A value that contains ": " must be in quotes.' };
  }
  return { start: firstWordFrom(text, lineStart(text, colon)), message: MISALIGNED };
}

function describeStray(text: string, start: number): { start: number; message: string } {
  const character = text.charAt(start);
  if (character === '}' || character === ']') return { start, message: `This ${character} closes nothing.` };
  if (start - lineStart(text, start) === indentOf(lineAt(text, start))) return { start, message: MISALIGNED };
  return {
    start,
    message: 'This text is not expected here. If it is part of the value, quote the whole value.',
  };
}

function firstWordFrom(text: string, offset: number): number {
  return offset + Math.max(0, text.slice(offset).search(/\S/));
}
