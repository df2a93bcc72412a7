import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { hasHeat } from '../../testing/oracle';
import { read } from '../model';
import { Stack } from './index';

const FILE = resolve('src/testing/groups.yaml');

test.skipIf(!hasHeat)('members have the names, types and properties that real Heat gives them', () => {
  const script = ['tools/heat-members.py', FILE];
  const heat = JSON.parse(execFileSync('/usr/bin/python3', script, { encoding: 'utf8' }));
  const groups = Stack.root(read(readFileSync(FILE, 'utf8')).template).resources();
  expect(groups.map(({ name }) => name).sort()).toEqual(Object.keys(heat).sort());

  for (const { name, members } of groups) {
    const theirs = Object.entries(heat[name]).map(([key, { type, properties }], position) => [
      members.naming === 'random' ? String(position) : key,
      type,
      // A deployment group passes on even the properties that are not set, as nulls.
      Object.fromEntries(Object.entries(properties).filter(([, value]) => value !== null)),
    ]);
    expect(
      members.first(99).map((member) => [member.name, member.type, member.written]),
      name,
    ).toEqual(theirs);
  }
});
