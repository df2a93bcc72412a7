import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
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

const settingsOf = async (...given) => Object.fromEntries(await sourceFor(...given).read());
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

test('an openrc describes a cloud, but does not redirect a named one', async () => {
  const variables = { OS_AUTH_URL: 'https://keystone.invalid', OS_PASSWORD: 'typed', PATH: '/bin' };
  expect(await settingsOf(undefined, {}, variables)).toEqual({
    auth_url: 'https://keystone.invalid',
    password: 'typed',
  });
  expect(await settingsOf('lab', { 'here/clouds.yaml': lab('{}') }, variables)).toEqual({
    password: 'typed',
  });
});

test('a profile comes from clouds-public.yaml', async () => {
  const files = {
    'here/clouds.yaml': lab('{profile: big, region_name: own}'),
    'home/clouds-public.yaml': 'public-clouds: {big: {auth: {auth_url: there}, region_name: theirs}}',
  };
  expect(await settingsOf('lab', files)).toMatchObject({ auth_url: 'there', region_name: 'own' });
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
