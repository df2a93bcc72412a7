import { expect, test } from 'vitest';
import { evaluateYaql, yaqlSyntaxError } from '.';

test.each([
  ['1 + 2 * 3 - 4 mod 3', 6],
  ['10 - 2 - 3', 5],
  ['-[4][0] * 2', -8],
  ['not 1 = 2 and 3', 3],
  ['false and 1 or 2', 2],
  ['let(a => 1) -> let(b => $a + 1) -> [$a, $b]', [1, 2]],
  ['{a => [1, 2]}.a[1]', 2],
  ['null?.a', null],
  ["'a b c'.split(, 1)", ['a', 'b c']],
  ["'a b c'.split(maxSplits => 1)", ['a', 'b c']],
  [String.raw`['it\'s', "\x41\u00e9\101\n\d", ${'`\\n\\``'}]`, ["it's", 'AéA\n\\d', '\\n`']],
])('reads %s', (expression, value) => {
  expect(yaqlSyntaxError(expression)).toBeUndefined();
  expect(evaluateYaql(expression, {}).value).toEqual(value);
});

test.each([
  [' ', 'character 1: it ends where a value should follow.'],
  ['$.data.keys(', 'character 13: it ends where a value should follow.'],
  ['$.data]', 'character 7: "]" stands where an operator should be.'],
  ['(1]', 'character 3: "]" stands where ")" should be.'],
  ["$.data.get('a)", 'character 12: a quote is never closed.'],
  ['$.a == 1', 'character 6: "=" stands where a value should be.'],
  ['$.a and(1)', 'character 5: a call stands where an operator should be.'],
  ['[1, 2,]', 'character 7: "]" stands where a value should be.'],
  ['f(a => 1, 2)', 'character 12: ")" stands where "=>" should be.'],
  ['{a: 1}', 'character 3: yaql has no such character.'],
  ['1e5', 'character 1: a number runs into a name.'],
  ["'\\xZZ'", 'character 2: \\x is not followed by the code of a character.'],
  ['$.data\n  .where($ >)\n', 'its line 2, character 13: ")" stands where a value should be.'],
])('says where %j is wrong', (expression, message) => {
  expect(yaqlSyntaxError(expression)).toBe(`The expression of yaql has a syntax error at ${message}`);
});
