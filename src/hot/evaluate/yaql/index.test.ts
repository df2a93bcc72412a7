import { describe, expect, test } from 'vitest';
import { WholeFloat } from '../../syntax';
import { Unknown } from '../value';
import { evaluateYaql } from '.';

const run = (expression, data = {}) => evaluateYaql(expression, data);

test.each([
  ['$.data.where($.size > 1).name.orderByDescending($).join(",")', 'c,a'],
  [
    '$.data.groupBy($.size, $.name)',
    [
      [2, ['a', 'c']],
      [1, ['b']],
    ],
  ],
  ['$.data.toDict($.name, $.size).delete(b)', { a: 2, c: 2 }],
  ['$.data.size.toSet().orderBy($)', [1, 2]],
  [
    '[-7 / 2, -7 mod 2, 7 / 2.0, 4.0 / 2, round(2.5), pow(2, 64)]',
    [-4, 1, 3.5, new WholeFloat(2), new WholeFloat(2), 2n ** 64n],
  ],
  ['str([1, null, {a => true}])', "(1, None, {'a': True})"],
  ['"{0}:{port:05}".format(host, port => 80)', 'host:00080'],
  ['regex(`(\\w+)@(\\w+)`).replace("me@here", `\\2.\\1`)', 'here.me'],
  ["'a b'.split() = [a, b]", false],
  ['let(x => range(2)) -> [$x.toList(), $x.toList()]', [[0, 1], []]],
  ['[0, 1].select(1 / $).take(0)', []],
])('%s', (expression, value) => {
  const data = [
    { name: 'a', size: 2 },
    { name: 'b', size: 1 },
    { name: 'c', size: 2 },
  ];
  expect(run(expression, data).value).toEqual(value);
});

test.each([
  ['$.data.hosts.select($.toUpper())', 'character 23: toUpper does not work on an integer.'],
  ['$.data.hosts.name.toList()', 'character 14: an integer has no key'],
  ['$.data.hosts[1]', 'character 13: the index is outside the list.'],
  ['1 + a', 'character 3: + does not work on an integer and text. Make both text with str().'],
  ['not(true)', 'character 1: not is an operator, so it needs a space before a bracket.'],
  [
    'range(201)',
    'character 1: a collection has more than 200 items, which is Heat’s default for limit_iterators.',
  ],
  [
    'a * 20000',
    'character 3: a value takes more than 10000 bytes, which is Heat’s default for memory_quota.',
  ],
])('%s fails', (expression, message) => {
  expect(run(expression, { hosts: [1] }).message).toBe(`The expression of yaql fails at ${message}`);
});

test.each([
  'random()',
  'now().year',
  'aFunctionOfALaterYaql(1)',
  '$.data.keys()',
  'set(a, b).toList()',
  '$.data.values()',
  'pow(2.0, 0.3)',
  '"{:.2f}".format(0.5)',
  'a =~ "(?<=b)a"',
  '{1 => a}',
  'a * 9950',
  'let(s => range(3)) -> [2, 1].orderBy($s.first())',
])('%s is unknown, with a reason', (expression) => {
  expect(run(expression, { 443: 'https', 80: 'http' })).toMatchObject({
    kind: 'unknown',
    reason: expect.any(String),
  });
});

test('sorting gives an order to a map with numbers for keys', () => {
  expect(run('$.data.items().orderBy($[1]).select($[0])', { 443: 'https', 80: 'http' })).toMatchObject({
    value: ['80', '443'],
  });
});

describe('an unknown value', () => {
  const address = new Unknown({ shape: 'string' });
  const anything = new Unknown();
  const data = { nested: [[address], ['10.0.0.1']], hosts: [{ ip: anything, name: 'a' }] };

  test.each([
    ['$.data.nested[0][0]', address],
    ['$.data.nested.flatten().first()', address],
    ['$.data.nested.selectMany($).reverse().last()', address],
    ['$.data.hosts.where($.name = a).select({to => $.ip}).single().to', anything],
    ['let(ips => $.data.hosts.ip.toList()) -> ($ips + [1])[0]', anything],
    ['$.data.hosts.toDict($.name, $.ip).get(a)', anything],
    ['coalesce(null, $.data.hosts[0].ip)', anything],
    ['switch(true => $.data.hosts[0].ip)', anything],
    ['$.data.nested.flatten().len()', 2],
  ])('is only moved by %s', (expression, value) => {
    expect(run(expression, data).value).toBe(value);
  });

  test.each([
    '$.data.nested[0][0] + a',
    '$.data.nested[0].join(",")',
    '$.data.nested.flatten().distinct()',
    '$.data.nested[0].where($ != null)',
    '$.data.hosts.ip.flatten()',
    '$.data.hosts[0].ip.len()',
    '$.data.hosts[0].ip?.a',
    'coalesce($.data.hosts[0].ip, 1)',
    '{a => 1}.mergeWith({a => $.data.hosts[0].ip})',
  ])('is looked into by %s', (expression) => {
    expect(run(expression, data)).toMatchObject({ kind: 'unknown', reason: undefined });
  });

  test('that an if may leave out makes the keys of its map unknown', () => {
    const map = { kept: 1, maybe: new Unknown({ optional: true }) };
    const expressions = ['$.data.len()', '$.data.containsKey(maybe)', '$.data.get(maybe, 1)', '$.data.kept'];
    expect(expressions.map((each) => run(each, map).kind)).toEqual([
      'unknown',
      'unknown',
      'unknown',
      'value',
    ]);
  });
});

test.each([
  ['an endless iterator', 'sequence().len()'],
  ['endless recursion', 'def(f, f($)) -> f(1)'],
  ['branching recursion', 'def(f, switch($ > 0 => f($ - 1) + f($ - 1), true => 1)) -> f(20)'],
  ['a value that doubles', 'range(60).aggregate([$1, $1], 0)'],
  ['the text of a value that doubles', 'str(range(60).aggregate([$1, $1], 0))'],
  ['a value that doubles, as a key', 'set(range(60).aggregate([$1, $1], a * 900))'],
  ['a number that is squared again and again', 'range(60).aggregate($1 * $1, 3)'],
  ['a vast power', 'pow(9, 99999999999)'],
  ['a regex that backtracks', '(a * 40) =~ "(a*)*b"'],
  ['a vast replacement', '(a * 9000).replace(a, a * 9000)'],
  ['an endless list in a list', '[1].selectMany([1].cycle()).len()'],
  ['deep brackets', `${'('.repeat(50_000)}1${')'.repeat(50_000)}`],
  ['a long chain', `1${' + 1'.repeat(50_000)}`],
])('gives up on %s', (_, expression) => {
  expect(run(expression).kind).toBe('unknown');
});
