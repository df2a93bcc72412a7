import { expect, test } from 'vitest';
import { readOther, resolveFile } from './files';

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
  const [baseline, first] = [0, 1].map((number) => readOther(version(number), 'edited.yaml'));
  const other = readOther(version('no'), 'other.yaml');
  for (const number of [2, 3, 4]) {
    expect(readOther(version(0), 'edited.yaml')).toBe(baseline);
    expect(readOther(version(number), 'edited.yaml')).toBe(readOther(version(number), 'edited.yaml'));
  }
  expect(readOther(version('no'), 'other.yaml')).toBe(other);
  expect(readOther(version(1), 'edited.yaml')).not.toBe(first);
});

test('each file of a large project is parsed once', () => {
  const readAll = () =>
    Array.from({ length: 600 }, (_, index) => readOther(`resources: {r${index}: {}}\n`, `${index}.yaml`));
  const first = readAll();
  expect(readAll().filter((reading, index) => reading !== first[index])).toHaveLength(0);
});
