import { field } from '../hot/unchecked';
import {
  API_PATH,
  type Calls,
  CLOUD_CALL_MS,
  type ErrorBody,
  MAY_ANSWER_LATER,
  REDEEM_CALL,
  RESULT_CALL,
  TICKET_PARAMETER,
  TOKEN_PARAMETER,
} from '../protocol';
import { tabPreferences } from './preferences';

/** `gone` means that nothing answers. `replaced` means that a new `hotplate open` answers, with another token. */
export type ServerContact = 'live' | 'gone' | 'replaced';

export class OutOfContact extends Error {
  constructor(readonly contact: Exclude<ServerContact, 'live'>) {
    super('hotplate open cannot be reached');
  }
}

/** The server answered with an error. */
export class ServerCallFailed extends Error {
  readonly kind: ErrorBody['kind'];

  constructor(fault: ErrorBody) {
    super(fault.message);
    this.kind = fault.kind;
  }
}

const TIMEOUT_MS = 30_000;
/** This allows for a login that begins at the last moment, so that the server's own timeout message arrives first. */
const CLOUD_TIMEOUT_MS = CLOUD_CALL_MS + 100_000;
/** The time between polls for the result of a call that the server answers later. */
const POLL_MS = 250;

/**
 * The token is kept here and in sessionStorage, and never in the store, so that nothing saved or shared can hold
 * it.
 */
let token: string | null = null;

/**
 * Gets the server's token: from the URL, in exchange for a ticket in the URL, or from before a reload. Returns
 * undefined if the page was not opened by `hotplate open`. Throws if the server refuses the ticket.
 */
export async function claimToken(): Promise<'new' | 'kept' | undefined> {
  token = tabPreferences.getItem('token');
  const ticket = takeFromAddress(TICKET_PARAMETER);
  const given = takeFromAddress(TOKEN_PARAMETER) || (ticket && (await redeem(ticket)));
  if (!given) return token ? 'kept' : undefined;
  token = given;
  tabPreferences.setItem('token', given);
  return 'new';
}

function takeFromAddress(name: string): string | null {
  const url = new URL(location.href);
  const value = ['127.0.0.1', 'localhost'].includes(url.hostname) ? url.searchParams.get(name) : null;
  if (value === null) return null;
  url.searchParams.delete(name);
  history.replaceState(history.state, '', url);
  return value;
}

async function redeem(ticket: string): Promise<string> {
  const { reply } = await post(REDEEM_CALL, { ticket }, AbortSignal.timeout(TIMEOUT_MS));
  return String(field(reply, 'token'));
}

export function isServedByCommand(): boolean {
  return Boolean(token);
}

export async function callServer<Name extends keyof Calls>(
  name: Name,
  request: Calls[Name]['request'],
): Promise<Calls[Name]['reply']> {
  const waitsForCloud = !name.startsWith('folder/');
  const signal = AbortSignal.timeout(waitsForCloud ? CLOUD_TIMEOUT_MS : TIMEOUT_MS);
  let answer = await post(name, request, signal, waitsForCloud ? MAY_ANSWER_LATER : {});
  while (answer.isPending) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    answer = await post(RESULT_CALL, answer.reply, signal);
  }
  return answer.reply as Calls[Name]['reply'];
}

async function post(
  name: string,
  request: unknown,
  signal: AbortSignal,
  headers: Readonly<Record<string, string>> = {},
): Promise<{ reply: unknown; isPending: boolean }> {
  const gone = (): never => {
    throw new OutOfContact('gone');
  };
  const response = await fetch(new URL(API_PATH + name, location.href), {
    method: 'POST',
    headers: { ...headers, Authorization: `Bearer ${token}`, 'Content-Type': 'application/json' },
    body: JSON.stringify(request),
    signal,
  }).catch(gone);
  if (response.status === 401) throw new OutOfContact('replaced');
  const reply = await response.json().catch(gone);
  if (!response.ok) throw new ServerCallFailed({ ...reply, message: String(field(reply, 'message')) });
  return { reply, isPending: response.status === 202 };
}
