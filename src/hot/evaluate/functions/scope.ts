import type { TemplateVersion } from '../../catalog';
import type { Data, Path, PathSegment } from '../../syntax';
import type { Budget } from '../limits';
import { isKnown, type Piece, type Shape, Unknown, type Value } from '../value';

/** What a function sees of the call that it answers. The call's form has been checked. */
export interface CallScope {
  readonly name: string;
  readonly version: TemplateVersion;
  readonly budget: Budget;
  /** The arguments as they are written. */
  readonly written: Data;
  /** One argument, resolved; with no step, all of them. */
  argument(step?: PathSegment): Value;
  /** For a failure's message: text from the arguments, or a mask if it may be part of a secret. */
  quote(text: string): string;
  /** Where a part of the resolved arguments comes from. */
  sourceOf(...steps: Path): Path;
  /** The pieces of a part of the arguments, whose text is given. */
  piecesOf(text: string | Unknown, ...steps: Path): readonly Piece[];
  /** Makes the call's result from pieces, and remembers them. */
  build(pieces: readonly Piece[]): string | Unknown;
}

export interface Intrinsic {
  /** The type of its result, if that is always the same. */
  readonly gives?: Shape;
  run(scope: CallScope): Value;
}

/** Thrown where Heat's function raises an error. */
export class CallFailed {
  constructor(
    readonly message: string,
    readonly cause: 'arguments' | 'parameter' = 'arguments',
  ) {}
}

export function fail(message: string): never {
  throw new CallFailed(message);
}

/** Thrown when the result hangs on something unknown. */
export const UNDECIDED = Symbol('undecided');

/** The value itself, though its parts may be unknown. */
export function settled<T extends Value>(value: T): Exclude<T, Unknown> {
  if (value instanceof Unknown) throw UNDECIDED;
  return value as Exclude<T, Unknown>;
}

/** The value with all its parts. */
export function known(value: Value): Data {
  if (!isKnown(value)) throw UNDECIDED;
  return value;
}
