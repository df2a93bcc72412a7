import { readFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import type { Data, DataMap } from '../../../hot/syntax';
import { causeOf } from '../../failure';
import { SERVICE_TYPES } from './endpoints';
import { CloudRequestError } from './errors';
import type { Transport } from './http';
import type { CloudConfiguration, Settings, Variables } from './settings';

/** How to log in to a cloud, and which of its endpoints to use. */
export interface Account {
  /** What the page calls the cloud. */
  readonly cloud: string;
  /** Keystone's URL, ending in `/v3`. */
  readonly url: string;
  readonly method: Method;
  /** The password, the application credential's secret, or the token. */
  readonly secret: string;
  /** Keystone's `auth` object. Undefined for a token that is used as it is. */
  readonly auth: DataMap | undefined;
  readonly region: string | undefined;
  readonly interface: string;
  /** The URLs to use in place of the catalog's, by service type. */
  readonly endpointOverrides: ReadonlyMap<string, string>;
  readonly transport: Transport;
}

type Method = keyof typeof SECRETS;

/** The setting that holds each method's secret. Without `auth_type`, the first that is set decides. */
const SECRETS = {
  password: 'password',
  application_credential: 'application_credential_secret',
  token: 'token',
} as const;

export async function accountFrom({ name, settings, variables }: CloudConfiguration): Promise<Account> {
  const url = keystoneUrl(required(settings, 'auth_url'));
  const method = methodOf(settings);
  const secret = required(settings, SECRETS[method]);
  const face = settings.get('endpoint_type') ?? settings.get('interface') ?? 'public';
  return {
    cloud: name ?? new URL(url).hostname,
    url,
    method,
    secret,
    auth: authOf(settings, method, secret),
    region: settings.get('region_name'),
    interface: face.replace(/URL$/, ''),
    endpointOverrides: endpointOverridesIn(settings),
    transport: { tls: await tlsOf(settings, variables), variables },
  };
}

function unusable(message: string): CloudRequestError {
  return new CloudRequestError('configuration', message, 'unsent');
}

function required(settings: Settings, name: string): string {
  const value = settings.get(name);
  if (value !== undefined) return value;
  throw unusable(
    `The cloud's settings have no ${name}. Set it in clouds.yaml, or as OS_${name.toUpperCase()}.`,
  );
}

function urlIn(name: string, written: string): URL {
  const [, field] = /\{(\w+)\}/.exec(written) ?? [];
  if (field) throw unusable(`${name} has {${field}}, but the cloud's settings have no ${field}.`);
  const url = URL.canParse(written) ? new URL(written) : undefined;
  if (url && /^https?:$/.test(url.protocol)) return url;
  throw unusable(`${name} must start with https:// or http://.`);
}

function endpointOverridesIn(settings: Settings): Map<string, string> {
  const overrides = new Map<string, string>();
  for (const [name, written] of settings) {
    const [, type] = /^(\w+)_endpoint(_override)?$/.exec(name) ?? [];
    if (!type || !SERVICE_TYPES.includes(type.replaceAll('_', '-'))) continue;
    const url = urlIn(name, settings.get(`${type}_endpoint_override`) ?? written);
    overrides.set(type.replaceAll('_', '-'), url.href.replace(/\/+$/, ''));
  }
  return overrides;
}

function keystoneUrl(written: string): string {
  const url = urlIn('auth_url', written);
  const path = url.pathname.replace(/\/+$/, '');
  if (path.endsWith('/v2.0')) throw unusable('auth_url is that of Keystone v2. Hotplate needs v3.');
  return `${url.origin}${path.replace(/\/v3$/, '')}/v3`;
}

function methodOf(settings: Settings): Method {
  const methods = Object.keys(SECRETS) as Method[];
  const type = settings.get('auth_type');
  if (type === undefined) return methods.find((method) => settings.has(SECRETS[method])) ?? 'password';
  const method = methods.find((each) => each.replace('_', '') === type.replace(/^v3|_/g, ''));
  if (method) return method;
  throw unusable(
    `Hotplate cannot log in with auth_type ${type}. Use a password, an application credential or a token.`,
  );
}

function authOf(settings: Settings, method: Method, secret: string): DataMap | undefined {
  const identity = (proof: Data): DataMap => ({ methods: [method], [method]: proof });
  if (method === 'application_credential') {
    const name = settings.get('application_credential_name');
    const which: DataMap =
      name === undefined || settings.has('application_credential_id')
        ? { id: required(settings, 'application_credential_id') }
        : { name, user: userOf(settings) };
    // An application credential carries its own project, and Keystone refuses a request that adds a scope.
    return { identity: identity({ ...which, secret }) };
  }
  const project = projectOf(settings);
  if (method === 'token') return project && { identity: identity({ id: secret }), scope: { project } };
  const user = { ...userOf(settings), password: secret };
  return { identity: identity({ user }), ...(project && { scope: { project } }) };
}

function userOf(settings: Settings): DataMap {
  const id = settings.get('user_id');
  return id ? { id } : { name: required(settings, 'username'), domain: domainOf(settings, 'user') };
}

function projectOf(settings: Settings): DataMap | undefined {
  const id = settings.get('project_id') ?? settings.get('tenant_id');
  const name = settings.get('project_name') ?? settings.get('tenant_name');
  if (id) return { id };
  return name ? { name, domain: domainOf(settings, 'project') } : undefined;
}

function domainOf(settings: Settings, owner: 'user' | 'project'): DataMap {
  for (const prefixes of [[`${owner}_domain`, 'domain'], ['default_domain']]) {
    for (const field of ['id', 'name']) {
      const value = prefixes.map((prefix) => settings.get(`${prefix}_${field}`)).find(Boolean);
      if (value) return { [field]: value };
    }
  }
  return { id: settings.get('default_domain') ?? 'default' };
}

async function tlsOf(settings: Settings, variables: Variables): Promise<Transport['tls']> {
  const file = async (name: string, path = settings.get(name)): Promise<Buffer | undefined> => {
    if (!path) return undefined;
    return readFile(path.replace(/^~(?=\/)/, homedir())).catch((error: unknown) => {
      throw unusable(`The ${name} file ${path} cannot be read: ${causeOf(error)}.`);
    });
  };
  const isOff = /^(false|no|0)$/i.test(settings.get('verify') ?? '');
  const isInsecure = /^(true|yes|1)$/i.test(settings.get('insecure') ?? '');
  const cert = await file('cert');
  const isVerified = !isOff && !isInsecure;
  const bundle = settings.get('cacert') || variables.REQUESTS_CA_BUNDLE || variables.CURL_CA_BUNDLE;
  return {
    rejectUnauthorized: isVerified,
    ca: isVerified ? await file('cacert', bundle) : undefined,
    cert,
    key: (await file('key')) ?? cert,
  };
}
