/**
 * A value that is not known before deployment can still be known to be the same on both sides of an update, or to be
 * different. So here each unknown stretch of a value carries a term, which says what it stands for.
 */
import {
  entryOf,
  isCollection,
  isKnown,
  type Piece,
  parameterPart,
  pythonText,
  Unknown,
  type Value,
} from '../evaluate';
import type { Resource } from './resource';

/** How something that a resource gives out compares with what it gave before the update. */
export type Standing = 'kept' | 'fresh' | 'doubtful';

export type Term =
  /** A parameter without a value. `key` is equal for those that are taken to be the same. */
  | { readonly kind: 'parameter'; readonly name: string; readonly key: string }
  | { readonly kind: 'file'; readonly path: string }
  /** A resource's attribute, or without one its ID. `cause` is a neighbour that makes it doubtful. */
  | {
      readonly kind: 'output';
      readonly resource: Resource;
      readonly attribute?: string;
      readonly standing: Standing;
      readonly cause?: Resource | undefined;
    }
  /** A function that cannot be worked out. A faithful one gives different results for different arguments. */
  | {
      readonly kind: 'call';
      readonly name: string;
      readonly args: readonly Value[];
      readonly isFaithful: boolean;
    };

interface Hole extends Piece {
  readonly term: Term;
}

/** The evaluator keeps pieces through text functions, so that is where the term rides. */
export function holeFor(term: Term): Hole {
  return { text: undefined, path: [], substituted: false, term };
}

export function symbol(term: Term): Unknown {
  return new Unknown({ pieces: [holeFor(term)] });
}

export function call(name: string, args: readonly Value[], isFaithful = false): Unknown {
  return symbol({ kind: 'call', name, args, isFaithful });
}

export function termIn(piece: Piece): Term | undefined {
  return (piece as Partial<Hole>).term;
}

/** Known text and terms in turn. Undefined is a stretch of which nothing is known. */
export function partsOf(value: string | Unknown): (string | Term | undefined)[] {
  const pieces =
    typeof value === 'string' ? [{ text: value, path: [], substituted: false }] : value.clues.pieces;
  const parts: (string | Term | undefined)[] = pieces ? [] : [undefined];
  for (const piece of pieces ?? []) {
    const last = parts.at(-1);
    if (piece.text === undefined) parts.push(termIn(piece));
    else if (typeof last === 'string') parts[parts.length - 1] = last + piece.text;
    else if (piece.text !== '') parts.push(piece.text);
  }
  return parts;
}

/** The term that a whole value stands for. */
export function termOf(value: Value | undefined): Term | undefined {
  const [first, ...others] = value instanceof Unknown ? partsOf(value) : [];
  return typeof first === 'object' && others.length === 0 ? first : undefined;
}

export function isNamed(value: Unknown): boolean {
  return !partsOf(value).includes(undefined);
}

/** The member that stands for all those of a group whose members are not listed. */
export const ANY_MEMBER = '*';

/** The name of that member. It must not be a known text, or `[names, index]` would find nothing on either side. */
export const ANY_INDEX: Term = { kind: 'call', name: 'index', args: [], isFaithful: true };

/** What a group of unknown size gives: one value for each member. */
export function each(size: Value, value: Value, shape: 'list' | 'map'): Unknown {
  return call('each', [size, value, shape], true);
}

/** The size behind a value that `each` made; any other value stands for its own size. */
export function sizeBehind(value: Value): Value {
  const term = termOf(value);
  return term?.kind === 'call' && term.name === 'each' ? (term.args[0] ?? null) : value;
}

/** The part of a value at a path. The same part gets the same term, whichever function selects it. */
export function select(whole: Value, path: readonly Value[], otherwise: Value): Value {
  let part: Value | undefined = whole;
  for (const step of path) {
    const term = termOf(part);
    if (term?.kind === 'call' && term.name === 'each' && termOf(step) === ANY_INDEX) part = term.args[1];
    else if (part instanceof Unknown || !isKnown(step))
      part = call('select', [part, isKnown(step) ? pythonText(step) : step]);
    else if (isCollection(part)) part = entryOf(part, pythonText(step)) ?? parameterPart(part, [step]);
    else part = undefined;
    if (part === undefined) return otherwise;
  }
  return part;
}
