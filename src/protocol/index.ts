/** What the page and the server behind `hotplate open` say to each other. Every call is a POST of JSON. */
import type { CloudCalls, CloudFaultKind } from './cloud';
import type { FolderCalls } from './folder';

export type * from './cloud';
export type * from './folder';

export type Calls = FolderCalls & CloudCalls;

/** The query parameter of the printed URL that holds the token. Calls carry it as a bearer token. */
export const TOKEN_PARAMETER = 'token';
export const API_PATH = '/api/';

/** The server sends the cloud nothing more for a call that has taken this long. */
export const CLOUD_CALL_MS = 180_000;

/** The body of every answer but 200. */
export interface Fault {
  readonly message: string;
  /** Only for a fault of the cloud. */
  readonly kind?: CloudFaultKind;
}
