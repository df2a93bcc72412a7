import type { CloudFaultKind } from '../../../protocol';
import { Rejection } from '../rejection';

/**
 * What happened to a failed request. `unsent`: it was never sent. `refused`: the service rejected it. `unknown`: it
 * may have been carried out.
 */
export type Fate = 'unsent' | 'refused' | 'unknown';

/** The cloud's status is never passed on, since a 401 tells the page that its own token is out of date. */
const BAD_GATEWAY = 502;

export class CloudFault extends Rejection {
  constructor(
    override readonly kind: CloudFaultKind,
    message: string,
    readonly fate: Fate = 'refused',
  ) {
    super(BAD_GATEWAY, message);
  }
}

export function isFault(error: unknown, ...kinds: CloudFaultKind[]): error is CloudFault {
  return error instanceof CloudFault && kinds.includes(error.kind);
}

/** Returns a `catch` handler that turns errors of these kinds into undefined and rethrows others. */
export function tolerating(...kinds: CloudFaultKind[]): (error: unknown) => undefined {
  return (error) => {
    if (isFault(error, ...kinds)) return undefined;
    throw error;
  };
}
