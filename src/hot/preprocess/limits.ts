import type { Path } from '../syntax';
import { Unbuildable } from './note';

/** The most resources that Heat takes in one stack by default. */
export const MAX_COPIES = 1000;
/** Files that include files that include files. */
export const MAX_NESTING = 50;
/** Eight times the template that Heat takes by default. */
export const MAX_CHARACTERS = 4 * 2 ** 20;

/** Maps and lists within each other. Aliases can go far deeper than the text does. */
const MAX_DEPTH = 400;

export const TOO_LARGE = `The built template would be past the limit of ${MAX_CHARACTERS / 2 ** 20} MB.`;

/** About what the indentation and punctuation of one value take. */
const OVERHEAD = 16;

/** Stops a walk that copies, since a few lines of aliases or nested copies can stand for gigabytes. */
export class Allowance {
  private left = MAX_CHARACTERS;

  spend(value: unknown, path: Path, depth = path.length): void {
    if (depth > MAX_DEPTH)
      throw new Unbuildable(`This is nested past the limit of ${MAX_DEPTH} levels.`, path);
    this.left -= OVERHEAD + (typeof value === 'string' ? value.length : 0);
    if (this.left < 0) throw new Unbuildable(TOO_LARGE, path);
  }
}
