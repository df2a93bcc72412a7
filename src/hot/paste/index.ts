/**
 * Extracts the template from a messy paste, and reports the problems that only the user can settle. If the
 * indentation has been lost, it recovers an outline of the resources to draw.
 */
export { type CleanedPaste, cleanPaste, describeCleaning } from './clean';
export { recoverOutline } from './outline';
export { findPasteProblem, type PasteProblem } from './problems';
