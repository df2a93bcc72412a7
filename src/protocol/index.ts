/** The API between the page and the server of `hotplate open`. Every call is a POST of JSON. */
import type { CloudCalls, CloudErrorKind } from './cloud';
import type { FolderCalls } from './folder';

export type * from './cloud';
export type * from './folder';

export type Calls = FolderCalls & CloudCalls;

/** The query parameter of the printed URL that holds the token. Calls carry it as a bearer token. */
export const TOKEN_PARAMETER = 'token';
export const API_PATH = '/api/';

/** The query parameter of the URL that a browser is started with. It stands in for the token, and is no secret. */
export const TICKET_PARAMETER = 'ticket';
/** Answers `{ ticket }` with `{ token }`, once, and only to a program of the user who runs the server. */
export const REDEEM_CALL = 'token/redeem';

/** A call with this header may be answered with status 202 and a `PendingCall`, which is then sent to `RESULT_CALL`. */
export const MAY_ANSWER_LATER = { prefer: 'respond-async' } as const;
export const RESULT_CALL = 'call/result';

export interface PendingCall {
  readonly pending: string;
}

/** The server sends the cloud nothing more for a call that has taken this long. */
export const CLOUD_CALL_MS = 180_000;

/** The body of an error response. */
export interface ErrorBody {
  readonly message: string;
  /** Only for a fault of the cloud. */
  readonly kind?: CloudErrorKind;
}
