import { at, type Data } from '../../../hot/syntax';
import type { Account } from './account';
import { CloudRequestError } from './errors';
import { listAt, textAt } from './fields';
import { type ServiceResponse, sendRequest } from './http';
import { bodyOf, errorFromResponse, isSuccess } from './responses';

export interface Login {
  readonly account: Account;
  readonly token: string;
  /** When to renew the token, by this machine's clock. */
  readonly renewAt: number;
  readonly user: string;
  readonly project: { readonly id: string; readonly name: string };
  /** The names of the user's roles in that project, in lower case. */
  readonly roles: readonly string[];
  readonly region: string | null;
  /** The catalog's, by service type, in the chosen region and interface. */
  readonly endpoints: ReadonlyMap<string, string>;
}

const RENEWAL_MARGIN_MS = 5 * 60_000;

export async function logIn(account: Account, timeoutMs: number): Promise<Login> {
  const { auth, secret, transport } = account;
  const answer = await sendRequest({
    service: 'Keystone',
    url: new URL(`${account.url}/auth/tokens`),
    transport,
    timeoutMs,
    ...(auth
      ? { method: 'POST', body: { auth } }
      : { method: 'GET', headers: { 'X-Auth-Token': secret, 'X-Subject-Token': secret } }),
  });
  if (!isSuccess(answer)) throw refusal(answer, account);
  const granted = at(bodyOf(answer, 'token'), 'token');
  const token = auth ? answer.headers['x-subject-token'] : secret;
  if (typeof token !== 'string' || token === '')
    throw new CloudRequestError('garbled', 'Keystone answered without a token.');
  const project = { id: textAt(granted, 'project', 'id'), name: textAt(granted, 'project', 'name') };
  if (!project.id)
    throw new CloudRequestError(
      'configuration',
      'The login has no project. Set project_name in clouds.yaml, or OS_PROJECT_NAME.',
    );

  // Keystone's clock may differ from ours.
  const life =
    Date.parse(textAt(granted, 'expires_at')) - (Date.parse(answer.headers.date ?? '') || Date.now());
  const renewAt = Date.now() + life - Math.min(RENEWAL_MARGIN_MS, life / 3);
  return {
    account,
    token,
    renewAt,
    user: textAt(granted, 'user', 'name'),
    project,
    roles: listAt(granted, 'roles').map((role) => textAt(role, 'name').toLowerCase()),
    ...catalogIn(granted, account),
  };
}

function refusal(answer: ServiceResponse, { method, secret, url }: Account): CloudRequestError {
  const { status, headers } = answer;
  if (status !== 401 && status !== 404) return errorFromResponse(answer, [secret]);
  if (method === 'token')
    return new CloudRequestError(
      'expired',
      'The token has expired, or is not valid. A token cannot be renewed, so set a new one.',
    );
  if (method === 'application_credential')
    return new CloudRequestError(
      'credentials',
      'Keystone refused the application credential. Check its ID and secret, and that it has not expired.',
    );
  if (status === 404)
    return new CloudRequestError('configuration', `There is no Keystone v3 at ${url}. Check auth_url.`);
  if (headers['openstack-auth-receipt'])
    return new CloudRequestError(
      'credentials',
      'This user needs a second factor. Use an application credential instead.',
    );
  return new CloudRequestError(
    'credentials',
    'Keystone refused the login. Check the user name, password, project and domains.',
  );
}

function catalogIn(token: Data | undefined, account: Account): Pick<Login, 'region' | 'endpoints'> {
  const all = listAt(token, 'catalog').flatMap((service) =>
    listAt(service, 'endpoints').map((endpoint) => ({
      type: textAt(service, 'type'),
      face: textAt(endpoint, 'interface'),
      region: textAt(endpoint, 'region_id') || textAt(endpoint, 'region'),
      url: textAt(endpoint, 'url').replace(/\/+$/, ''),
    })),
  );
  const offered = all.filter(
    ({ face, url }) => face === account.interface && /^https?:/.test(url) && URL.canParse(url),
  );
  // All services must be of one region, or the pickers would offer what Heat cannot use.
  const region =
    account.region ?? (offered.find(({ type }) => type === 'orchestration') ?? offered[0])?.region;
  const chosen = offered.filter((endpoint) => endpoint.region === region || endpoint.region === '');
  if (chosen.length === 0 && account.endpointOverrides.size === 0) {
    const places =
      [...new Set(all.map(({ face, region }) => `${face} in ${region}`))].join(', ') || 'none at all';
    const wanted = `${account.interface} endpoints${region ? ` in ${region}` : ''}`;
    throw new CloudRequestError('configuration', `The cloud's catalog has no ${wanted}. It has ${places}.`);
  }
  return {
    region: region || null,
    endpoints: new Map(chosen.toReversed().map(({ type, url }) => [type, url])),
  };
}
