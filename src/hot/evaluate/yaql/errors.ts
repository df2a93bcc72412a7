/** The three ways in which an expression gives no value. They are thrown, and `evaluateYaql` catches them. */

/** The expression does not follow yaql's grammar. */
export class YaqlSyntaxError {
  constructor(
    /** Never quotes a name or a string, since the expression may be a secret. */
    readonly problem: string,
    readonly offset: number,
  ) {}
}

interface FailureDetails {
  /** Text from the data that ends the message. It is kept apart so that a secret can be masked. */
  readonly quoted?: string | undefined;
  /** No overload fits, or an index is out of range. `groupBy` recovers from just these failures. */
  readonly isMismatch?: boolean;
}

/** yaql raises an exception here. */
export class YaqlFailure {
  /** Where the innermost failing call stands in the expression. */
  offset: number | undefined;

  constructor(
    readonly problem: string,
    readonly details: FailureDetails = {},
  ) {}
}

/** Hotplate cannot tell what yaql does here. */
export class Undecided {
  /** There is no reason if the expression looks into a value that is unknown. */
  constructor(readonly reason?: string) {}
}

export function fail(problem: string, details?: FailureDetails): never {
  throw new YaqlFailure(problem, details);
}

/** The subject completes the sentence "Hotplate does not work out …". */
export function unsupported(subject: string): never {
  throw new Undecided(`Hotplate does not work out ${subject}.`);
}

/** Runs a step, and gives a failure in it this offset unless it has a more exact one. */
export function locatingFailure<Result>(offset: number | undefined, step: () => Result): Result {
  try {
    return step();
  } catch (thrown) {
    if (thrown instanceof YaqlFailure) thrown.offset ??= offset;
    throw thrown;
  }
}
