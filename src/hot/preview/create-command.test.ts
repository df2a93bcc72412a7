import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { folderWith, valuesFromLine } from '../../testing/heat-client';
import { hasHeat } from '../../testing/oracle';
import { launchFor } from '../analyse';
import { readTemplate } from '../model';
import { Stack } from '../stack';
import { createCommand, stackName } from './create-command';

function command(parameters, typed = {}, options = {}) {
  const template = readTemplate({ heat_template_version: '2018-08-31', parameters });
  return createCommand(Stack.root(template, launchFor({ path: 'stack.yaml', ...options })), 'shop', typed);
}

const REQUIRED = { type: 'string' };
const OPTIONAL = { type: 'string', default: 'a' };
const giving = (values, options) =>
  command(Object.fromEntries(Object.keys(values).map((name) => [name, OPTIONAL])), values, options).line;

/** The words that reach `openstack` when a real shell runs the line. */
const wordsOf = (line) =>
  String(execFileSync('sh', ['-c', `openstack() { printf '%s\\0' "$@"; }\n${line}`]))
    .split('\0')
    .slice(0, -1);

const AWKWARD = [
  "it's",
  '"$(echo x)" `echo y` $HOME',
  'a b\n\tc\\',
  '*',
  '~',
  '',
  '#!&|<>',
  'a=b;c=d',
  'Łódź',
];

test('names the root, the environments in order, the tried values and what is still needed', () => {
  const files = { 'b.yaml': 'parameters: {image: x}', 'env/a.yaml': 'parameter_defaults: {net: x}' };
  const parameters = { key: REQUIRED, image: REQUIRED, net: REQUIRED, size: OPTIONAL, zone: OPTIONAL };
  const options = { files, environments: ['env/a.yaml', 'b.yaml'] };
  expect(command(parameters, { size: '2', undeclared: 'x' }, options)).toEqual({
    line: "openstack stack create -t stack.yaml -e env/a.yaml -e b.yaml --parameter 'key=<key>' --parameter size=2 shop",
    missing: ['key'],
    withheld: [],
    environmentOnly: [],
  });
});

test.each([true, 'true'])('never holds the value typed for a parameter with hidden: %j', (hidden) => {
  expect(command({ password: { ...OPTIONAL, hidden } }, { password: 's3cret' })).toMatchObject({
    line: "openstack stack create -t stack.yaml --parameter 'password=<password>' shop",
    withheld: ['password'],
  });
});

test('leaves out a name that the client would split', () => {
  expect(command({ 'a=b': REQUIRED })).toMatchObject({
    line: 'openstack stack create -t stack.yaml shop',
    environmentOnly: ['a=b'],
  });
});

test('a shell hands every value and path over as it is', () => {
  const texts = [...AWKWARD, ...fc.sample(fc.string(), { seed: 1, numRuns: 200 })];
  const line = giving(Object.fromEntries(texts.map((text, n) => [`p${n}`, text])), {
    path: "my 'dir'/$a.yaml",
  });
  expect(wordsOf(line)).toEqual([
    ...['stack', 'create', '-t', "my 'dir'/$a.yaml"],
    ...texts.flatMap((text, n) => ['--parameter', `p${n}=${text}`]),
    'shop',
  ]);
});

test('nothing is mistaken for an option or a URL', () => {
  const line = giving({ '-x': '1' }, { path: '-a.yaml', environments: ['http:b.yaml'] });
  expect(wordsOf(line).slice(2, -1)).toEqual(['-t', './-a.yaml', '-e', './http:b.yaml', '--parameter=-x=1']);
});

