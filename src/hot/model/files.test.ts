import { expect, test } from 'vitest';
import { readCachedFile, resolveFile } from './files';

test.each([
  ['lib/a.yaml', 'go%20on.sh', 'lib/go on.sh'],
  ['lib/a.yaml', 'file:///srv/caf%C3%A9.sh', '/srv/café.sh'],
  ['a%20b/a.yaml', '100%.sh', 'a%20b/100%.sh'],
  ['a.yaml', 'http://example.org/a%20b.sh', 'http://example.org/a%20b.sh'],
  ['http://example.org/a.yaml', 'a%20b.sh', 'http://example.org/a%20b.sh'],
])('in %s, the client takes %s for %s', (from, written, file) => {
  expect(resolveFile(from, written)).toBe(file);
});

test('of a file that keeps changing, only the two versions in use are kept', () => {
  const version = (number) => `heat_template_version: 2021-04-16\ndescription: edited ${number} times\n`;
  const [baseline, first] = [0, 1].map((number) => readCachedFile(version(number), 'edited.yaml'));
  const other = readCachedFile(version('no'), 'other.yaml');
  for (const number of [2, 3, 4]) {
    expect(readCachedFile(version(0), 'edited.yaml')).toBe(baseline);
    expect(readCachedFile(version(number), 'edited.yaml')).toBe(
      readCachedFile(version(number), 'edited.yaml'),
    );
  }
  expect(readCachedFile(version('no'), 'other.yaml')).toBe(other);
  expect(readCachedFile(version(1), 'edited.yaml')).not.toBe(first);
});

test('each file of a large project is parsed once', () => {
  const readAll = () =>
    Array.from({ length: 600 }, (_, index) =>
      readCachedFile(`resources: {r${index}: {}}\n`, `${index}.yaml`),
    );
  const first = readAll();
  expect(readAll().filter((reading, index) => reading !== first[index])).toHaveLength(0);
});
