import { describe, expect, test } from 'vitest';
import { sides } from '../../testing/patch';
import { applyChanges, parse, WholeFloat } from '.';

const pathOf = (dotted) => dotted.split('.').map((step) => (/^\d+$/.test(step) ? Number(step) : step));
const set = (path, value, options) => ({ op: 'set', path: pathOf(path), value, ...options });
const remove = (path, options) => ({ op: 'remove', path: pathOf(path), ...options });
const rename = (path, name) => ({ op: 'rename', path: pathOf(path), name });

function edited(text, ...changes) {
  const result = applyChanges(parse(text).document, changes);
  return result.ok ? result.document.text : `${result.line}: ${result.reason}`;
}

function expectPatch(changes, patch) {
  const { before, after } = sides(patch);
  expect(edited(before, ...[changes].flat())).toBe(after);
}

describe('in block style', () => {
  test.each([
    ['a:   x  # why\n', set('a', 'y'), 'a:   y  # why\n'],
    ["a: 'x'\n", set('a', "it's"), "a: 'it''s'\n"],
    ['a: "x"\n', set('a', 'y'), 'a: "y"\n'],
    ['a: 0644\n', set('a', 420), 'a: 0644\n'],
    ['a:  # why\nb: 1\n', set('a', 'y'), 'a: y  # why\nb: 1\n'],
    ['a: x  # why\n', set('a', { b: 1 }), 'a:  # why\n  b: 1\n'],
    ['a:  # why\n  b: 1\nc: 2\n', set('a', 'x'), 'a: x  # why\nc: 2\n'],
    ['a:\n  # why\n  b: 1\n', set('a', { c: 1 }), 'a:\n  # why\n  c: 1\n'],
    ['a:\n  # why\n  b: 1\n', set('a', 'x\ny\n'), '# why\na: |\n  x\n  y\n'],
    ['a: one\n  two\nb: 1\n', set('a', 'x'), 'a: x\nb: 1\n'],
    ['a: !!str 1\n', set('a', 'x'), 'a: !!str x\n'],
    ['a: !!str 1\n', set('a', 2), 'a: 2\n'],
    ['a: {}\n', set('a.b.c', 1), 'a:\n  b:\n    c: 1\n'],
    ['a: []\n', set('a.0', 'x'), 'a:\n  - x\n'],
    ['a: 1', set('b', 2), 'a: 1\nb: 2'],
    ['a: 1\nb: 2', remove('b'), 'a: 1'],
    ['a: 1\nc: 3\n', set('b', 2, { before: ['c'] }), 'a: 1\nb: 2\nc: 3\n'],
    ['- a: 1\n  b: 2\n', remove('0.a'), '- b: 2\n'],
    ['- a: 1\n', remove('0.a'), '- {}\n'],
    ['a: 1\nb: 2\na: 3\n', remove('a'), 'b: 2\n'],
    ['a: 1\nb: 2\na: 3\n', set('a', 4), 'a: 1\nb: 2\na: 4\n'],
    ['"a" : 1  # why\n', rename('a', 'b'), '"b" : 1  # why\n'],
    ['a: 1\n', rename('a', 'on'), "'on': 1\n"],
    ['a: 1\n', set('__proto__', 2), 'a: 1\n__proto__: 2\n'],
    ['? a\n: 1\n', set('a', 2), '? a\n: 2\n'],
    ['---\na: 1\n...\n', set('b', 2), '---\na: 1\nb: 2\n...\n'],
    ['# only this\n', set('a', 1), '# only this\na: 1\n'],
  ])('%j takes %j', (text, change, result) => expect(edited(text, change)).toBe(result));

  test('setting a whole map rewrites only what differs', () => {
    expectPatch(
      set('web', { mode: 420, flavor: 'large', zone: 'a' }),
      `
        web:
          mode: 0644  # octal
      -   flavor: small  # cheap
      -   image: old
      +   flavor: large  # cheap
      +   zone: a
    `,
    );
  });

  test('list items keep their comments when others come and go around them', () => {
    expectPatch(
      set('ports', [21, 22, 443, 8080]),
      `
        ports:
      + - 21
        - 22  # ssh
      - - 80  # plain
        - 443  # tls
      + - 8080
    `,
    );
  });
});

