import { describe, expect, test } from 'vitest';
import { featuresOf } from '../testing/features';
import { HEAD, holding, PAST_A_LIMIT, times } from '../testing/oversized';
import { check } from './check';
import { edit, removeByName } from './edits';
import { violation } from './forms';
import { LIMITS } from './limits';

const IS_THOROUGH = Boolean(process.env.HOTPLATE_TRIALS);
const LONG = { timeout: 600_000 };

const limitsMetBy = (text, launch = {}) =>
  check(text, launch).flatMap(({ message }) => (message.includes('limit') ? message : []));

async function expectAnswers(text, options) {
  for (const [name, ask] of Object.entries(featuresOf(text, options)))
    await expect(
      Promise.resolve()
        .then(ask)
        .then(() => name),
    ).resolves.toBe(name);
}

describe('past a limit', () => {
  const cases = PAST_A_LIMIT.filter(({ spendsAllWork }) => IS_THOROUGH || !spendsAllWork);
  test.each(cases)(
    '$name is named as that, and every feature still answers',
    LONG,
    async ({ text, options }) => {
      const { diagnostics } = featuresOf(text, options).analyse();
      expect(diagnostics.map(({ message }) => message).join()).toContain('limit');
      await expectAnswers(text, options);
    },
  );

  test.each([
    ['20,000 outputs', `${HEAD}outputs:\n${times(LIMITS.named + 1, (index) => `  o${index}:`)}`],
    ['10 MB for one file', `${HEAD}description: ${'x'.repeat(LIMITS.fileBytes)}`],
    ['250,000 lines and items', HEAD + '\n'.repeat(LIMITS.entries)],
    ['250,000 lines and items', HEAD + holding(`[${'1,'.repeat(LIMITS.entries)}]`)],
    ['stray marks pass the limit of 50,000', HEAD + holding(`[${'"" '.repeat(LIMITS.strayMarks)}]`)],
  ])('of %s, a text is not read', (limit, text) => {
    expect(check(text, {})).toMatchObject([{ rule: 'input-limit', message: expect.stringContaining(limit) }]);
  });

  test.each([']', `${'] '.repeat(50)}\n`])('of stray marks, the first is reported (%#)', (marks) => {
    // Read to its end, this would meet the limit on lines and items.
    const text = HEAD + holding(marks.repeat(LIMITS.fileBytes / 2 / marks.length));
    expect(check(text, {})).toMatchObject([{ line: 6, message: 'This ] closes nothing.' }]);
  });

  test('of nested text, further templates are not read', () => {
    const text = `${HEAD}resources:\n  a: {type: a.yaml}\n  b: {type: b.yaml}\n`;
    const readFile = (path) => `${HEAD}# ${path} ${'x'.repeat(0.6 * LIMITS.nestedBytes)}\n`;
    expect(limitsMetBy(text, { readFile })).toContain(
      'In b.yaml:1: With this, the nested templates are past the limit of 10 MB.',
    );
  });
});

test.each([
  ['(a+)+b', 'a'.repeat(40)],
  ['(a|aa)*b', 'a'.repeat(60)],
  [`${'(|)'.repeat(40)}b`, 'a'],
  ['.*.*.*.*.*.*b', 'a'.repeat(200)],
  ['(.*)(.*)\\1\\2b', 'a'.repeat(300)],
  ['(?=(a*)*b)', 'a'.repeat(40)],
  ['((a?){30}){30}b', 'a'.repeat(20)],
  [`([${'bcd'.repeat(1000)}a]+)+b`, 'a'.repeat(40)],
])('a slow pattern is given up, with a warning (%#)', (pattern, value) => {
  const text = `${HEAD}parameters:\n  p: {type: string, default: ${value}, constraints: [{allowed_pattern: '${pattern}'}]}\n${holding('{get_param: p}')}`;
  expect(check(text, {})).toMatchObject([{ rule: 'evaluation-limit', severity: 'warning', line: 3 }]);
  expect(violation(value, { type: 'string', pattern })).toBeUndefined();
});

test('a resource that is written thousands of times is not removed one by one', () => {
  const text = `${HEAD}resources:\n${times(2000, () => '  a: {type: OS::Heat::None}')}\n`;
  expect(edit(text, removeByName('a'))).toMatchObject({ ok: false });
});

describe('inside the limits', () => {
  const count = IS_THOROUGH ? 10_000 : 200;
  const resources = (body) =>
    `${HEAD}resources:\n${times(count, (index) => `  r${index}: ${body(index)}`)}\n`;
  test.each([
    [
      'a chain of depends_on',
      resources((index) => `{type: OS::Heat::None, depends_on: [${index ? `r${index - 1}` : ''}]}`),
    ],
    [
      'a fault in every resource',
      resources((index) => `{type: OS::Heat::Value, properties: {valeu: {get_param: p${index}}}}`),
    ],
    ['a long list', HEAD + holding(`{list_concat_unique: [[${times(10 * count, String, ',')}]]}`)],
    ['a long line', HEAD + holding(`a${' '.repeat(100 * count)}b`)],
    [
      'a wide str_replace',
      HEAD +
        holding(`{str_replace: {template: k1, params: {${times(count, (index) => `k${index}: v`, ',')}}}}`),
    ],
  ])('every feature answers for %s', LONG, async (_, text) => {
    expect(check(text, {}).filter(({ rule }) => /^(input|evaluation)-limit$/.test(rule))).toEqual([]);
    await expectAnswers(text);
  });
});
