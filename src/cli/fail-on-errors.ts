import { check } from '../hot/check';
import type { Launch } from '../hot/stack';
import { CommandError, REFUSED } from './failure';
import { type Input, placeIn } from './input';

/** Ends a command that has printed its result, if Heat would refuse the input. */
export function failOnErrors(input: Input, launch: Launch): void {
  const errors = errorsIn(input, launch);
  if (errors.length > 0) throw new CommandError(errors, REFUSED);
}

/** One line for each error, with its place. */
export function errorsIn(input: Input, launch: Launch): string[] {
  return check(input.text, launch)
    .filter(({ severity }) => severity === 'error')
    .map(({ line, message }) => `${placeIn(input, line)}: ${message}`);
}
