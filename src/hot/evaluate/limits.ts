/** A small template can ask for an enormous value, so every evaluation works within these. */
const MAX_VALUE_MB = 16;
const MAX_WORK_MB = 128;
export const MAX_DEPTH = 600;

const MB = 2 ** 20;

export const OVER_BUDGET = `The template’s values together pass the limit of ${MAX_WORK_MB} MB.`;

export class LimitExceeded {
  constructor(readonly message: string) {}
}

/** The work left for one tree of templates. */
export class Budget {
  private left = MAX_WORK_MB * MB;
  private hasRefused = false;

  /** Call this before building something of the size. */
  spend(size: number): void {
    Budget.checkSize(size);
    if (!this.affords(size)) throw new LimitExceeded(OVER_BUDGET);
  }

  affords(size: number): boolean {
    this.left -= size;
    return !this.isSpent;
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
    if (size > MAX_VALUE_MB * MB)
      throw new LimitExceeded(`This value grows past the limit of ${MAX_VALUE_MB} MB.`);
  }
}
