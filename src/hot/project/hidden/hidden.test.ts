import { describe, expect, test } from 'vitest';
import { parse } from '../../syntax';
import { withoutHiddenValues } from '.';

const HEADER = 'heat_template_version: 2021-04-16\n';
const DB = `${HEADER}parameters:\n  password: {type: string, hidden: true}\n  user: {type: string}\n`;

const run = (files) =>
  withoutHiddenValues({ files: new Map(Object.entries(files)), root: 'stack.yaml', environments: [] });

/** `«secret»` marks what must become null. All else must stay as it is. */
function expectRemoved(marked) {
  const texts = (replacement) =>
    Object.fromEntries(
      Object.entries(marked).map(([path, text]) => [path, text.replace(/«([^»]*)»/g, replacement)]),
    );
  const result = run(texts('$1'));
  expect({ ...texts('$1'), ...Object.fromEntries(result.texts) }).toEqual(
    texts((_, secret) => (secret.startsWith('\n') ? ' null' : 'null')),
  );
  expect(result.unreadable).toEqual([]);
  for (const text of result.texts.values()) expect(parse(text.replace(/^@insert.*/gm, '')).ok).toBe(true);
}

describe('a default', () => {
  test.each([
    ['plain', 'default: «swordfish»  # rotate it'],
    ['a number', 'default: «1234»'],
    ['quoted over two lines', 'default: «"sword\n      fish"»'],
    ['a block', 'default: «|\n      sword\n      fish»'],
    ['a map', 'default:«\n      a: sword\n      b: [fish]»'],
    ['a list at its key’s indent', 'default:«\n    - sword\n    - fish»'],
    ['a flow list', 'default: «[sword, fish]»'],
    ['written twice', 'default: «sword»\n    default: «fish»'],
    ['commented out', '# default: «swordfish»\n    label: Password'],
    ['a map with an anchor', 'default: &all {a: «sword»}'],
  ])('%s', (_, line) => {
    expectRemoved({
      'stack.yaml': `${HEADER}parameters:\n  key:\n    hidden: 'True'\n    ${line}\n    type: string\n  user:\n    # default: root\n    default: admin\n`,
    });
  });

  test('goes where its anchor is, also through a merge', () => {
    expectRemoved({
      'stack.yaml': `${HEADER}parameters:
  first: {type: string, default: &word «sword»}
  second: &secret {type: string, hidden: true, default: *word}
  third: {<<: *secret, default: «fish»}
`,
    });
  });

  test('in JSON, in a template inside a template, and in an inserted fragment', () => {
    expectRemoved({
      'a.json':
        '{"heat_template_version": "rocky", "parameters": {"a": {"hidden": true, "default": «"sword"»}}}',
      'stack.yaml': `${HEADER}@insert: part.yaml\nresources:
  far:
    type: OS::Heat::Stack
    properties:
      template: |
        ${HEADER}        parameters:
          b: {type: string, hidden: true, default: «fish»}
      parameters: {b: «chips», c: open}
`,
      'part.yaml': 'pin:\n  type: string\n  hidden: true\n  default: «0000»\n',
    });
  });
});

test('every environment loses them, whether it applies or not', () => {
  expectRemoved({
    'stack.yaml': DB,
    'env/prod.yaml': 'parameters:\n  user: root\n  password: «sword»\n  # password: «older»\n',
    'site.env': 'parameter_defaults: {password: «fish»}\nparameter_merge_strategies: {password: overwrite}\n',
  });
});

test.each(['env/staging', 'prod.yaml.bak', 'prod.txt'])(
  'an environment loses them under the name %s too',
  (path) => {
    expectRemoved({ 'stack.yaml': DB, [path]: 'parameters:\n  user: root\n  password: «sword»\n' });
    expect(run({ 'stack.yaml': DB, [path]: 'parameters:\n  password: "sword\n' }).unreadable).toEqual([path]);
  },
);

describe('a value that is passed to a nested template', () => {
  test.each([
    ['directly', '{type: lib/db.yaml, properties: {user: root, password: «sword»}}'],
    ['by the registry', '{type: Site::Db, properties: {password: «sword»}}'],
    ['by a built-in type that the registry maps', '{type: OS::Heat::None, properties: {password: «sword»}}'],
    [
      'in a group',
      '{type: OS::Heat::ResourceGroup, properties: {resource_def: {type: lib/db.yaml, properties: {password: «sword»}}}}',
    ],
    [
      'in a chain',
      '{type: OS::Heat::ResourceChain, properties: {resources: [lib/db.yaml], resource_properties: {password: «sword»}}}',
    ],
    [
      'under a condition',
      '{type: lib/db.yaml, properties: {if: [c, {password: «sword»}, {password: «fish»}]}}',
    ],
    ['as a piece', "{type: lib/db.yaml, properties: {password: «{list_join: ['-', [sword, fish]]}»}}"],
    ['but not a reference', '{type: lib/db.yaml, properties: {password: {get_resource: random}}}'],
    ['but not to another template', '{type: lib/open.yaml, properties: {password: open}}'],
  ])('%s', (_, resource) => {
    expectRemoved({
      'stack.yaml': `${HEADER}resources:\n  db: ${resource}\n`,
      'lib/db.yaml': DB,
      'lib/open.yaml': DB.replace('true', 'false'),
      'env.yaml': 'resource_registry: {Site::Db: lib/db.yaml, OS::Heat::None: lib/db.yaml}\n',
    });
  });

  test('is followed back through parameters that are not hidden, and through a Value', () => {
    expectRemoved({
      'stack.yaml': `${HEADER}parameters:
  top: {type: string, default: «sword»}
  size: {type: number, default: 3}
resources:
  word: {type: OS::Heat::Value, properties: {value: «chips»}}
  a: {type: middle.yaml, properties: {passed: {get_param: top}}}
  b: {type: middle.yaml, properties: {passed: {get_attr: [word, value]}}}
`,
      'middle.yaml': `${HEADER}parameters:\n  passed: {type: string}\nresources:\n  db: {type: db.yaml, properties: {password: {get_param: passed}}}\n`,
      'db.yaml': DB,
      'env.yaml': 'parameters: {top: «fish», size: 4}\n',
    });
  });

  test('empties the file that it is read from', () => {
    const { texts, places } = run({
      'stack.yaml': `${HEADER}resources:\n  db: {type: db.yaml, properties: {password: {get_file: word.txt}}}\n`,
      'db.yaml': DB,
      'word.txt': 'sword\n',
    });
    expect([[...texts], places]).toEqual([[['word.txt', '']], [{ parameter: 'password', path: 'word.txt' }]]);
  });
});

test('a distinctive value goes wherever else it is written, and an ordinary word does not', () => {
  const { texts } = run({
    'stack.yaml': DB,
    'a.yaml': 'parameters: {password: hunter22}\n',
    'b.yaml': 'parameters: {password: wordpress}\n',
    'up.sh': 'install wordpress --password hunter22\n',
  });
  expect(texts.get('up.sh')).toBe('install wordpress --password HIDDEN\n');
});

test('broken YAML is named if it may hold one', () => {
  const { unreadable } = run({
    'stack.yaml': DB,
    'a.yaml': 'parameters:\n  password: "sword\n',
    'b.yaml': 'parameters:\n  user: "root\n',
    'c.yaml': `${HEADER}parameters:\n  pin: {hidden: true, default: [\n`,
  });
  expect(unreadable).toEqual(['a.yaml', 'c.yaml']);
});
