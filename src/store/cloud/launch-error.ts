/** Explains why a check, create or update failed, and finds the line that caused it. */
import { launchFor } from '../../hot/analyse';
import { type FailureLocation, locateFailures, locateResourcePath } from '../../hot/failures';
import { rootLaunchOptions } from '../view/failures';
import { type CloudError, toCloudError } from './cloud-error';
import type { TrackedResource } from './timeline';

export interface LaunchError extends CloudError {
  readonly place?: FailureLocation | undefined;
}

/** Thrown when the page itself refuses to go on, rather than the cloud. */
export class LaunchRefused extends Error {
  constructor(readonly launchError: LaunchError) {
    super(launchError.message);
  }
}

export function toLaunchError(error: unknown): LaunchError {
  if (error instanceof LaunchRefused) return error.launchError;
  const cloudError = toCloudError(error);
  // Some releases of Heat answer a fault of the template, such as a cycle, with 500.
  if (cloudError.kind !== 'invalid' && cloudError.kind !== 'server') return cloudError;
  const { text, ...options } = rootLaunchOptions();
  return { ...cloudError, place: locateFailures(cloudError.message, text, launchFor(options))[0]?.place };
}

/** Finds where a resource of the running stack is written. Returns undefined if the workspace no longer has it. */
export function placeOfResource({
  resourcePath,
  reason,
}: Pick<TrackedResource, 'resourcePath' | 'reason'>): FailureLocation | undefined {
  const { text, ...options } = rootLaunchOptions();
  return locateResourcePath(resourcePath, reason, text, launchFor(options));
}
