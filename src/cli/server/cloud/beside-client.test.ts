/** Gives the same files and variables to the `openstack` client and to Hotplate, and compares what each sends. */
import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { hasOpenssl, selfSignedCertificate } from '../../../testing/certificate';
import { CREDENTIAL_SECRET, FakeCloud, failureModes, PASSWORD } from '../../../testing/fake-cloud';
import { startProxy } from '../../../testing/fake-proxy';
import { cloudRoutes } from './routes';
import { cloudSource } from './settings';

const CLIENT = '/usr/bin/openstack';
const AUTH = { auth_url: '$URL/identity', username: 'u', password: PASSWORD, project_name: 'shop' };
const IN_DEFAULT = { user_domain_id: 'default', project_domain_id: 'default' };
const USUAL = { auth: { ...AUTH, ...IN_DEFAULT }, region_name: 'north', cacert: '$CA' };

/** `$URL`, `$CA` and `$PROXY` stand for the cloud, its certificate and a proxy. */
const CASES = {
  'variables fill in what a named cloud lacks': {
    entry: { auth: { auth_url: AUTH.auth_url, username: 'u' }, region_name: 'north' },
    variables: {
      OS_CACERT: '$CA',
      OS_PASSWORD: PASSWORD,
      OS_PROJECT_NAME: 'other',
      OS_USER_DOMAIN_NAME: 'staff',
      OS_PROJECT_DOMAIN_ID: 'd1',
    },
  },
  'variables win over its login and interface, but not over its project': {
    entry: {
      ...USUAL,
      auth: { ...USUAL.auth, auth_url: '$URL/wrong', password: 'old' },
      interface: 'public',
      cacert: '/absent.pem',
    },
    variables: {
      OS_AUTH_URL: AUTH.auth_url,
      OS_USERNAME: 'ann',
      OS_PASSWORD: PASSWORD,
      OS_PROJECT_NAME: 'other',
      OS_INTERFACE: 'internal',
      OS_CACERT: '$CA',
      OS_APPLICATION_CREDENTIAL_SECRET: 'left-over',
    },
  },
  'the secret of an application credential comes from a variable': {
    entry: {
      ...USUAL,
      auth_type: 'v3applicationcredential',
      auth: { auth_url: AUTH.auth_url, application_credential_id: 'c1' },
    },
    variables: { OS_APPLICATION_CREDENTIAL_SECRET: CREDENTIAL_SECRET },
  },
  'an openrc has a field in its URL, and the old name for a project': {
    variables: {
      OS_AUTH_URL: '$URL/{region_name}/../identity',
      OS_REGION_NAME: 'south',
      OS_USERNAME: 'u',
      OS_PASSWORD: PASSWORD,
      OS_TENANT_NAME: 'shop',
      OS_IDENTITY_API_VERSION: '3',
      REQUESTS_CA_BUNDLE: '$CA',
    },
  },
  'an unreadable secure.yaml and an unknown profile are passed over': {
    entry: { ...USUAL, profile: 'unheard-of' },
    unreadable: 'secure.yaml',
  },
  'a proxy is used': { entry: USUAL, variables: { HTTPS_PROXY: '$PROXY' }, isProxied: true },
  'a proxy is not used for an exempt range': {
    entry: USUAL,
    variables: { HTTPS_PROXY: '$PROXY', NO_PROXY: 'example.org,127.0.0.0/8' },
  },
  'an endpoint without a version is discovered': { entry: USUAL, compute: '/compute' },
  'an endpoint is overridden': {
    entry: { ...USUAL, compute_endpoint_override: '$URL/compute/v2.1' },
    compute: '/wrong/v2.1',
  },
};

test.skipIf(!existsSync(CLIENT) || !hasOpenssl).each(Object.entries(CASES))('%s', async (_, written) => {
  const certificate = selfSignedCertificate();
  const [cloud, proxy] = [await FakeCloud.start(certificate), await startProxy()];
  const stands = { $URL: cloud.url, $CA: certificate.path, $PROXY: `http://${proxy.host}` };
  const given = JSON.parse(JSON.stringify(written).replace(/\$[A-Z]+/g, (name) => stands[name]));
  cloud.services.compute = given.compute ?? cloud.services.compute;
  cloud.documents['/os-keypairs'] = { keypairs: [] };
  const links = [{ rel: 'self', href: `${cloud.url}/compute/v2.1/` }];
  cloud.failRequests(
    /v2\.1\/?$/,
    failureModes.status(200, { version: { id: 'v2.1', status: 'CURRENT', links } }),
  );

  const folder = mkdtempSync(join(tmpdir(), 'hotplate-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'clouds.yaml'), JSON.stringify({ clouds: { lab: given.entry ?? {} } }));
  if (given.unreadable) mkdirSync(join(folder, given.unreadable));
  const variables = { HOME: folder, ...(given.entry && { OS_CLOUD: 'lab' }), ...given.variables };

  const takeSent = () => {
    const requests = cloud.requests.splice(0);
    const { line, body } = requests.find(({ method }) => method === 'POST');
    const list = requests.at(-1).url.pathname;
    return { line, body, list, isProxied: proxy.asked.splice(0).length > 0 };
  };
  await promisify(execFile)(CLIENT, ['keypair', 'list'], { cwd: folder, env: variables });
  const clients = takeSent();
  await cloudRoutes(cloudSource(undefined, { variables, folders: [folder] }))['cloud/facts']({
    kind: 'keyPairs',
  });
  expect(takeSent()).toEqual(clients);
  expect(clients.isProxied).toBe(given.isProxied === true);
});
