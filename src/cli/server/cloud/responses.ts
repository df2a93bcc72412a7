/** Reads the body or the error from a service's response. */
import { at, children, type Data, isMap } from '../../../hot/syntax';
import { CloudRequestError } from './errors';
import { textAt } from './fields';
import type { ServiceResponse } from './http';

const MAX_QUOTE = 4000;

export function isSuccess({ status }: ServiceResponse): boolean {
  return status >= 200 && status < 300;
}

export function jsonIn({ text }: ServiceResponse): Data | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The JSON object of a successful answer, which must have the field that was asked for. */
export function bodyOf(answer: ServiceResponse, field?: string): Data {
  const body = jsonIn(answer);
  if (isMap(body) && (field === undefined || at(body, field) !== undefined)) return body;
  const what = body === undefined ? 'something that is not JSON' : 'JSON of another kind than its API has';
  const message = `${answer.service} answered with ${what}. A proxy or a login page may be in the way.`;
  throw new CloudRequestError('garbled', message, 'unknown');
}

/**
 * Converts a failed response to an error. A service may quote the request, so secrets are removed from its message.
 */
export function errorFromResponse(answer: ServiceResponse, secrets: readonly string[]): CloudRequestError {
  const { service, status } = answer;
  const body = jsonIn(answer);
  const said = secrets
    .reduce((text, secret) => text.replaceAll(secret, '[hidden]'), messageIn(body))
    .slice(0, MAX_QUOTE);
  const saying = (start: string): string => (said ? `${start}: ${said}` : `${start}.`);
  const type = textAt(body, 'error', 'type');

  // Older releases of Heat answer a cycle with 500.
  if (status === 400 || type === 'CircularDependencyException')
    return new CloudRequestError('invalid', said || `${service} refused the request as invalid.`);
  if (status === 401) return new CloudRequestError('credentials', `${service} does not accept the login.`);
  if (status === 403) return new CloudRequestError('forbidden', saying(`${service} does not allow this`));
  if (status === 404) return new CloudRequestError('missing', saying(`${service} did not find it`));
  if (status === 409)
    return new CloudRequestError('conflict', said || `${service} is busy with another change.`);
  if (status === 413 || type === 'RequestLimitExceeded')
    return new CloudRequestError('too-large', saying(`This is more than ${service} accepts`));
  if (status === 429)
    return new CloudRequestError('server', `${service} is getting too many requests. Try again soon.`);
  if (status >= 500) {
    // An error that Heat names is a definite refusal. A gateway error or a MessagingTimeout only means that something
    // stopped waiting.
    const outcome = status === 500 && type && type !== 'MessagingTimeout' ? 'refused' : 'unknown';
    return new CloudRequestError('server', saying(`${service} failed with status ${status}`), outcome);
  }
  if (status >= 400)
    return new CloudRequestError('invalid', saying(`${service} refused the request with status ${status}`));
  return new CloudRequestError(
    'garbled',
    `${service} answered with a redirect that Hotplate does not follow.`,
  );
}

/** Each service wraps the message in a key of its own: `error`, `NeutronError`, `forbidden`, `itemNotFound`. */
function messageIn(body: Data | undefined): string {
  const wrapped = children(body).map(([, value]) => textAt(value, 'message'));
  // At times Heat names only the class of its error.
  const type = textAt(body, 'error', 'type');
  const general = `${textAt(body, 'explanation')}${type && ` (${type})`}`;
  return [...wrapped, textAt(body, 'message'), general].find(Boolean)?.trim() ?? '';
}
