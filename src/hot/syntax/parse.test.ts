import { describe, expect, test } from 'vitest';
import { children, lineNumberOf, memberAt, parse, WholeFloat } from '.';

const read = (text) => parse(text).document.root.data;

function fault(text) {
  const { start, message } = parse(text).fault;
  return `${lineNumberOf(text, start)}: ${message}`;
}

describe('values', () => {
  test('keeps large integers exact and tells 1.0 from 1', () => {
    expect(read('[12345678901234567890, 1.0, 1]')).toEqual([12345678901234567890n, new WholeFloat(1), 1]);
  });

  test('treats __proto__ as a name', () => {
    expect(children(read('__proto__: 1\nconstructor: 2\n'))).toEqual([
      ['__proto__', 1],
      ['constructor', 2],
    ]);
  });

  test('reads an unquoted heatit placeholder', () => {
    expect(read('count: @param:size\n')).toEqual({ count: '@param:size' });
  });

  test.each([
    ['a:\n#x\n b\nc: !!str 1\n', { a: 'b', c: '1' }],
    ['a:\n\n#x\n |\n  t\nc: !!str 1\n', { a: 't\n', c: '1' }],
    ['b:\n -\n#x\n  a\n - !!str 1\n', { b: ['a', '1'] }],
  ])('reads a value beneath a comment at the margin: %j', (text, data) => {
    expect(read(text)).toEqual(data);
  });

  test('keeps a line separator inside quotes', () => {
    expect(read('a: "x y\u2028z"\n')).toEqual({ a: 'x y\u2028z' });
  });
});

describe('ranges', () => {
  test.each([
    ['a:\n  b: [1, {c: "x"}]  # note\n', ['a', 'b', 1, 'c'], 'c: "x"', '"x"'],
    ['a:\n- b: 1\n  c: 2\n# end\n', ['a', 0], '- b: 1\n  c: 2', 'b: 1\n  c: 2'],
    ['a: |\n  x\n\nb: 1\n', ['a'], 'a: |\n  x', '|\n  x'],
    ['a:   # none\nb: 1\n', ['a'], 'a:', ''],
    ['x: &x {p: 1}\na: *x\n', ['a', 'p'], 'p: 1', '1'],
    ['{\n\t"a": [1e3]\n}', ['a'], '"a": [1e3]', '[1e3]'],
  ])('%j at %j', (text, path, whole, value) => {
    const member = memberAt(parse(text).document.root, path);
    expect(text.slice(member.start, member.end)).toBe(whole);
    expect(text.slice(member.value.start, member.value.end)).toBe(value);
  });
});

describe('a fault is reported where it was made', () => {
  test.each([
    ['a:\n  b: {c: d\n  e: 1\nf: 2\n', '2: This { is never closed'],
    ['a: {get_attr: [x, y}\nb: 1\n', '1: This [ is never closed'],
    ['a: {b: c\nd: |\n  case }\ne: 1\n', '1: This { is never closed'],
    ['a: "one\nb: 2\nc: "three"\n', '1: This " is never closed'],
    ["a: 1\nb: 'two\n", "2: This ' is never closed"],
    ['a: [1,\n2]\nb:\n  c: 1\n d: 2\n', '5: This line does not line up'],
    ['a:\n  b: 1\n    c: 2\n', '3: This line does not line up'],
    ['a:\n  - 1\n  b: 2\n', '3: This line does not line up'],
    ['a:\n  b: 1\n  c\n  d: 2\n', '3: Expected "name: value"'],
    ['a: 1\nb:2\n', '2: Expected "name: value"'],
    ['a: note: this\n', '1: A value that contains ": " must be in quotes'],
    ['a:\n\tb: 1\n', '2: A tab is used'],
    ['r:\n  d: |\n  \t\n  a: 1\n', '3: A tab is used'],
    ['a: {b: 1}}\n', '1: This } closes nothing'],
    ['a: %index%\n', '1: A value that starts with % must be in quotes'],
    ['a: 1\nb: {{ name }}\n', '2: Heat cannot read {{'],
    ['a: 1\nb: !Ref c\n', '2: Heat cannot read this value with the tag !Ref'],
    ['```yaml\na: 1\n```\n', '1: This line is a Markdown code fence'],
    ['// exported\n{\n"a": 1}', '1: A comment starts with #'],
    ['a:\u00a01\nb: 2\n', '1: This line has a non-breaking space'],
    ['a:\u00a01\n# why\n\nb: 2\n', '1: This line has a non-breaking space'],
    ['a:\n  - b\n  -\u00a0c\n', '3: This line has a non-breaking space'],
    ['a:\u30001\nb: 2\n', '1: This line has the unusual space U+3000'],
    ['a: |\n  note:\u00a0x\nb c\nd: 1\n', '3: Expected "name: value"'],
    ['a: 1\n---\nb: 2\n', '2: A second YAML document'],
    [`a: ${'['.repeat(5000)}`, '1: This is nested past the limit'],
  ])('%j', (text, expected) => {
    expect(fault(text)).toContain(expected);
  });

  test('and its message never quotes the text, which may be a password', () => {
    const signs = ['', ...'*&!|>%@`\'"[]{},:#?-\\<=', '!!', '!<', ': ', '0x', '!!int '];
    const values = signs.flatMap((first) =>
      signs.flatMap((next) => [`${first}CANARY${next}CANARY`, `${first}${next}CANARY`]),
    );
    for (const value of values)
      for (const text of [`a: ${value}\nb: ${value}\n`, `{a: ${value}}\n`, `${value}\n`])
        expect(parse(text).fault?.message ?? '', text).not.toContain('CANARY');
    expect(fault('a: 2001-02-30x\nb: 0b_\n')).not.toContain('0b_');
  });

  test('aliases that multiply meet a limit', () => {
    const levels = Array.from({ length: 30 }, (_, n) => `l${n + 1}: &l${n + 1} [*l${n}, *l${n}]`);
    expect(fault(`l0: &l0 x\n${levels.join('\n')}\n`)).toContain('limit');
  });
});
