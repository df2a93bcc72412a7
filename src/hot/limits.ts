import { inFigures } from './words';

export const MB = 2 ** 20;

/** How much the page and the commands take. docs/limits.md says what happens past each. */
export const LIMITS = {
  /** Twenty times what Heat accepts by default. */
  fileBytes: 10 * MB,
  workspaceBytes: 50 * MB,
  files: 5000,
  /** A link is opened without being asked for, so it may unpack to less than a zip. */
  linkBytes: 20 * MB,
  /** Lines, and items between brackets. Reading costs memory for each, however short it is. */
  entries: 250_000,
  /** Brackets, quotes and the like, beyond all that the lines and items before them could hold. */
  strayMarks: 50_000,
  /** Resources of one template, and likewise its parameters, conditions and outputs. */
  named: 20_000,
  /** Maps and lists within each other, whether written out or brought in by aliases. */
  depth: 200,
  /** The depths of all deep or aliased values, added up. A path is kept for each, and takes memory. */
  levelsInAll: 4_000_000,
  /** Aliases cost nothing to read, but whoever walks the data pays for every copy. */
  aliasedValues: 1_000_000,
  aliasedMaps: 100_000,
  aliasedBytes: 32 * MB,
  /** Digits of one integer. Converting them takes more than linear time. */
  digits: 4300,
  valueBytes: 16 * MB,
  /** All the values of one tree of templates. */
  workBytes: 128 * MB,
  /** The values that `inspect` prints. */
  printedBytes: 64 * MB,
  /** Calls and conditions that wait for each other. */
  evaluationDepth: 600,
  /** The text of all the nested templates that one root leads to. */
  nestedBytes: 10 * MB,
  /** Of matching an `allowed_pattern`, for each character of it and of the value, and in all. */
  patternStepsEach: 200,
  patternSteps: 200_000,
} as const;

export function inMegabytes(bytes: number): string {
  return `${bytes / MB} MB`;
}

/** These follow "is" or "are". */
export const OVER_FILE_LIMIT = `over the limit of ${inMegabytes(LIMITS.fileBytes)} for one file`;
export const OVER_WORKSPACE_LIMIT = `over the limit of ${inFigures(LIMITS.files)} files and ${inMegabytes(LIMITS.workspaceBytes)}`;

export function fitsWorkspace(files: number, bytes: number): boolean {
  return files <= LIMITS.files && bytes <= LIMITS.workspaceBytes;
}