describe('in flow style', () => {
  test.each([
    ['{a: 1}', set('b', 'x,y'), "{a: 1, b: 'x,y'}"],
    ['{ a: 1 }', set('b', { c: 2 }), '{ a: 1, b: { c: 2 } }'],
    ['{a: 1}', set('a', 'x\ny'), '{a: "x\\ny"}'],
    ['{a: 1}', set('a', 420, { source: '0644' }), '{a: 0644}'],
    ['{a, b: 1}', set('a', 2), '{a: 2, b: 1}'],
    ['[a, b, c]', remove('0'), '[b, c]'],
    ['[a, b, c]', remove('1'), '[a, c]'],
    ['[ a, b, c ]', remove('2'), '[ a, b ]'],
    ['a: [b]\n', remove('a.0'), 'a: []\n'],
    ['a: [b: 1]\n', set('a.0.c', 2), 'a: [{b: 1, c: 2}]\n'],
    ['a: [b: 1]\n', remove('a.0.b'), 'a: [{}]\n'],
    ['[\n  a,  # one\n  b  # two\n]', set('2', 'c'), '[\n  a,  # one\n  b,  # two\n  c\n]'],
    ['[\n  a,  # one\n  b  # two\n]', remove('1'), '[\n  a  # one\n]'],
    ['[\n  a,\n]', set('1', 'b'), '[\n  a,\n  b,\n]'],
    ['a: [\n  # b,\n  c\n]', remove('a.0'), 'a: [\n  # b,\n]'],
    ['a: [\n  # b,\n]', set('a.0', 'c'), 'a: [c\n  # b,\n]'],
  ])('%j takes %j', (text, change, result) => expect(edited(text, change)).toBe(result));
});

describe('JSON stays JSON', () => {
  test.each([0, 2, 4, '\t'])('indented by %j', (indent) => {
    const json = (data) => JSON.stringify(data, null, indent);
    const changes = [set('a.c', { d: ['x\ny', null] }), set('e.f', true), remove('a.b'), rename('g', 'h')];
    expect(edited(json({ a: { b: 1 }, e: {}, g: 'no' }), ...changes)).toBe(
      json({ a: { c: { d: ['x\ny', null] } }, e: { f: true }, h: 'no' }),
    );
  });

  test('on one line', () => {
    expect(edited('{"a": 1}', set('b', 420, { source: '0644' }))).toBe('{"a": 1, "b": 420}');
  });

  test('by refusing what JSON cannot say', () => {
    expect(edited('{"a": 1}', set('a', Number.POSITIVE_INFINITY))).toMatch(/a cannot be written as JSON/);
  });
});

describe('comments', () => {
  test('a removal takes the comment directly above and those indented beneath, and no other', () => {
    expectPatch(
      remove('all.db', { withComment: true }),
      `
        all:
          web:
            a: 1
            # b: 2

          # --- storage ---
      -
      -   # The database
      -   db:  # beside
      -     a: 1
      -     # b: 2

          # The cache
          cache: 1
    `,
    );
  });

  test('the last member leaves the comments that are not its own', () => {
    expectPatch(
      remove('all.db', { withComment: true }),
      `
      - all:  # beside
      + all: {}  # beside
          # --- storage ---
      -
      -   # The database
      -   db:
      -     a: 1
      -     # b: 2
          # cache: 1
    `,
    );
  });

  test('a parent that goes for being empty leaves them too', () => {
    expectPatch(
      remove('properties', { emptiedBy: ['properties', 'a'] }),
      `
        type: x
      - properties:
          # b: 2
      -   a: 1  # beside
          # c: 3
    `,
    );
  });

  test('a line of a script is not a comment', () => {
    expect(edited('a: |\n  # script\nb: 1\n', remove('b', { withComment: true }))).toBe('a: |\n  # script\n');
  });

  test('one that a script would swallow is moved out of its reach', () => {
    expect(edited('a: |\n  x\nb: 1\n\n  # why\nc: 1\n', remove('b'))).toBe('a: |\n  x\n\n# why\nc: 1\n');
    expect(edited('a: |+\n  x\nb: 1\n\nc: 1\n', remove('b'))).toBe('a: |+\n  x\nc: 1\n');
  });

  test('a new key goes after the comments that end the one above', () => {
    expect(edited('a:\n  b: 1\n  # c: 2\n# the end\n', set('d', 1))).toBe(
      'a:\n  b: 1\n  # c: 2\nd: 1\n# the end\n',
    );
  });
});

describe('scripts are block scalars', () => {
  test.each([
    ['a: x\n', '#!/bin/sh\n\n  ls\n', 'a: |\n  #!/bin/sh\n\n    ls\n'],
    ['a: x\n', 'x\ny', 'a: |-\n  x\n  y\n'],
    ['a: x\n', 'x\n\n', 'a: |+\n  x\n\n'],
    ['a: x', 'x\ny\n', 'a: |\n  x\n  y\n'],
    ['a: x\n', ' x\ny\n', 'a: |2\n   x\n  y\n'],
    ['a: x\n', 'x\n\ty\n', 'a: |\n  x\n  \ty\n'],
    ['a: x  # why\n', 'x\ny\n', 'a: |  # why\n  x\n  y\n'],
    ['a: |  # why\n      x\n\nb: 1\n', 'x\ny\n', 'a: |  # why\n      x\n      y\n\nb: 1\n'],
    ['a: >\n  x\n', 'y\n', 'a: >\n  y\n'],
    ['a: |\n  x\nb: 1\n', 'y', 'a: y\nb: 1\n'],
    ['a: 1\n   # why\n', 'x\ny\n', 'a: |\n    x\n    y\n   # why\n'],
    ['a: 1\n    \nb: 1\n', 'x\ny\n', 'a: |\n    x\n    y\n    \nb: 1\n'],
    ['a: x\n', 'x\r\ny', 'a: "x\\r\\ny"\n'],
  ])('%j takes %j', (text, value, result) => expect(edited(text, set('a', value))).toBe(result));

  test('one that ends the file without a newline does not gain one', () => {
    expect(edited('a: |\n  x', set('b', 1))).toBe('b: 1\na: |\n  x');
    expect(edited('- |\n  x', set('1', 1))).toBe('- |-\n  x\n- 1');
  });
});

