/**
 * Extracts the template from a messy paste, and reports the problems that only the user can settle. If the
 * indentation has been lost, it recovers an outline of the resources to draw.
 */
export { type Cleaned, cleanPaste, describeCleaning } from './clean';
export { recoverOutline } from './outline';
export { type Doubt, doubtAbout } from './problems';
