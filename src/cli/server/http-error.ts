import type { ErrorBody } from '../../protocol';

/** Ends a request with an HTTP status, and a message that the page shows as it is. */
export class HttpError extends Error {
  readonly kind: ErrorBody['kind'];

  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}
