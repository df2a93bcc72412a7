/** From what Heat printed to the file, line and resource that it means. */
export { type Failure, locateFailures, placeOfTrail } from './locate';
export type { Place } from './place';