describe.skipIf(!hasHeat)("the client's own code", () => {
  const CLIENT = `
import argparse, json
from heatclient.common.utils import format_all_parameters
parser = argparse.ArgumentParser()
parser.add_argument("-t")
for flag in ("--parameter", "--parameter-file"):
    parser.add_argument(flag, action="append")
args, _ = parser.parse_known_args()
print(json.dumps(format_all_parameters(args.parameter, args.parameter_file, args.t), default=bytes.decode))`;

  test.each([
    ['a lone value with semicolons', { script: "a=1;b=2; echo '%s\\n' Łódź\n" }],
    ['many awkward values', Object.fromEntries(AWKWARD.map((text, n) => [`-p ${n}`, text]))],
  ])('reads back %s', (_, values) => {
    const script = `openstack() { /usr/bin/python3 -c '${CLIENT}' "$@"; }\n${giving(values)}`;
    expect(JSON.parse(String(execFileSync('sh', ['-c', script])))).toEqual(values);
  });
});

describe.skipIf(!hasHeat)(
  'a value on trial that an environment sets too, by the real client and Heat’s merging,',
  () => {
    const PARAMETERS = {
      text: OPTIONAL,
      'odd.name*': OPTIONAL,
      other: OPTIONAL,
      list: { type: 'comma_delimited_list', default: '' },
      map: { type: 'json', default: {} },
      size: { type: 'number', default: 1 },
      password: { ...OPTIONAL, hidden: true },
      token: { ...OPTIONAL, hidden: true },
    };
    const TEXT = `${AWKWARD.join(' ')} 😀\x1b\x85\u2028 %s\n`;

    function run(environments, typed) {
      const template = JSON.stringify({ heat_template_version: '2018-08-31', parameters: PARAMETERS });
      const folder = folderWith({ 'stack.yaml': template, "my env's/part.yaml": template, ...environments });
      const { line } = command(PARAMETERS, typed, {
        files: environments,
        environments: Object.keys(environments),
      });
      const before = readdirSync(folder, { recursive: true });
      const values = valuesFromLine(folder, line.replace('<password>', 'filled in'));
      expect(readdirSync(folder, { recursive: true })).toEqual(before);
      expect(line).not.toMatch(/s3cret/);
      return values;
    }

    test('overrides the value that the environment sets', () => {
      const environments = {
        'a.yaml': 'parameters: {text: a, size: 12, other: a, password: a, token: s3cret}',
      };
      expect(run(environments, { text: TEXT, size: '16', list: 'a;b', password: 's3cret' })).toEqual({
        text: TEXT,
        size: '16',
        list: 'a;b',
        other: 'a',
        password: 'filled in',
        token: 's3cret',
      });
    });

    test('wins over merged values, while the others are still merged', () => {
      const environments = {
        "my env's/a.yaml": `parameter_merge_strategies: {default: merge, map: deep_merge}
resource_registry: {My::Part: part.yaml}
parameters:
  text: |
    text
  "odd.name*": a
  list: [a]
  map: {a: 1}
  other: a
  size: 12
  password: a
  token: s3cret
`.replaceAll('\n', '\r\n'),
        'b.json': '{"parameters": {"other": "é text", "text": "b", "list": ["b"], "map": {"b": 2}}}',
      };
      const typed = { text: TEXT, 'odd.name*': 'x', list: 'x', map: '{"x": 1}' };
      expect(run(environments, { ...typed, password: 's3cret' })).toEqual({
        ...typed,
        other: 'aé text',
        size: '12',
        password: 'filled in',
        token: 's3cret',
      });
    });

    test('wins alone, with a semicolon, over a merged value that is written twice', () => {
      const environments = {
        'a.yaml': 'parameter_merge_strategies: {text: merge}\nparameters: {text: a, text: b}',
      };
      expect(run(environments, { text: 'a;b' })).toEqual({ text: 'a;b' });
    });
  },
);

test.each([
  ['Web tier (built)', 'Web-tier-built'],
  ['Zürich_1.2', 'Zurich_1.2'],
  ['3 tiers', 'stack-3-tiers'],
  ['--help', 'help'],
  ['集群', 'stack'],
  ['a'.repeat(300), 'a'.repeat(255)],
])('the stack name for %s', (name, expected) => expect(stackName(name)).toBe(expected));
