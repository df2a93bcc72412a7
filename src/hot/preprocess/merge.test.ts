import { describe, expect, test } from 'vitest';
import { parse } from '../syntax';
import { build, parseScale, scaleGroupsIn } from '.';

const built = (source, scales = [], files = {}) =>
  build(source, {
    path: 'main.yaml',
    readFile: (name) => files[name],
    scales: scales.map((text) => parseScale(text).scale),
  });

describe('scaling', () => {
  test('repeats each member with its comments and spelling', () => {
    const source = `resources:
  # The server
  web0:
    mode: 0644  # octal
    port: {get_resource: 'web0Port'}

  lb:
    depends_on: [web0, db]
    members:
      - web0  # each
`;
    expect(built(source, ['web=3,1']).text).toBe(`resources:
  # The server
  web0:
    mode: 0644  # octal
    port: {get_resource: 'web0Port'}

  # The server
  web2:
    mode: 0644  # octal
    port: {get_resource: 'web2Port'}

  lb:
    depends_on: [web0, web2, db]
    members:
      - web0  # each
      - web2  # each
`);
  });

  test.each([
    ['a: web0.x\nb: my web0\n', ['web=2,0'], 'a: web1.x\nb: my web0\n'],
    ['web0: 1\na:\n- web0\nb: [web0, c]\n', ['web=0'], 'a: []\nb: [c]\n'],
    ['a0: [a0, b0]\n', ['a=2', 'b=2'], 'a0: [a0, b0, b1]\na1: [a1, b0, b1]\n'],
    ['{"a0": {"b": "a0"}}', ['a=2'], '{"a0": {"b": "a0"}, "a1": {"b": "a1"}}'],
    ['a0: &x [1]\nb: *x\n', ['a=2'], 'a0: &x [1]\na1: [1]\nb: *x\n'],
    ['b: &x [a0]\na0: *x\n', ['a=2'], 'b: &x [a0, a1]\na0: [a0]\na1: [a1]\n'],
    ['a0: {Merge::Map: {a0: a0}}\n', ['a=2'], 'a0: [a0, a1]\na1: [a0, a1]\n'],
    ['a:\n  Merge::Map:\n    b0: 1\n', ['b=0'], 'a: []\n'],
  ])('%j by %j', (source, scales, text) => {
    expect(built(source, scales)).toMatchObject({ text, warnings: [] });
  });

  test('makes a Merge::Map the list of its values, in the order of their indexes', () => {
    const source =
      'hosts:\n  Merge::Map:\n    # each\n    n0:\n      ip: n0  # own\n      up: yes\n    other: x\n';
    expect(built(source, ['n=11,0,1,3,4,5,6,7,8,9']).text).toBe(
      'hosts:\n  # each\n  - ip: n2  # own\n    up: yes\n  # each\n  - ip: n10  # own\n    up: yes\n  - x\n',
    );
  });

  test('writes the data afresh, and says so, where the text cannot be copied', () => {
    const { text, warnings } = built('a0: "\\x610"\n', ['a=2']);
    expect(parse(text).document.root.data).toEqual({ a0: 'a0', a1: 'a1' });
    expect(warnings[0].message).toMatch('written afresh');
  });

  test.each([
    ['a: 1\nb: {c: n0}\n', 'n=2', 2, 'b.c has room for one name'],
    ['a: n0\n', 'n=0', 1, 'no copy is left'],
    ['n0: 1\nn1: 2\n', 'n=2', 2, 'write n1 twice'],
    ['n0: 1\n', 'n=99999999999999999999', undefined, 'limit of 1000 copies'],
    ['n0: {Merge::Map: {n0: {Merge::Map: {n0: 1}}}}\n', 'n=1000', 1, 'limit of 4 MB'],
    ['a:\n  Merge::Map: [1]\n', 'n=1', 2, 'takes a map'],
    ['a:\n  b: 1\n  Merge::Map: {}\n', 'n=1', 3, 'other keys'],
    ['resources:\n  __include__: {path: a}\n', 'n=1', 2, '__include__ is not supported'],
  ])('refuses %j by %s', (source, scale, line, reason) => {
    expect(built(source, [scale])).toEqual({
      ok: false,
      file: 'main.yaml',
      line,
      reason: expect.stringContaining(reason),
    });
  });

  test('refuses aliases that nest too deeply to walk', () => {
    const level = (_, index) =>
      `k${index + 1}: &k${index + 1} ${'['.repeat(150)}*k${index}${']'.repeat(150)}\n`;
    const source = `k0: &k0 [n0]\n${Array.from({ length: 60 }, level).join('')}`;
    expect(built(source, ['n=2']).reason).toMatch('nested past the limit');
  });

  test('warns of what has no effect', () => {
    const { warnings } = built('n0:\n  OpenStack::Role: x\n', ['n=2,2', 'm=2']);
    expect(warnings.map(({ message }) => message)).toEqual([
      expect.stringContaining('no index 2'),
      expect.stringContaining('Nothing starts with m0'),
      expect.stringContaining('OpenStack::Role is not supported'),
    ]);
  });

  test.each(['n', 'n=', '=2', 'n=-1', 'n=1.5', 'n=2,'])('does not read %s as a scale', (text) => {
    expect(parseScale(text).ok).toBe(false);
  });

  test('finds scale groups by their names', () => {
    expect(scaleGroupsIn(['web0', 'web0Port', 'db10', 'db01', 'k8s0'])).toEqual([
      { name: 'web', members: ['web0', 'web0Port'] },
      { name: 'k8s', members: ['k8s0'] },
    ]);
  });
});

describe('FileInclude', () => {
  const include = (path, subKey) => `{type: FileInclude, Path: ${path}, SubKey: ${subKey}}`;
  const files = {
    'lib.yaml': `parts:
  server:
    type: OS::Nova::Server  # plain
    properties:
      image: {get_param: image}
      flavor: {get_param: flavor}
      key_name: {get_resource: key}
  again: ${include('lib.yaml', 'parts.server')}
  loop: ${include('main.yaml', 'resources.web')}
`,
    'broken.yaml': 'a: 1\nb: c: d\n',
  };

  test.each(['server', 'again'])('takes the body of %s, and replaces its parameters once', (part) => {
    const source = `resources:
  # Front
  web:
    type: FileInclude
    Path: lib.yaml
    SubKey: parts.${part}
    parameters: {image: {get_param: key}, key: 'mine'}
`;
    expect(built(source, [], files).text).toBe(`resources:
  # Front
  web:
    type: OS::Nova::Server  # plain
    properties:
      image: {get_param: key}
      flavor: {get_param: flavor}
      key_name: 'mine'
`);
  });

  test.each([
    [include('gone.yaml', 'a'), 'gone.yaml cannot be read'],
    [include('lib.yaml', 'parts.none'), 'lib.yaml has no parts.none'],
    [include('lib.yaml', 'parts.server.type'), 'is not a map'],
    [include('lib.yaml', 'parts.loop'), 'parts.loop of lib.yaml includes itself'],
    [include('broken.yaml', 'a'), 'Line 2 of broken.yaml'],
    ['{type: FileInclude}', 'needs the name of a file'],
  ])('refuses %s', (body, reason) => {
    expect(built(`resources:\n  web: ${body}\n`, [], files)).toMatchObject({
      line: 2,
      reason: expect.stringContaining(reason),
    });
  });
});
