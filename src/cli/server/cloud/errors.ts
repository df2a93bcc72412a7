import type { CloudErrorKind } from '../../../protocol';
import { HttpError } from '../http-error';

/**
 * What happened to a failed request. `unsent`: it was never sent. `refused`: the service rejected it. `unknown`: it
 * may have been carried out.
 */
export type RequestOutcome = 'unsent' | 'refused' | 'unknown';

/** The cloud's status is never passed on, since a 401 tells the page that its own token is out of date. */
const BAD_GATEWAY = 502;

export class CloudRequestError extends HttpError {
  constructor(
    override readonly kind: CloudErrorKind,
    message: string,
    readonly outcome: RequestOutcome = 'refused',
  ) {
    super(BAD_GATEWAY, message);
  }
}

export function isCloudError(error: unknown, ...kinds: CloudErrorKind[]): error is CloudRequestError {
  return error instanceof CloudRequestError && kinds.includes(error.kind);
}

/** Returns a `catch` handler that turns errors of these kinds into undefined and rethrows others. */
export function tolerating(...kinds: CloudErrorKind[]): (error: unknown) => undefined {
  return (error) => {
    if (isCloudError(error, ...kinds)) return undefined;
    throw error;
  };
}