describe('quoting', () => {
  // biome-ignore format: a table
  const RETYPED = ['no', 'Yes', 'OFF', 'null', '~', '', '0755', '0x1f', '1_000', '22:30', '1.0', '.inf', '=', '<<'];
  test.each([...RETYPED, 'a: b', 'a #b', '*a', '%index%', '- a', ' a', '{a}'])('%j is quoted', (value) => {
    expect(edited('a: x\n', set('a', value))).toBe(`a: '${value}'\n`);
  });

  test.each([
    'y',
    '089',
    '1e3',
    '80:80',
    '10.0.0.0/24',
    '2016-10-14',
    'OS::Nova::Server',
    'a#b',
    'a,b',
    'Zürich',
  ])('%j is not', (value) => expect(edited('a: x\n', set('a', value))).toBe(`a: ${value}\n`));

  test.each([
    [new WholeFloat(1), '1.0'],
    [1e-7, '1.0e-7'],
    [2n ** 64n, '18446744073709551616'],
    ['\u0007\u2028', '"\\u0007\\u2028"'],
  ])('%s keeps its type and content', (value, written) => {
    expect(edited('a: x\n', set('a', value))).toBe(`a: ${written}\n`);
  });
});

describe('the file’s habits', () => {
  const SERVER = { nets: [{ port: { get_attr: ['p', 'id'] }, tag: 'no' }] };

  test('two spaces, flush lists, padded braces, single quotes, blank lines', () => {
    expectPatch(
      set('resources.c', SERVER),
      `
        resources:
          a:
            nets:
            - port: { get_param: 'p' }

          b:
            type: x
      +
      +   c:
      +     nets:
      +     - port: { get_attr: [p, id] }
      +       tag: 'no'
    `,
    );
  });

  test('four spaces, wide dashes, functions in block style, double quotes, no blank lines', () => {
    expectPatch(
      set('resources.c', SERVER),
      `
        resources:
            a:
                nets:
                    -   port:
                            get_attr:
                                -   "p"
            b:
                type: x
      +     c:
      +         nets:
      +             -   port:
      +                     get_attr:
      +                         -   p
      +                         -   id
      +                 tag: "no"
    `,
    );
  });

  test('a list item is written like the one above', () => {
    expect(edited('a:\n  - {b: 1}\n', set('a.1', { b: 2 }))).toBe('a:\n  - {b: 1}\n  - {b: 2}\n');
  });

  test('given YAML keeps its words and takes the file’s indentation', () => {
    const source = '# why\nmode: 0644\nrun:\n- cmd: |\n    if x\n      y\n  env:\n    # none\n    a: 1\n';
    expectPatch(
      set('c.d', parse(source).document.root.data, { source }),
      `
        a:
            b:
                - 1
      +
      + c:
      +     d:
      +         # why
      +         mode: 0644
      +         run:
      +             - cmd: |
      +                   if x
      +                     y
      +               env:
      +                   # none
      +                   a: 1
    `,
    );
  });
});

describe('anchors', () => {
  const TEXT = 'base: &base\n  size: 1\nsame: *base\nmore:\n  <<: *base\n  own: 2\n';

  test.each([
    [set('same.size', 2), '1: same comes from line 1 through *base.'],
    [remove('more.size'), '2: more.size comes from line 2 through a << merge.'],
    [set('base.size', 2), '3: That would also change line 3, which uses it as *base.'],
    [remove('base'), '3: This holds the anchor &base, which line 3 still uses.'],
  ])('%j is refused with a line', (change, refusal) => expect(edited(TEXT, change)).toContain(refusal));

  test('an alias can be replaced, and a merged value overridden', () => {
    expect(edited(TEXT, set('same', 0), set('more.size', 3))).toBe(
      `${TEXT.replace('same: *base', 'same: 0')}  size: 3\n`,
    );
  });

  test('a change that is meant for every use is made once', () => {
    const changes = ['base', 'same', 'more'].map((name) => set(`${name}.size`, 2));
    expect(edited(TEXT, ...changes)).toBe(TEXT.replace('size: 1', 'size: 2'));
  });
});

test.each([
  [set('a.b', 1), 'a is a single value, so nothing can be set inside it.'],
  [set('list.3', 1), 'list is a list of 1, and has no item 3.'],
  [set('none.3', 1), 'none is a list of 0, and has no item 3.'],
])('%j is refused', (change, reason) => expect(edited('a: 1\nlist: [x]\n', change)).toContain(reason));
