/**
 * A term says what an unknown value stands for, such as "the ID of `nets/front`". Terms let the model follow an ID
 * through any number of files, and tell whether two unknown values are the same.
 */
import { pythonText } from './python';
import {
  type Clues,
  entryOf,
  fromPieces,
  isKnown,
  type Piece,
  type ResourcePath,
  type Term,
  Unknown,
  type Value,
} from './value';

/** The name of the member that stands for every member of its group. */
export const ANY_MEMBER = '*';

/** The index of that member. It must not be known text, or `[names, index]` would look up a key that is not there. */
export const ANY_INDEX: Term = { kind: 'call', name: 'index', args: [], isInjective: true };

export function idTerm(resource: ResourcePath): Unknown {
  return new Unknown({ shape: 'string', term: { kind: 'id', resource } });
}

export function attributeTerm(resource: ResourcePath, attribute: string): Unknown {
  return new Unknown({ term: { kind: 'attribute', resource, attribute } });
}

/** The result of a function that cannot be worked out, and that may give one result for different arguments. */
export function callTerm(name: string, args: readonly Value[], clues: Clues = {}): Unknown {
  return new Unknown({ ...clues, term: { kind: 'call', name, args, isInjective: false } });
}

/** The same for a function whose results differ whenever its arguments do. */
export function injectiveTerm(name: string, args: readonly Value[], clues: Clues = {}): Unknown {
  return new Unknown({ ...clues, term: { kind: 'call', name, args, isInjective: true } });
}

/** An unknown stretch of text that is written nowhere in the template. */
export function pieceFor(term: Term | undefined): Piece {
  return { text: undefined, term, path: [], substituted: false };
}

/** A stretch of text: known, a term, or undefined if nothing is known of it. */
export type TextPart = string | Term | undefined;

/** Returns the stretches of a text, with neighbouring known ones joined. */
export function partsOf(value: string | Unknown): TextPart[] {
  if (typeof value === 'string') return value === '' ? [] : [value];
  const { pieces, term } = value.clues;
  if (!pieces) return [term];
  const parts: TextPart[] = [];
  for (const piece of pieces) {
    const last = parts.at(-1);
    if (piece.text === undefined) parts.push(piece.term);
    else if (typeof last === 'string') parts[parts.length - 1] = last + piece.text;
    else if (piece.text !== '') parts.push(piece.text);
  }
  return parts;
}

/** Returns the term that a whole value stands for. */
export function termOf(value: Value | undefined): Term | undefined {
  if (!(value instanceof Unknown)) return undefined;
  if (!value.clues.pieces) return value.clues.term;
  const [first, ...others] = partsOf(value);
  return typeof first === 'object' && others.length === 0 ? first : undefined;
}

/** Returns the arguments of a value that is an unknown call of this function. */
export function argumentsOf(name: string, value: Value | undefined): readonly Value[] | undefined {
  const term = termOf(value);
  return term?.kind === 'call' && term.name === name ? term.args : undefined;
}

/** Returns the path of the resource whose ID a value is. */
export function resourceWithId(value: Value | undefined): ResourcePath | undefined {
  const term = termOf(value);
  return term?.kind === 'id' ? term.resource : undefined;
}

/** The `get_attr` that an unknown value comes from. The path starts with the attribute's name. */
export interface AttributeRead {
  readonly resource: ResourcePath;
  readonly path: readonly Value[];
}

export function attributeReadBy(value: Value | undefined): AttributeRead | undefined {
  const term = termOf(value);
  if (term?.kind === 'attribute') return { resource: term.resource, path: [term.attribute] };
  const [whole, step = null] = argumentsOf('select', value) ?? [];
  const read = whole === undefined ? undefined : attributeReadBy(whole);
  return read && { resource: read.resource, path: [...read.path, step] };
}

/** What a group gives when its members are not listed: `value`, which speaks of `ANY_MEMBER`, for each of them. */
export function forEachMember(size: Value, value: Value, shape: 'list' | 'map'): Unknown {
  return injectiveTerm('each', [size, value, shape], { shape });
}

/** Returns what settles the number of items in a value that `forEachMember` made. Any other value settles its own. */
export function sizeBehind(value: Value): Value {
  return argumentsOf('each', value)?.[0] ?? value;
}

/** One step into a value when the value or the step is unknown. A part has one term, whichever function selects it. */
export function unknownPart(whole: Value, step: Value): Value {
  const [, ofEachMember] = argumentsOf('each', whole) ?? [];
  if (ofEachMember !== undefined && termOf(step) === ANY_INDEX) return ofEachMember;
  if (!isKnown(step)) return callTerm('select', [whole, step]);
  const key = pythonText(step);
  const entry = whole instanceof Unknown ? entryOf(whole.clues.entries, key) : undefined;
  return entry === undefined ? callTerm('select', [whole, key]) : entry;
}

/** Returns the part of an attribute that a `get_attr` path leads to. Like Heat, it gives null where there is none. */
export function attributePart(whole: Value, path: readonly Value[]): Value {
  let part = whole;
  for (const step of path) {
    if (part === null) return null;
    if (part instanceof Unknown || !isKnown(step)) part = unknownPart(part, step);
    else if (typeof step === 'string') part = entryOf(part, step) ?? null;
    else if (typeof step !== 'number') return null;
    else if (typeof part === 'string') part = [...part].at(step) ?? null;
    else part = Array.isArray(part) ? (part.at(step) ?? null) : null;
  }
  return part;
}

/** Splits a text at its commas, if all its unknown stretches are IDs, which hold none. */
export function splitAtCommas(text: Unknown): Value[] | undefined {
  const items: Piece[][] = [[]];
  for (const part of partsOf(text)) {
    if (typeof part === 'string')
      part.split(',').forEach((stretch, index) => {
        if (index > 0) items.push([]);
        items.at(-1)?.push({ text: stretch, path: [], substituted: false });
      });
    else if (part?.kind === 'id') items.at(-1)?.push(pieceFor(part));
    else return undefined;
  }
  return items.map(fromPieces);
}
