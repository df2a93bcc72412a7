import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { cloudRoutes } from './routes';
import { cloudSource } from './settings';

/** Looks in `here/` and then `home/` of a scratch folder. `~` in a variable stands for that folder. */
function sourceFor(flag, files, given = {}) {
  const scratch = mkdtempSync(join(tmpdir(), 'hotplate-'));
  onTestFinished(() => rmSync(scratch, { recursive: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(scratch, path)), { recursive: true });
    writeFileSync(join(scratch, path), text);
  }
  const variables = Object.fromEntries(
    Object.entries(given).map(([name, value]) => [name, value.replace('~', scratch)]),
  );
  return cloudSource(flag, { variables, folders: [join(scratch, 'here'), join(scratch, 'home')] });
}

const settingsOf = async (...given) => Object.fromEntries((await sourceFor(...given)()).settings);
const lab = (body) => `clouds:\n  lab: ${body}\n`;

test('there is no cloud unless one is asked for', () => {
  expect(sourceFor(undefined, { 'here/clouds.yaml': lab('{}') })).toBeUndefined();
});

test('the first clouds.yaml counts, with secure.yaml over it', async () => {
  const files = {
    'here/clouds.yaml': lab(
      '{auth: {username: near, password: old}, verify: false, regions: [north, south]}',
    ),
    'home/clouds.yaml': lab('{auth: {username: far, project_name: far}}'),
    'home/secure.yml': `\uFEFF${lab('{auth: {password: "0123"}}')}`.replaceAll('\n', '\r\n'),
  };
  expect(await settingsOf('lab', files)).toEqual({
    username: 'near',
    password: '0123',
    verify: 'false',
    region_name: 'north',
  });
});

test('OS_CLOUD names the cloud unless the flag does, and variables may name the files', async () => {
  const files = { 'own.yaml': `${lab('{interface: admin}')}  other: {interface: internal}\n` };
  const variables = { OS_CLOUD: 'other', OS_CLIENT_CONFIG_FILE: '~/own.yaml' };
  expect(await settingsOf(undefined, files, variables)).toEqual({ interface: 'internal' });
  expect(await settingsOf('lab', files, variables)).toEqual({ interface: 'admin' });
});

test('an openrc describes a cloud', async () => {
  const variables = { OS_AUTH_URL: 'https://{region_name}.invalid', OS_REGION_NAME: 'north', PATH: '/bin' };
  expect(await settingsOf(undefined, {}, variables)).toEqual({
    auth_url: 'https://north.invalid',
    region_name: 'north',
  });
});

test.each([
  ['https://lab.invalid/v3', 'lab'],
  ['https://other.invalid', undefined],
])('with OS_AUTH_URL=%s, the name of the cloud is %s', async (OS_AUTH_URL, name) => {
  const files = { 'here/clouds.yaml': lab('{auth: {auth_url: "https://lab.invalid"}}') };
  expect((await sourceFor('lab', files, { OS_AUTH_URL })()).name).toBe(name);
});

test.each([
  [
    { 'here/clouds.yaml': lab('{profile: big}') },
    /no auth_url.* The profile big is not in any clouds-public/,
  ],
  [
    { 'here/clouds.yaml': lab('{auth_url: "https://lab.invalid"}'), 'here/secure.yaml/folder': '' },
    /no password.*secure.yaml was passed over, since it cannot be read/,
  ],
  [{ 'here/clouds.yaml': lab('{auth_url: "https://{region_name}.invalid"}') }, /have no region_name\.$/],
])('a failed login names what was passed over: %#', async (files, message) => {
  await expect(cloudRoutes(sourceFor('lab', files))['cloud/identity']({})).rejects.toThrow(message);
});

test('a profile comes from clouds-public.yaml', async () => {
  const files = {
    'here/clouds.yaml': lab('{profile: big, region_name: own}'),
    'home/clouds-public.yaml': 'public-clouds: {big: {auth: {auth_url: there}, region_name: theirs}}',
  };
  expect(await settingsOf('lab', files)).toMatchObject({ auth_url: 'there', region_name: 'own' });
});

describe('with regions', () => {
  const files = {
    'here/clouds.yaml': `clouds:
  lab:
    region_name: ignored
    auth: {auth_url: 'https://{region_name}.example.org', project_name: common, username: ann}
    regions:
      - north
      - name: south
        values: {auth: {project-name: southern}, interface: internal}
      - name: east
        values: {auth_url: 'https://far.example.org', project_name: loses-to-auth}
`,
    'here/secure.yaml': lab('{auth: {password: secret}}'),
  };
  const common = { username: 'ann', password: 'secret', project_name: 'common' };

  test.each([
    ['', { region_name: 'north', auth_url: 'https://north.example.org' }],
    [
      'south',
      {
        region_name: 'south',
        auth_url: 'https://south.example.org',
        project_name: 'southern',
        interface: 'internal',
      },
    ],
    ['east', { region_name: 'east', auth_url: 'https://far.example.org' }],
  ])('OS_REGION_NAME=%s chooses the region and its values', async (OS_REGION_NAME, expected) => {
    expect(await settingsOf('lab', files, { OS_REGION_NAME })).toEqual({ ...common, ...expected });
  });

  test.each([
    ['{regions: [{name: a, values: {auth: {project_id: p}}}, b]}', '', { region_name: 'a', project_id: 'p' }],
    ['{region_name: "a,b"}', 'b', { region_name: 'b' }],
    ['{region-name: [a, b]}', '', { region_name: 'a' }],
    ['{}', 'b', { region_name: 'b' }],
    ['{profile: big}', 'two', { profile: 'big', region_name: 'two', project_id: 'p2' }],
    ['{profile: big, regions: [two]}', 'two', { profile: 'big', region_name: 'two' }],
  ])('%s with OS_REGION_NAME=%s', async (entry, OS_REGION_NAME, expected) => {
    const profile = 'public-clouds: {big: {regions: [one, {name: two, values: {auth: {project_id: p2}}}]}}';
    const given = { 'here/clouds.yaml': lab(entry), 'here/clouds-public.yaml': profile };
    expect(await settingsOf('lab', given, { OS_REGION_NAME })).toEqual(expected);
  });

  test.each([
    ['{regions: [north, south]}', 'OS_REGION_NAME is west, but the cloud lab has only north, south.'],
    ['{region_name: north}', 'OS_REGION_NAME is west, but the cloud lab has only north.'],
    ['{regions: [{name: west, auth: {project_name: a}}]}', 'Region 1 of the cloud lab must have a name, and'],
  ])('%s is refused, as the client refuses it', async (entry, message) => {
    await expect(
      settingsOf('lab', { 'here/clouds.yaml': lab(entry) }, { OS_REGION_NAME: 'west' }),
    ).rejects.toThrow(message);
  });
});

test.each([
  [{}, /^No clouds.yaml describes the cloud lab. There is none in .*here, .*home\.$/],
  [{ 'home/clouds.yaml': 'clouds: {a: {}, b: {}}' }, /clouds.yaml has no cloud named lab. It has a, b\.$/],
  [
    { 'home/secure.yaml': 'clouds:\n  lab:\n    password: *secret\n' },
    /secure.yaml is not valid YAML, at line 3\.$/,
  ],
])('says what is wrong with the files, and quotes none of them: %#', async (files, message) => {
  await expect(settingsOf('lab', files)).rejects.toThrow(message);
});
