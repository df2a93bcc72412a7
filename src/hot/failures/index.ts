/** Finds the file, line and resource that an error from Heat or the `openstack` client refers to. */
export { type Failure, locateFailures, placeOfTrail } from './locate';
export type { Place } from './location';
