import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { finds } from '../../testing/rules';
import { analyse } from '../analyse';
import { RULES } from '.';
import { ADVICE } from './advice';
import { LAUNCH_RULES } from './launch';
import { REFUSALS } from './refusals';
import { Speller } from './suggest';

const ids = (rules) => rules.map(({ id }) => id).sort();

test.each([
  ['docs/reference/rules.md', RULES.filter((rule) => !LAUNCH_RULES.includes(rule))],
  ['docs/reference/launch-rules.md', LAUNCH_RULES],
])('%s has one entry for each of its rules', (page, rules) => {
  const headings = Array.from(readFileSync(page, 'utf8').matchAll(/^### (.*)$/gm), ([, id]) => id);
  expect(headings.sort()).toEqual(ids(rules));
});

test.each([
  ['refusals', REFUSALS],
  ['launch', LAUNCH_RULES],
  ['advice', ADVICE],
])('each file in %s is the rule of that id', (folder, rules) => {
  const files = readdirSync(`src/hot/rules/${folder}`).filter((name) => /^(?!index)[a-z-]+\.ts$/.test(name));
  expect(files.map((name) => name.replace('.ts', '')).sort()).toEqual(ids(rules));
});

test('a diagnostic is plain data with a line, a column and its resource', () => {
  const text = 'heat_template_version: rocky\nresources:\n  a: {type: OS::Heat::Valeu}\n';
  const [diagnostic] = analyse(text).diagnostics;
  expect(diagnostic).toMatchObject({ rule: 'unknown-type', line: 3, column: 13, resource: 'a' });
  expect(text.slice(diagnostic.start, diagnostic.end)).toBe('OS::Heat::Valeu');
  expect(structuredClone(diagnostic)).toStrictEqual(diagnostic);
});

describe('a comment silences', () => {
  test('its own line, or standing alone the next', () => {
    finds(
      'unknown-name',
      `
      outputs:
        a: {value: {get_param: x}} # hotplate: ignore unknown-name
        b: {value: {get_param: ‸x}}
        # hotplate: ignore name-clash, unknown-name (set by the pipeline)
        # More about it.
        c: {value: {get_param: x}}
        d: {value: {get_param: x}} # hotplate: ignore
        e: {value: {get_param: ‸x}} # hotplate: ignore name-clash`,
    );
  });

  test('the whole file', () => {
    const output = 'outputs: {a: {value: {get_param: ‸x}}}';
    finds('unknown-name', `${output.replace('‸', '')}\n# hotplate: ignore-file unknown-name`);
    finds('unknown-name', `${output}\n# hotplate: ignore-file name-clash`);
  });
});

test.each([
  ['flavour', ' Did you mean flavor?', 'flavor'],
  ['KeyName', ' Did you mean key_name?', 'key_name'],
  ['imgae', ' Did you mean image?', 'image'],
  ['node3', ' Did you mean node1 or node2?', undefined],
  ['flavor2', ' Did you mean flavor?', undefined],
  ['colour', '', undefined],
])('for %s the suggestion is "%s"', (word, text, name) => {
  expect(new Speller().suggest(word, ['flavor', 'image', 'key_name', 'node1', 'node2'])).toEqual({
    text,
    name,
  });
});

test('a source for a preprocessor gets one warning and no error', () => {
  for (const body of [
    'resources:\n  g:\n    type: OS::Heat::ResourceGroup\n    properties:\n      count: @param:size\n      resource_def: {type: OS::Heat::None}',
    'resources:\n  @insert: file:servers.yaml\n  a: {type: OS::Heat::None}',
    'resources:\n  a: {type: FileInclude, Path: a.yaml, SubKey: resources.a}',
  ]) {
    const files = { 'servers.yaml': 'b: {type: OS::Heat::None}' };
    expect(analyse(`heat_template_version: rocky\n${body}\n`, { files }).diagnostics).toMatchObject([
      { rule: 'unbuilt-source', severity: 'warning' },
    ]);
  }
});

test('a file that is absent gets a warning, and a remote one a hint', () => {
  const found = finds(
    'missing-file',
    `
    resources:
      a: {type: ‸lib/gone.yaml, properties: {x: {get_file: ../boot.sh}}}
      b: {type: ‸https://example.org/b.yaml, properties: {x: {get_file: ‸boot.sh}}}`,
    { path: 'stacks/main.yaml', files: { 'boot.sh': '' } },
  );
  expect(found.map(({ severity }) => severity)).toEqual(['warning', 'hint', 'warning']);
});
