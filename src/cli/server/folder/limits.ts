const MB = 2 ** 20;

/** Twenty times what Heat accepts by default. */
export const MAX_FILE_BYTES = 10 * MB;
export const MAX_FILES = 5000;
export const MAX_TOTAL_BYTES = 50 * MB;
/** Names of any kind that one walk looks at. */
export const MAX_ENTRIES = 20_000;

export function inMegabytes(bytes: number): string {
  return `${bytes / MB} MB`;
}
