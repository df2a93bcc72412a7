import { describe, expect, test } from 'vitest';
import { fixture } from '../../testing/rules';
import { launchFor } from '../analyse';
import { lint } from '../lint';
import { read } from '../model';
import { Stack } from '../stack';
import { at, formatPath } from '../syntax';
import { Unknown } from '.';
import { matchesPattern, patternFault } from './pattern';

const stackOf = (source, options = {}) => Stack.root(read(fixture(source).text).template, launchFor(options));
const VALUE = ['outputs', 'o', 'value'];

function resolve(value) {
  const { evaluator, template } = stackOf(
    `parameters: {p: {type: boolean}}\noutputs: {o: {value: ${value}}}`,
  );
  return evaluator.resolve(at(template.data, ...VALUE));
}

describe('what is not known yet', () => {
  test('leaves the rest of a map or list known', () => {
    expect(resolve('{map_merge: [{a: 1}, {b: [x, {get_attr: [r, ip]}]}]}')).toEqual({
      a: 1,
      b: ['x', expect.any(Unknown)],
    });
  });

  test('does not keep a condition from being settled by another part', () => {
    expect(resolve('{if: [{or: [{get_param: p}, true]}, a, b]}')).toBe('a');
    expect(resolve('{if: [{and: [{get_param: p}, true]}, a, b]}')).toBeInstanceOf(Unknown);
  });

  test('makes a list unknown if it may drop an item', () => {
    expect(resolve('{list_join: [",", [a, {if: [{get_param: p}, b]}]]}').clues.pieces).toMatchObject([
      { text: undefined },
    ]);
  });

  test('keeps the text around it in repeat and make_url', () => {
    const texts = (value) => value.clues.pieces.map(({ text }) => text ?? '?').join('');
    expect(texts(resolve('{repeat: {for_each: {X: [{get_resource: r}]}, template: id=X;}}')[0])).toBe(
      'id=?;',
    );
    expect(texts(resolve('{make_url: {scheme: http, host: {get_attr: [r, ip]}, path: a b}}'))).toBe(
      'http://?/a%20b',
    );
  });

  test('includes the time in yaql, and heatit’s placeholders', () => {
    expect(resolve('[{yaql: {expression: "now()"}}, "@param:size"]')).toEqual([
      expect.any(Unknown),
      expect.any(Unknown),
    ]);
  });
});

test('a built string says where each piece came from', () => {
  const { evaluator } = stackOf(
    `
    parameters: {who: {type: string, default: me}}
    outputs:
      o:
        value:
          str_replace:
            template: {get_file: boot.sh}
            params:
              $USER: {if: [true, {get_param: who}, nobody]}
              $URL: {list_join: [':', [{get_attr: [db, ip]}, '80']]}`,
    { files: { 'boot.sh': 'su $USER; curl $URL' } },
  );
  const pieces = evaluator
    .pieces(VALUE)
    .map(({ text, path, substituted }) => [text, formatPath(path.slice(4)), substituted]);
  expect(pieces).toEqual([
    ['su ', 'template', false],
    ['me', 'params.$USER.if[1]', true],
    ['; curl ', 'template', false],
    [undefined, 'params.$URL.list_join[1][0]', true],
    [':', 'params.$URL.list_join[0]', true],
    ['80', 'params.$URL.list_join[1][1]', true],
  ]);
});

test('names such as __proto__ are like any other', () => {
  expect(Object.entries(resolve('{map_merge: [{__proto__: 1}, {constructor: {get_param: [p]}}]}'))).toEqual([
    ['__proto__', 1],
    ['constructor', expect.any(Unknown)],
  ]);
});

