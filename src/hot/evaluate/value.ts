import { type Data, type Path, type Scalar, WholeFloat } from '../syntax';

export type Shape = 'string' | 'number' | 'boolean' | 'list' | 'map';

/** The names of the resources and members that lead from the root to a resource: `['workers', '2', 'port']`. */
export type ResourcePath = readonly string[];

/** What an unknown value stands for. terms.ts has the functions that make and read these. */
export type Term =
  /** A parameter that has no value. `stack` is the path of the resource whose nested template declares it. */
  | {
      readonly kind: 'parameter';
      readonly name: string;
      readonly type: string | undefined;
      readonly stack: ResourcePath;
    }
  /** The content of a file that is missing. */
  | { readonly kind: 'file'; readonly path: string }
  | { readonly kind: 'id'; readonly resource: ResourcePath }
  /** An attribute that only the cloud knows. */
  | { readonly kind: 'attribute'; readonly resource: ResourcePath; readonly attribute: string }
  /** A function that cannot be worked out. An injective one gives different results for different arguments. */
  | {
      readonly kind: 'call';
      readonly name: string;
      readonly args: readonly Value[];
      readonly isInjective: boolean;
    };

/** A stretch of text that a function has built. */
export interface Piece {
  /** Undefined if it is not known until the stack is created. */
  readonly text: string | undefined;
  /** What an unknown stretch stands for. */
  readonly term?: Term | undefined;
  /** Where it comes from, in the template that built the text. */
  readonly path: Path;
  /** Whether a function put it into the text around it. */
  readonly substituted: boolean;
}

/** What is known of an unknown value. */
export interface Clues {
  readonly shape?: Shape | undefined;
  /** What the whole value stands for. Text that is built from `pieces` has a term in each unknown piece instead. */
  readonly term?: Term | undefined;
  readonly pieces?: readonly Piece[] | undefined;
  /** The entries that a map is sure to have, beside others that are not known. */
  readonly entries?: ValueMap | undefined;
  /** A two-argument `if` may leave the value out altogether. */
  readonly optional?: boolean | undefined;
}

/** A value that is not settled before the stack is created, or that a faulty call fails to give. */
export class Unknown {
  constructor(readonly clues: Clues = {}) {}
}

export type ValueList = readonly Value[];
export interface ValueMap {
  readonly [key: string]: Value;
}
/** Data with its functions resolved, any part of which may be unknown. */
export type Value = Scalar | Unknown | ValueList | ValueMap;

export function isValueList(value: Value | undefined): value is ValueList {
  return Array.isArray(value);
}

export function isValueMap(value: Value | undefined): value is ValueMap {
  return isCollection(value) && !isValueList(value);
}

export function isCollection(value: Value | undefined): value is ValueList | ValueMap {
  return (
    typeof value === 'object' &&
    value !== null &&
    !(value instanceof Unknown) &&
    !(value instanceof WholeFloat)
  );
}

/** Returns a map's entry. Names such as `constructor` are keys like any other. */
export function entryOf(map: Value | undefined, key: string): Value | undefined {
  return isValueMap(map) && Object.hasOwn(map, key) ? map[key] : undefined;
}

/** Returns a list's items, and no items for any other value. */
export function itemsOf(value: Value | undefined): ValueList {
  return isValueList(value) ? value : [];
}

/** Returns the part at a path through maps and lists. Nothing lies beneath an unknown value. */
export function partAt(value: Value | undefined, path: Path): Value | undefined {
  return path.reduce<Value | undefined>(
    (part, step) => (typeof step === 'number' ? itemsOf(part)[step] : entryOf(part, step)),
    value,
  );
}

export function shapeOf(value: Value): Shape | undefined {
  if (value === null) return undefined;
  if (value instanceof Unknown) return value.clues.shape;
  if (isCollection(value)) return isValueList(value) ? 'list' : 'map';
  if (typeof value === 'string') return 'string';
  return typeof value === 'boolean' ? 'boolean' : 'number';
}

const SHAPE_NAMES: Readonly<Record<Shape, string>> = {
  string: 'text',
  number: 'a number',
  boolean: 'a boolean',
  list: 'a list',
  map: 'a map',
};

/** Names a value's type for a message. */
export function describeShape(value: Value | undefined): string {
  if (value === null || value === undefined) return 'empty';
  const shape = shapeOf(value);
  return shape ? SHAPE_NAMES[shape] : 'unknown';
}

interface Measure {
  readonly size: number;
  readonly known: boolean;
}

/** The size of one item or entry, where a character has the size 1. */
export const ITEM_SIZE = 32;

// Aliases and parameters share values, so a walk that did not remember could take exponential time.
const measures = new WeakMap<ValueList | ValueMap, Measure>();

/** A large weak map slows garbage collection, so smaller values are measured again each time. */
const WORTH_KEEPING = 16 * ITEM_SIZE;

function measure(collection: ValueList | ValueMap): Measure {
  const kept = measures.get(collection);
  if (kept) return kept;
  const found = { size: 0, known: true };
  const add = (item: Value, key: string | number): void => {
    const inner = isCollection(item) ? measure(item) : undefined;
    found.size += ITEM_SIZE + (typeof key === 'string' ? key.length : 0) + (inner?.size ?? sizeOf(item));
    found.known &&= inner?.known ?? !(item instanceof Unknown);
  };
  if (isValueList(collection)) collection.forEach(add);
  else for (const key in collection) add(collection[key] as Value, key);
  if (found.size >= WORTH_KEEPING) measures.set(collection, found);
  return found;
}

/** Roughly the bytes that a value takes when it is written out. */
export function sizeOf(value: Value): number {
  if (typeof value === 'string') return value.length;
  if (value instanceof Unknown)
    return sizeOfPieces(value.clues.pieces ?? []) + sizeOf(value.clues.entries ?? null);
  return isCollection(value) ? measure(value).size : 0;
}

export function sizeOfPieces(pieces: readonly Piece[]): number {
  return pieces.reduce((sum, { text }) => sum + ITEM_SIZE + (text?.length ?? 0), 0);
}

/** Whether no part of a value is unknown. */
export function isKnown(value: Value): value is Data {
  return isCollection(value) ? measure(value).known : !(value instanceof Unknown);
}

export function fromPieces(pieces: readonly Piece[]): string | Unknown {
  if (pieces.some(({ text }) => text === undefined)) return new Unknown({ shape: 'string', pieces });
  return pieces.map(({ text }) => text).join('');
}
