/**
 * Hotplate's own bounds on one expression. yaql has none on time, so `sequence().len()` never ends in Heat.
 * The count is kept in this module because every comparison and iterator adds to it, and evaluations never overlap.
 */
import { Undecided } from './errors';

export const MAX_STEPS = 200_000;

/** Python's call stack runs out at somewhat more than this many calls within each other. */
export const MAX_DEPTH = 80;

const CHARACTERS_PER_STEP = 32;

export const TOO_MUCH_WORK = new Undecided('The expression is too long, too deep or too slow to work out.');

let steps = 0;
let depth = 0;

export function startCounting(): void {
  steps = 0;
}

export function stepsTaken(): number {
  return Math.min(Math.ceil(steps), MAX_STEPS);
}

export function spend(count = 1): void {
  steps += count;
  if (steps > MAX_STEPS) throw TOO_MUCH_WORK;
}

export function spendOnText(length: number): void {
  spend(length / CHARACTERS_PER_STEP);
}

/** Runs one level of a recursion. */
export function nested<Result>(step: () => Result): Result {
  spend();
  if (depth >= MAX_DEPTH) throw TOO_MUCH_WORK;
  depth++;
  try {
    return step();
  } finally {
    depth--;
  }
}
