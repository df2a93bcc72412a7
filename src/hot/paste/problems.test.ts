import { describe, expect, test } from 'vitest';
import { analyse } from '../analyse';
import { read } from '../model';
import { cleanPaste, findPasteProblem } from '.';

const STACK = `heat_template_version: rocky
resources:
  setup:
    type: OS::Heat::SoftwareConfig
    properties:
      config: |
        all:
        \techo “done”
      inputs:
        - name: "a: b"
          default: ['x', "it’s"]
`;
const tabbed = (width) =>
  STACK.replace(/^ +/gm, (margin) => '\t'.repeat(margin.length / width) + ' '.repeat(margin.length % width));

test.each([
  ['a tab for each step', tabbed(2), 'tabs', 3, STACK],
  ['a tab for four spaces', tabbed(4), 'tabs', 4, STACK],
  ['a tab for eight spaces', tabbed(8), 'tabs', 7, STACK],
  ['one tab among spaces', STACK.replace('    type', '\ttype'), 'tabs', 4, STACK],
  [
    'curly quotes that break the YAML',
    STACK.replace('"a: b"', '“a: b”').replace("'x'", '‘x’'),
    'curly-quotes',
    10,
    STACK,
  ],
  ['curly quotes that become part of a value', STACK.replace('"it’s"', '“it’s”'), 'curly-quotes', 11, STACK],
  ['a cut in brackets', STACK.slice(0, -6), 'cut-short', 11, STACK.replace(/.*default.*\n/, '')],
  [
    'a cut in a key',
    `${STACK}  disk:\n    type: x\n    prop`,
    'cut-short',
    14,
    `${STACK}  disk:\n    type: x\n`,
  ],
  ['a cut in a first key', `${STACK}  disk:\n    ty`, 'cut-short', 13, STACK],
  ['a cut after a key', `${STACK}  disk:\n    type: `, 'cut-short', 13, STACK],
  ['an ellipsis for the rest', `${STACK}  ...\n`, 'cut-short', 12, STACK],
  ['an ellipsis for a value', `${STACK}  disk:\n    ...\n`, 'cut-short', 13, STACK],
  ['bare resources', STACK.replace(/.*\n/, ''), 'fragment', 1, STACK.replace('rocky', '2021-04-16')],
])('%s: nothing changes unasked, and a fix is offered', (_, text, kind, line, fixed) => {
  expect(cleanPaste(text)).toEqual({ text, removed: [] });
  expect(findPasteProblem(text)).toMatchObject({ kind, line, fix: { text: fixed } });
});

test.each([
  ['a sound template', STACK],
  ['no final newline', STACK.trimEnd()],
  ['curly quotes in a description', `${STACK}description: “Mine”\n`],
  ['curly quotes within a value', STACK.replace('"a: b"', 'the “a” input')],
  ['an empty last section', `${STACK}outputs:`],
  ['a last line for heatit', `${STACK}  @insert: more.yaml`],
  ['an ordinary slip', STACK.replace('type:', 'type')],
])('%s has no problem', (_, text) => expect(findPasteProblem(text)).toBeUndefined());

test('the fix for a heatit source keeps its directives', () => {
  const source = `${STACK}      group: @param:group\n`;
  const { pasteProblem } = analyse(source.replace('"it’s"', '“it’s”'), { placeholders: { group: 'script' } });
  expect(pasteProblem.fix.text).toBe(source);
});

describe('another kind of file is named', () => {
  test.each([
    ['CloudFormation', '{"AWSTemplateFormatVersion": "2010-09-09", "Resources": {}}'],
    ['CloudFormation', 'Resources:\n  Bucket:\n    Type: AWS::S3::Bucket\n'],
    ['CloudFormation', 'Resources:\n  Web:\n    Properties:\n      ImageId: !Ref Image\n'],
    ['CloudFormation', '```yaml\nAWSTemplateFormatVersion: 2010-09-09\n```\n'],
    ['TOSCA', 'tosca_definitions_version: tosca_simple_yaml_1_0\ntopology_template:\n  outputs: {}\n'],
    ['Jinja', STACK.replace('  setup:', '{% for role in roles %}\n  {{role.name}}:')],
    ['Jinja', `{%- set a = 1 -%}\n${STACK}`],
    ['Jinja', `${STACK}  {% if disk %}\n  disk:\n    type: x\n  {% endif %}\n`],
    ['Jinja', STACK.replace('rocky', '{{ version }}')],
    ['Jinja', `\`\`\`\n${STACK.replace('setup', '{{ name }}_setup')}\`\`\`\n`],
  ])('%s %#', (kind, text) => {
    expect(read(cleanPaste(text).text)).toMatchObject({
      status: kind === 'Jinja' ? 'broken' : 'foreign',
      message: expect.stringContaining(kind),
    });
  });

  test.each([
    STACK.replace('all:', '{% if a %}{{ b }}').replace('type:', 'type: ['),
    STACK.replace('"a: b"', '{{get_param: a}}'),
  ])('but a slip in a template is only that %#', (text) => expect(read(text).message).not.toMatch(/Jinja/));
});
