/** Finds the file, line and resource that an error from Heat or the `openstack` client refers to. */
export { type LocatedFailure, locateFailures, locateResourcePath } from './locate';
export type { FailureLocation } from './location';
