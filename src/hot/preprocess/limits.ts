import type { Path } from '../syntax';
import { BuildError } from './messages';

/** The most resources that Heat accepts in one stack by default. */
export const MAX_COPIES = 1000;
/** The longest chain of files that include or insert each other. */
export const MAX_NESTING = 50;
/** This is eight times the template size that Heat accepts by default. */
export const MAX_CHARACTERS = 4 * 2 ** 20;

/** The deepest nesting of maps and lists. Aliases can make the data far deeper than the text is. */
const MAX_DEPTH = 400;

export const TOO_LARGE = `The built template would be past the limit of ${MAX_CHARACTERS / 2 ** 20} MB.`;

/** The approximate number of characters of indentation and punctuation around one value. */
const OVERHEAD = 16;

/** Limits the size of a build, since a few lines of aliases or nested copies can expand to gigabytes. */
export class SizeBudget {
  private left = MAX_CHARACTERS;

  spend(value: unknown, path: Path, depth = path.length): void {
    if (depth > MAX_DEPTH)
      throw new BuildError(`This is nested past the limit of ${MAX_DEPTH} levels.`, path);
    this.left -= OVERHEAD + (typeof value === 'string' ? value.length : 0);
    if (this.left < 0) throw new BuildError(TOO_LARGE, path);
  }
}
