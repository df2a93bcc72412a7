import { expect, test } from 'vitest';
import { resolveDottedPath } from './dotted-path';

const DATA = { web: { nics: [{ port: 'a' }], 0: 'zero' }, 'web.1': { type: 'T' }, 'a.b': { 'c.d': 1 } };

test.each([
  ['web.nics.0.port', ['web', 'nics', 0, 'port']],
  ['web.nics[1].port', ['web', 'nics', 1, 'port']],
  ['web.0', ['web', '0']],
  ['web.2.type', ['web', '2', 'type']],
  ['web.1.type', ['web.1', 'type']],
  ['web.1.metadata.x', ['web.1', 'metadata', 'x']],
  ['a.b.c.d', ['a.b', 'c.d']],
  ['web.example\\.org', ['web', 'example.org']],
  ['web.disks.0.size', ['web', 'disks', 0, 'size']],
  ['web.ports.80', ['web', 'ports', '80']],
])('reads %s', (dotted, path) => {
  expect(resolveDottedPath(DATA, dotted)).toEqual(path);
});

test.each(['', 'web.', 'web..nics'])('refuses “%s”', (dotted) => {
  expect(() => resolveDottedPath(DATA, dotted)).toThrow('empty name');
});
