import { check } from '../hot/check';
import type { Launch } from '../hot/stack';
import { CommandError, REFUSED } from './failure';
import { type Input, placeIn } from './input';

/** Ends a command that has printed its result, if Heat would refuse the input. */
export function failOnErrors(input: Input, launch: Launch): void {
  const errors = check(input.text, launch).filter(({ severity }) => severity === 'error');
  const lines = errors.map(({ line, message }) => `${placeIn(input, line)}: ${message}`);
  if (lines.length > 0) throw new CommandError(lines, REFUSED);
}
