import { beforeEach, expect, test } from 'vitest';
import { addResource, remove, setValue } from '../../hot/edits';
import { activeFile, newFile, openNew, renameEntry, tryEdit, tryValue } from '..';
import { startTestStore } from '../testing';

startTestStore();

const SOURCE = `heat_template_version: rocky
resources:
  disk:
    @insert: file:disk.yaml
  web:
    type: OS::Nova::Server
    depends_on: disk
    properties:
      flavor: "@param:size"
      user_data: |
        @insert: boot.sh
`;

beforeEach(() => {
  openNew('Source', [
    newFile('main.yaml', SOURCE),
    newFile('disk.yaml', 'type: OS::Cinder::Volume\nproperties:\n  size: 1\n'),
    newFile('boot.sh', '#!/bin/sh\necho hi\n'),
  ]);
  tryValue('@param:size', 'm1.large');
});

test('an edit keeps the directives', () => {
  expect(renameEntry('resources', 'disk', 'data')).toBeUndefined();
  expect(tryEdit(setValue(['resources', 'web', 'properties', 'image'], 'debian'))).toBeUndefined();
  expect(tryEdit(addResource('OS::Heat::None'))).toBeUndefined();
  expect(activeFile().text).toBe(
    `${SOURCE.replace(/ disk(?=:|\n)/g, ' data')}      image: debian\n  none:\n    type: OS::Heat::None\n`,
  );
});

test('a deleted resource takes its @insert along', () => {
  expect(tryEdit(remove('resources', ['disk']))).toBeUndefined();
  expect(activeFile().text).toBe(SOURCE.replace(/.*disk.*\n/g, ''));
});

test('a change to an inserted line is refused with its file', () => {
  expect(tryEdit(setValue(['resources', 'disk', 'properties', 'size'], 2))).toMatchObject({
    reason: expect.stringContaining('line 3 of disk.yaml'),
    line: 4,
  });
  expect(activeFile().text).toBe(SOURCE);
});