describe('environments', () => {
  const parameters = 'parameters: {a: {type: string, default: t}, b: {type: string}, c: {type: json}}';
  const withEnvironments = (source, texts, options) =>
    stackOf(source, {
      files: Object.fromEntries(texts.map((text, index) => [`env/${index}.yaml`, text])),
      environments: texts.map((_, index) => `env/${index}.yaml`),
      ...options,
    });

  test('a given value wins over parameters, and those over parameter_defaults and the default', () => {
    const texts = ['parameters: {a: p}\nparameter_defaults: {b: old}', 'parameter_defaults: {a: d, b: new}'];
    const { evaluator } = withEnvironments(parameters, texts);
    expect([evaluator.parameter('a'), evaluator.parameter('b')]).toEqual(['p', 'new']);
    expect(withEnvironments(parameters, texts, { parameters: { a: 'given' } }).evaluator.parameter('a')).toBe(
      'given',
    );
  });

  test.each([
    ['overwrite', { l: [2] }],
    ['merge', { l: [2], k: 1 }],
    ['deep_merge', { l: [1, 2], k: 1 }],
  ])('%s', (strategy, expected) => {
    const first = `parameter_merge_strategies: {c: ${strategy}}\nparameters: {c: {l: [1], k: 1}}`;
    expect(
      withEnvironments(parameters, [first, 'parameters: {c: {l: [2]}}']).evaluator.parameter('c'),
    ).toEqual(expected);
  });

  test.each([
    ['{My::T: ../lib/t.yaml}', { kind: 'template', file: 'lib/t.yaml' }],
    ['{My::T: My::U, My::U: OS::Quantum::Net}', { type: 'OS::Neutron::Net' }],
    ['{My::T: OS::Heat::Value, "My::*": OS::Heat::None}', { type: 'OS::Heat::None' }],
    ['{"My::*": "OS::Heat::*", OS::Heat::T: OS::Heat::Value}', { type: 'OS::Heat::Value' }],
    ['{My::T: OS::Heat::None, resources: {r: {My::T: OS::Heat::Value}}}', { type: 'OS::Heat::Value' }],
    ['{resources: {"r*": {My::T: OS::Heat::Value}}}', { kind: 'unknown' }],
    ['{My::T: My::U, My::U: My::T}', { kind: 'unknown' }],
    ['{"My::*": "My::My::*"}', { kind: 'unknown' }],
  ])('the registry %s', (registry, expected) => {
    const stack = withEnvironments('resources: {r: {type: My::T}}', [`resource_registry: ${registry}`]);
    expect(stack.implementationOf('r')).toMatchObject(expected);
  });
});

describe('a small template meets a limit', () => {
  const nest = (times, wrap, core) => Array.from({ length: times }).reduce(wrap, core);
  const ten = '[a, b, c, d, e, f, g, h, i, j]';
  const chain = Array.from({ length: 5000 }, (_, index) => `c${index}: {not: c${index + 1}}`);
  const loops = Array.from({ length: 30 }, (_, index) => `k${index}: ${ten}`);
  test.each([
    ['nested repeat', nest(12, (inner) => `{repeat: {for_each: {X: ${ten}}, template: ${inner}}}`, 'X')],
    ['wide repeat', `{repeat: {for_each: {${loops}}, template: x}}`],
    [
      'nested str_replace',
      nest(12, (inner) => `{str_replace: {template: XXXXXXXXXX, params: {X: ${inner}}}}`, 'X'),
    ],
    [
      'growing repeat',
      nest(12, (inner) => `{repeat: {for_each: {X: [XXXXXXXXXX]}, template: ${inner}}}`, 'X'),
    ],
    [
      'aliases',
      `[&a "${'x'.repeat(9000)}", &b [${Array(90).fill('*a')}], [${Array(90).fill('*b')}], {get_param: p}]`,
      'input-limit',
    ],
    ['a chain of conditions', `{if: [c0, a, b]}}}\nconditions: {${chain}, c5000: {not: true`],
  ])('%s', (_, value, rule = 'evaluation-limit') => {
    const { text } = fixture(`outputs: {o: {value: ${value}}}`);
    expect(lint(text).filter(({ message }) => message.includes('limit'))).toMatchObject([{ rule }]);
  });
});

test('one large value that many resources read meets a limit', () => {
  const resources = Array.from(
    { length: 1000 },
    (_, index) => `r${index}: {type: OS::Heat::Value, properties: {value: {get_param: p}}}`,
  );
  const { text } = fixture(
    `parameters: {p: {type: comma_delimited_list, default: "${'x,'.repeat(20_000)}"}}\nresources: {${resources}}`,
  );
  expect(lint(text).filter(({ severity }) => severity === 'error')).toMatchObject([
    { rule: 'evaluation-limit' },
  ]);
});

describe('Python’s patterns', () => {
  test.each([
    ['a|ab', 'ab', false],
    ['ab|a', 'ab', true],
    ['(?i)[a-c]{,3}\\Z', 'AbC', true],
    ['[]a-]+', ']-a', true],
    ['[^\\W\\d]+', 'é_', true],
    ['(?P<x>a+)-\\1', 'aa-aa', true],
    ['(?=.*\\d)(?!x).{2,}', 'x1', false],
    ['a{2}{', 'aa{', true],
    ['a+?', 'aa', false],
    ['(a*)*b', 'aab', true],
    ['a$', 'a\n', false],
    ['(a+)+b', 'a'.repeat(60), 'too slow'],
  ])('%s on %j', (pattern, text, expected) => {
    expect(matchesPattern(pattern, text)).toBe(expected);
  });

  test.each(['*.txt', '(a', 'a)', '[a', '[z-a]', '[\\w-.]', '\\p{L}', '(?<name>a)', 'a**'])(
    '%s is malformed',
    (pattern) => {
      expect(patternFault(pattern)).toBeDefined();
    },
  );
});
