import { LIMITS } from '../../../hot/limits';

/** Names of any kind that one walk looks at. */
export const MAX_ENTRIES = 4 * LIMITS.files;
