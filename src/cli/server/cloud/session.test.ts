import { describe, expect, test } from 'vitest';
import { hasOpenssl, selfSignedCertificate } from '../../../testing/certificate';
import { CREDENTIAL_SECRET, FakeCloud, failureModes, faultOf, PASSWORD } from '../../../testing/fake-cloud';
import { cloudRoutes } from './routes';

const LOGIN = /auth\/tokens/;
const IDENTITY = { identity: { cloud: 'lab', project: 'shop', user: 'u', region: 'north' } };
const NO_PASSWORD = { username: undefined, password: undefined };

test('without a cloud there is no identity, and no call', async () => {
  const routes = cloudRoutes(undefined);
  expect(await routes['cloud/identity']({})).toEqual({ identity: null });
  expect((await faultOf(routes['stack/list']({}))).kind).toBe('configuration');
});

describe('a login', () => {
  test('with a password names each domain, and gives the page neither it nor the token', async () => {
    const cloud = await FakeCloud.start();
    expect(await cloud.relay({ user_domain_name: 'staff' })('cloud/identity')).toEqual(IDENTITY);
    expect(cloud.requests[0].body.auth).toEqual({
      identity: {
        methods: ['password'],
        password: { user: { name: 'u', domain: { name: 'staff' }, password: PASSWORD } },
      },
      scope: { project: { name: 'shop', domain: { id: 'default' } } },
    });
  });

  test.each([
    { application_credential_id: 'c1', auth_type: 'v3applicationcredential', ...NO_PASSWORD },
    { application_credential_name: 'ci', password: undefined },
  ])('with an application credential asks for no scope: %#', async (settings) => {
    const cloud = await FakeCloud.start();
    const call = cloud.relay({ ...settings, application_credential_secret: CREDENTIAL_SECRET });
    expect(await call('cloud/identity')).toEqual(IDENTITY);
    expect(cloud.requests[0].body.auth.identity.methods).toEqual(['application_credential']);
  });

  test.each(['shop', undefined])(
    'with a token and the project %s lasts as long as that',
    async (project_name) => {
      const cloud = await FakeCloud.start();
      const call = cloud.relay({ ...NO_PASSWORD, project_name, token: cloud.issueToken() });
      expect(await call('stack/list')).toEqual({ stacks: [] });
      cloud.tokens.clear();
      expect(await faultOf(call('stack/list'))).toEqual({
        kind: 'expired',
        message: expect.stringContaining('set a new one'),
      });
    },
  );

  test('that is refused is not tried again until the user asks', async () => {
    const cloud = await FakeCloud.start();
    const settings = { password: 'wrong' };
    const call = cloud.relay(settings);
    expect((await faultOf(call('cloud/identity'))).message).toMatch(/^Keystone refused the login/);
    settings.password = PASSWORD;
    expect((await faultOf(call('stack/list'))).kind).toBe('credentials');
    expect(cloud.asked(LOGIN)).toHaveLength(1);
    expect(await call('cloud/identity')).toEqual(IDENTITY);
  });

  test.each([
    [{ auth_url: undefined }, /have no auth_url. Set it in clouds.yaml, or as OS_AUTH_URL/],
    [{ auth_url: 'keystone:5000' }, /must start with https/],
    [{ auth_url: 'https://keystone.invalid/v2.0/' }, /needs v3/],
    [{ auth_type: 'v3oidcpassword' }, /cannot log in with auth_type v3oidcpassword/],
    [{ cacert: '/absent.pem' }, /cacert file \/absent.pem cannot be read/],
    [
      { region_name: 'east' },
      /no public endpoints in east. It has internal in north, public in north, public in south/,
    ],
  ])('says which setting is wrong: %j', async (settings, message) => {
    const call = (await FakeCloud.start()).relay(settings);
    expect(await faultOf(call('cloud/identity'))).toEqual({
      kind: 'configuration',
      message: expect.stringMatching(message),
    });
  });

  test.each([
    [{ region_name: 'south' }, '/south'],
    [{ interface: 'internalURL' }, '/internal'],
  ])('takes the endpoints of %j', async (settings, start) => {
    const cloud = await FakeCloud.start();
    cloud.documents['/stacks'] = { stacks: [] };
    await cloud.relay(settings)('stack/list');
    expect(cloud.requests.at(-1).url.pathname).toBe(`${start}/heat/v1/p1/stacks`);
  });
});

describe('a token', () => {
  test('serves all calls, and one that is turned down is replaced once', async () => {
    const cloud = await FakeCloud.start();
    const call = cloud.relay();
    await Promise.all([call('stack/list'), call('stack/list')]);
    expect(cloud.asked(LOGIN)).toHaveLength(1);
    cloud.tokens.clear();
    await Promise.all([call('stack/list'), call('stack/list')]);
    expect(cloud.asked(LOGIN)).toHaveLength(2);
    cloud.failRequests(/stacks/, failureModes.status(401));
    expect((await faultOf(call('stack/list'))).kind).toBe('credentials');
    expect(cloud.asked(LOGIN)).toHaveLength(3);
  });

  test('is renewed by its age, before any service has turned it down', async () => {
    const cloud = await FakeCloud.start();
    cloud.tokenLife = -5;
    const call = cloud.relay();
    await call('stack/list');
    await call('stack/list');
    expect(cloud.asked(/stacks/).map(({ headers }) => headers['x-auth-token'])).toEqual([
      'token-1',
      'token-2',
    ]);
  });

  test('is not renewed into another region than the page shows', async () => {
    const cloud = await FakeCloud.start();
    const settings = {};
    const call = cloud.relay(settings);
    await call('stack/list');
    settings.region_name = 'south';
    cloud.tokens.clear();
    expect((await faultOf(call('stack/list'))).message).toMatch(/now lead to another project or region/);
    expect(cloud.asked(/south/)).toEqual([]);
  });
});

test.skipIf(!hasOpenssl)('a certificate is trusted only by cacert, or with verify off', async () => {
  const certificate = selfSignedCertificate();
  const cloud = await FakeCloud.start(certificate);
  expect(await faultOf(cloud.relay()('cloud/identity'))).toEqual({
    kind: 'certificate',
    message: expect.stringMatching(
      /^The certificate of Keystone at .* is not trusted: self.signed certificate. .*cacert/,
    ),
  });
  expect(cloud.requests).toEqual([]);
  for (const settings of [{ cacert: certificate.path }, { verify: 'false' }])
    expect(await cloud.relay(settings)('stack/list')).toEqual({ stacks: [] });
});
