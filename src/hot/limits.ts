import { formatNumber } from './words';

export const MB = 2 ** 20;

/** The input limits of the page and the commands. docs/reference/limits.md says what happens when each is exceeded. */
export const LIMITS = {
  /** Twenty times what Heat accepts by default. */
  fileBytes: 10 * MB,
  workspaceBytes: 50 * MB,
  files: 5000,
  /** A share link opens without confirmation, so its unpacked size is limited more tightly than a zip's. */
  linkBytes: 20 * MB,
  /** The number of lines and flow items. Each costs memory to parse, however short it is. */
  entries: 250_000,
  /** The number of brackets, quotes and similar marks in excess of what the preceding entries could account for. */
  strayMarks: 50_000,
  /** Resources of one template, and likewise its parameters, conditions and outputs. */
  named: 20_000,
  /** The nesting depth of maps and lists, including those that aliases bring in. */
  depth: 200,
  /** The sum of the depths of all deep or aliased values. A path is stored for each, which takes memory. */
  levelsInAll: 4_000_000,
  /** Aliases are cheap to parse, but code that walks the data visits every copy. */
  aliasedValues: 1_000_000,
  aliasedMaps: 100_000,
  aliasedBytes: 32 * MB,
  /** Digits of one integer. Converting them takes more than linear time. */
  digits: 4300,
  valueBytes: 16 * MB,
  /** The total size of the values that are computed for one tree of templates. */
  workBytes: 128 * MB,
  /** The values that `inspect` prints. */
  printedBytes: 64 * MB,
  /** The longest chain of calls and conditions that depend on each other. */
  evaluationDepth: 600,
  /** The resources of all nested stacks and groups together. Heat allows a hundredth of this by default. */
  resourcesInTree: 100_000,
  /** A group with more resources than this is seen through one member that stands for all of them. */
  resourcesInListedGroup: 20_000,
  /** The text of all the nested templates that one root leads to. */
  nestedBytes: 10 * MB,
  /** Steps allowed for matching an `allowed_pattern`: per character of pattern and value, and in total. */
  patternStepsEach: 200,
  patternSteps: 200_000,
} as const;

export function inMegabytes(bytes: number): string {
  return `${bytes / MB} MB`;
}

/** These phrases follow "is" or "are" in a message. */
export const OVER_FILE_LIMIT = `over the limit of ${inMegabytes(LIMITS.fileBytes)} for one file`;
export const OVER_WORKSPACE_LIMIT = `over the limit of ${formatNumber(LIMITS.files)} files and ${inMegabytes(LIMITS.workspaceBytes)}`;

export function fitsWorkspace(files: number, bytes: number): boolean {
  return files <= LIMITS.files && bytes <= LIMITS.workspaceBytes;
}
