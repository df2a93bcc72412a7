import { LIMITS } from '../../../hot/limits';

/** The most files and folders that one listing visits. */
export const MAX_ENTRIES = 4 * LIMITS.files;
