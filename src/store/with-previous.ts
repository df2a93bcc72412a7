/** Gives a function its own last result, so that it can return the same object when nothing has changed. */
export function withPrevious<Input, Result>(
  compute: (input: Input, previous: Result | undefined) => Result,
): (input: Input) => Result {
  let previous: Result | undefined;
  return (input) => {
    previous = compute(input, previous);
    return previous;
  };
}
