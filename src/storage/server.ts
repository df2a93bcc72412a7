import { field } from '../hot/unchecked';
import { API_PATH, type Calls, CLOUD_CALL_MS, type Fault, TOKEN_PARAMETER } from '../protocol';
import { tabPreferences } from './preferences';

/** `gone`: nothing answers. `replaced`: another run answers, which has a token of its own. */
export type Contact = 'live' | 'gone' | 'replaced';

export class OutOfContact extends Error {
  constructor(readonly contact: Exclude<Contact, 'live'>) {
    super('hotplate open cannot be reached');
  }
}

/** The server answered, and said no. */
export class CallFailed extends Error {
  readonly kind: Fault['kind'];

  constructor(fault: Fault) {
    super(fault.message);
    this.kind = fault.kind;
  }
}

const TIMEOUT_MS = 30_000;
/** With room for a login that begins at the last moment, so that the server's own account of a slow cloud arrives. */
const CLOUD_TIMEOUT_MS = CLOUD_CALL_MS + 100_000;

/** It lives here and in the tab's session, and never in the store, so that nothing saved or shared can hold it. */
let token: string | null = null;

/** Takes the token out of the address, or from before a reload. Undefined if no `hotplate open` sent us here. */
export function claimToken(): 'new' | 'kept' | undefined {
  const url = new URL(location.href);
  const isLoopback = ['127.0.0.1', 'localhost'].includes(url.hostname);
  const given = isLoopback ? url.searchParams.get(TOKEN_PARAMETER) : null;
  token = given || tabPreferences.getItem('token');
  if (!given) return token ? 'kept' : undefined;
  tabPreferences.setItem('token', given);
  url.searchParams.delete(TOKEN_PARAMETER);
  history.replaceState(history.state, '', url);
  return 'new';
}

export function isServedByCommand(): boolean {
  return Boolean(token);
}

export async function callServer<Name extends keyof Calls>(
  name: Name,
  request: Calls[Name]['request'],
): Promise<Calls[Name]['reply']> {
  const gone = (): never => {
    throw new OutOfContact('gone');
  };
  const response = await fetch(new URL(API_PATH + name, location.href), {
    method: 'POST',
    headers: { Authorization: `Bearer ${token}`, 'Content-Type': 'application/json' },
    body: JSON.stringify(request),
    signal: AbortSignal.timeout(name.startsWith('folder/') ? TIMEOUT_MS : CLOUD_TIMEOUT_MS),
  }).catch(gone);
  if (response.status === 401) throw new OutOfContact('replaced');
  const reply = await response.json().catch(gone);
  if (!response.ok) throw new CallFailed({ ...reply, message: String(field(reply, 'message')) });
  return reply;
}
