import { describe, expect, test } from 'vitest';
import { build, expand, readValues, sourceRange } from '.';

const among = (files, path = 'main.yaml') => ({ path, readFile: (name) => files[name] });
const built = (source, files = {}, values = {}) => build(source, { ...among(files), values });

describe('@insert', () => {
  test.each(['@insert: file:a.txt', '@insert:a.txt', '@insert : "file: a.txt" ', `"@insert": 'a.txt'`])(
    'indents the lines of %s to its column',
    (directive) => {
      const { text } = built(`# top\nrun: |\n  ${directive}\nnext: 1\n`, {
        'a.txt': '\ufeffone\r\n\r\n  two\r\n',
      });
      expect(text).toBe('# top\nrun: |\n  one\n\n    two\nnext: 1\n');
    },
  );

  test('looks in the working directory, then beside the including file', () => {
    const files = { 'a.yaml': 'a: top', 'lib/a.yaml': 'a: beside', 'lib/b.yaml': 'b: beside' };
    const { text } = build('@insert: a.yaml\n@insert: b.yaml\n', among(files, 'lib/main.yaml'));
    expect(text).toBe('a: top\nb: beside\n');
  });

  test('finds a listed file by the end of its path, if only one fits', () => {
    const files = { 'x/a.yaml': 'a: x', 'y/a.yaml': 'a: y' };
    const options = { ...among(files), paths: Object.keys(files) };
    expect(build('@insert: ../old/y/a.yaml', options).text).toBe('a: y');
    expect(build('@insert: a.yaml', options).reason).toBe('a.yaml could be any of x/a.yaml, y/a.yaml.');
  });

  test.each([
    ['@insert: gone.yaml', /gone.yaml cannot be read/],
    ['@insert: ./main.yaml', /main.yaml → a.yaml → main.yaml/],
    ['@insert: file:', /names no file/],
    ['@insert: https://example.org/a', /nothing is fetched/],
    ['c: d: e', /not valid YAML/],
  ])('names the file and line of %s', (line, reason) => {
    expect(built('a:\n  @insert: a.yaml\n', { 'a.yaml': `b: 1\n${line}\n` })).toEqual({
      ok: false,
      file: 'a.yaml',
      line: 2,
      reason: expect.stringMatching(reason),
    });
  });

  test('stops files that double at each level', () => {
    const twice = (index) => `@insert: ${index + 1}\n`.repeat(2);
    const readFile = (name) => (name === '40' ? `# ${'x'.repeat(500)}` : twice(Number(name)));
    expect(build('a: 1\n@insert: 0\n', { readFile })).toMatchObject({
      line: 2,
      reason: expect.stringContaining('limit of 4 MB'),
    });
    expect(build('@insert: 0', { readFile: (name) => `@insert: ${name}0` }).reason).toMatch('limit of 50');
  });
});

describe('@param', () => {
  test('is replaced anywhere by raw text, once', () => {
    const values = { key: 'size', 'the-count': '3', odd: '$& @param:key' };
    const source = '@param:key: @param:the-count  # why\n@insert: a\n';
    expect(built(source, { a: 'b: "@param:odd"' }, values).text).toBe('size: 3  # why\nb: "$& @param:key"\n');
  });

  test('lists every missing value', () => {
    expect(built('a: 1\nb: @param:x @param:constructor @param:x @param:z', {}, { z: '' })).toMatchObject({
      line: 2,
      reason: '@param:x and @param:constructor have no value.',
    });
  });

  test('warns of a name that heatit cuts short', () => {
    const { text, warnings } = built('a: @param:servers_count', {}, { servers: '2' });
    expect(text).toBe('a: 2_count');
    expect(warnings).toEqual([
      { file: 'main.yaml', line: 1, message: expect.stringContaining('means @param:servers followed by') },
    ]);
    expect(built('a: @param:servers_count', {}, { servers_count: '2' }).reason).toMatch(
      'followed by “_count”',
    );
  });

  test('takes values from a flat map as they are spelt', () => {
    expect(readValues('a: 0644\nb: "x y"\nc: 1.10\nd:\ne: yes\n', 'v').values).toEqual({
      a: '0644',
      b: 'x y',
      c: '1.10',
      d: '',
      e: 'yes',
    });
    expect(readValues('a: 1\nb: [1]\n', 'v')).toMatchObject({ ok: false, file: 'v', line: 2 });
    expect(readValues('a=1\n', 'v').reason).toMatch('NAME: VALUE');
  });
});

test('traces an expansion back to its source', () => {
  const source = 'a: @param:x then\n@insert: f\nlast: 1';
  const expansion = expand(source, among({ f: 'b: 1\nc: 2' }), { x: 'some\n  value' });
  const origin = (part) => {
    const start = expansion.text.indexOf(part);
    const range = sourceRange(expansion, { start, end: start + part.length });
    return source.slice(range.start, range.end);
  };
  expect(['value', 'then', 'c: 2', 'last'].map(origin)).toEqual(['@param:x', 'then', '@insert: f', 'last']);
});
