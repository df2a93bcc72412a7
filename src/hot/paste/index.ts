/** The template inside a messy paste, what is unclear about it, and what is left of a flattened one. */
export { type Cleaned, cleanPaste, describeCleaning } from './clean';
export { type Doubt, doubtAbout } from './doubts';
export { recoverOutline } from './outline';
