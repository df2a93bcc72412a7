import { inMegabytes, LIMITS } from '../limits';

export const OVER_BUDGET = `The template’s values together pass the limit of ${inMegabytes(LIMITS.workBytes)}.`;

const ITEM_WORK = 128;
const READING_WORK = 1 / 4;

export class LimitExceeded {
  constructor(readonly message: string) {}
}

/** The work left for one tree of templates. A small template can ask for an enormous value. */
export class Budget {
  /** How many calls are being evaluated within each other, in all templates together. */
  depth = 0;
  private left = LIMITS.workBytes;
  private resourcesLeft = LIMITS.resourcesInTree;
  private hasRefused = false;
  private readonly nestedFiles = new Set<string>();
  private nestedBytes = 0;

  /** Call this before building something of the size. */
  spend(size: number): void {
    Budget.checkSize(size);
    if (!this.affords(size)) throw new LimitExceeded(OVER_BUDGET);
  }

  /** Making an item or a piece takes far longer than copying the characters that it counts for. */
  spendOnItems(count: number): void {
    if (!this.affords(count * ITEM_WORK)) throw new LimitExceeded(OVER_BUDGET);
  }

  /** A parameter or a file is shared rather than copied, but is read through wherever it is used. */
  spendOnReading(size: number): void {
    if (!this.affords(size * READING_WORK)) throw new LimitExceeded(OVER_BUDGET);
  }

  affords(size: number): boolean {
    this.left -= size;
    return !this.isSpent;
  }

  /** Whether there is room to hold one more nested template, which takes many times its size once it is parsed. */
  admits(file: string, size: number): boolean {
    if (this.nestedFiles.has(file)) return true;
    if (this.nestedBytes + size > LIMITS.nestedBytes) {
      this.noteRefusal();
      return false;
    }
    this.nestedBytes += size;
    this.nestedFiles.add(file);
    return true;
  }

  /** Takes room for the resources of one more nested stack or group, if there is any left. */
  admitsResources(count: number): boolean {
    this.resourcesLeft -= count;
    if (this.resourcesLeft < 0) this.noteRefusal();
    return this.resourcesLeft >= 0;
  }

  get isSpent(): boolean {
    return this.left < 0;
  }

  /** Whether anything was left undone for being too large or too deep. */
  get hasMetLimit(): boolean {
    return this.hasRefused || this.isSpent;
  }

  noteRefusal(): void {
    this.hasRefused = true;
  }

  static checkSize(size: number): void {
    if (size > LIMITS.valueBytes)
      throw new LimitExceeded(`This value grows past the limit of ${inMegabytes(LIMITS.valueBytes)}.`);
  }
}
