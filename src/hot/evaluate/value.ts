import { type Data, type Path, type Scalar, WholeFloat } from '../syntax';

export type Shape = 'string' | 'number' | 'boolean' | 'list' | 'map';

/** A stretch of a built string. */
export interface Piece {
  /** Undefined if it is not known until the stack is created. */
  readonly text: string | undefined;
  /** What in the template it came from. */
  readonly path: Path;
  /** Whether a function put it into the text around it. */
  readonly substituted: boolean;
}

interface Clues {
  readonly shape?: Shape | undefined;
  /** The parts of a string, some of which are known. */
  readonly pieces?: readonly Piece[];
  /** It is the ID of this resource. */
  readonly idOf?: string;
  /** It is the value of this parameter. */
  readonly parameter?: string;
  /** The parameter has a value, but not one of its type. */
  readonly misfits?: boolean;
  /** A two-argument `if` may leave it out altogether. */
  readonly optional?: boolean;
}

/** A value that the template alone does not settle, or that a faulty call fails to give. */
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

/** A map's entry, where `constructor` is a name like any other. */
export function entryOf(map: Value | undefined, key: string): Value | undefined {
  return isValueMap(map) && Object.hasOwn(map, key) ? map[key] : undefined;
}

/** A list's items; none for anything else. */
export function itemsOf(value: Value | undefined): ValueList {
  return isValueList(value) ? value : [];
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

/** A value's type, for a message. */
export function describeShape(value: Value | undefined): string {
  if (value === null || value === undefined) return 'empty';
  const shape = shapeOf(value);
  return shape ? SHAPE_NAMES[shape] : 'unknown';
}

interface Measure {
  readonly size: number;
  readonly known: boolean;
}

/** What one item or entry counts for, beside a character's one. */
export const ITEM_SIZE = 32;

// Aliases and parameters share values, so a walk that did not remember could take exponential time.
const measures = new WeakMap<ValueList | ValueMap, Measure>();

/** Anything smaller is measured again sooner than a weak map, which slows the collection of garbage, would keep it. */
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
  if (value instanceof Unknown) return value.clues.pieces ? sizeOfPieces(value.clues.pieces) : 0;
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
