import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hasHeat } from '../../testing/oracle';
import { pythonJson } from '../evaluate';
import { editableContent, formsOf } from '../files';
import { WholeFloat } from '../syntax';
import { contentOf, requestFor, updateFor, workspaceFrom } from '.';
import { dataIn } from './texts';

const PIECES = [
  ...[
    'a',
    'word',
    ' ',
    '  ',
    '\n',
    '\n\n',
    '\t',
    '\r\n',
    '\r',
    '\ufeff',
    '\xa0',
    '\x85',
    '\u2028',
    '\x1b',
    'é',
    '😀',
  ],
  ...[
    '#',
    ': ',
    '- ',
    '"',
    "'",
    '\\',
    '|',
    '&a',
    '*a',
    '{',
    '...',
    '---',
    '<<',
    '=',
    '~',
    'yes',
    '010',
    '1',
    '1e3',
    '$&',
  ],
  ...[
    '\noutputs:\n',
    '@param:a',
    '\n@insert: a\n',
    'Merge::Map',
    'FileInclude',
    'literal0',
    'NaN',
    '__proto__',
  ],
];
const text = fc.array(fc.constantFrom(...PIECES), { maxLength: 6 }).map((pieces) => pieces.join(''));
const number = fc.constantFrom(0, -3, 0.5, 1e-7, new WholeFloat(1), new WholeFloat(1e22), 2n ** 70n);
const { data } = fc.letrec((tie) => ({
  data: fc.oneof(
    { maxDepth: 2 },
    { arbitrary: text, weight: 4 },
    fc.oneof(number, fc.constantFrom(null, true)),
    fc.array(tie('data'), { maxLength: 3 }),
    fc.array(fc.tuple(text, tie('data')), { maxLength: 3 }).map(Object.fromEntries),
  ),
}));
const key = fc.oneof(
  fc.constantFrom(
    'file:///home/me/app/',
    'file:///home/me/app/lib/',
    'file:///my%20app/',
    'file:///',
    'https://h/',
    '',
    '../',
  ),
);
const json = (value) => pythonJson(value, 'as written');
const template = (resources, last) => ({
  heat_template_version: '2021-04-16',
  description: last,
  resources: { ...resources, v: { type: 'OS::Heat::Value', properties: { value: last } } },
});
const reading = (file) => ({ type: 'OS::Heat::Value', properties: { value: { get_file: file } } });

/** A stack as Heat keeps it, with a nested template, a remote stack's, a script and an environment. */
const stacks = fc
  .tuple(
    fc.array(data, { minLength: 5, maxLength: 5 }),
    fc.array(key, { minLength: 3, maxLength: 3 }),
    text,
    fc.boolean(),
  )
  .map(([[own, nested, far, given, common], folders, script, hasOutputs]) => {
    const [child, remote, file] = ['a.yaml', 'b.yaml', 'a.sh'].map((name, index) => folders[index] + name);
    const root = template({ child: { type: child }, far: reading(remote) }, own);
    return {
      template: json(hasOutputs ? { ...root, outputs: { o: { value: own } } } : root),
      files: {
        [child]: json(template({}, nested)),
        [remote]: json(template({ f: reading(file) }, far)),
        [file]: script,
      },
      environment: json({ parameter_defaults: { common: [common] }, parameters: { given: given ?? '' } }),
      shown: {},
      hidden: [],
    };
  });

/** Opens a stack as the page does, and gives the update that the untouched files then make. */
function sentBack(stored) {
  const opened = workspaceFrom(contentOf(stored));
  const files = Array.from(opened.files, ([path, content]) => ({ path, ...editableContent(content) }));
  const texts = new Map(files.map((file) => [file.path, file.text]));
  return updateFor(requestFor({ ...opened, files: texts, forms: formsOf(files) }).content, stored).content;
}

test('a stack that is opened and sent back has exactly the data that it had', () => {
  fc.assert(
    fc.property(stacks, (stored) => {
      const { template, files, environments } = sentBack(stored);
      const [child, ...values] = Object.keys(stored.files);
      expect(json(dataIn(template))).toBe(stored.template);
      expect(json(dataIn(files[child]))).toBe(stored.files[child]);
      expect(values.map((each) => files[each])).toEqual(values.map((each) => stored.files[each]));
      expect(pythonJson(dataIn(files[environments[0]]))).toBe(pythonJson(dataIn(stored.environment)));
    }),
    { numRuns: 300, seed: 1 },
  );
});

test.skipIf(!hasHeat)('Heat and the client read the stack’s data from the opened files too', () => {
  const script = `
import json, sys
from heat.common import template_format as heat
from heatclient.common import template_format as client
json.dump([[json.dumps(parse(text)) for parse in (heat.simple_parse, client.parse)] for text in json.load(sys.stdin)], sys.stdout)`;
  const templates = [
    ...fc.sample(data, { numRuns: 2000, seed: 2 }).map((value) => json(template({}, value))),
    '{"heat_template_version": "rocky", "order": {"b": 0, "2": 0, "1": 0}, "n": [NaN, -Infinity]}',
  ];
  const opened = templates.map((each) =>
    workspaceFrom({ template: each, files: {}, environments: [], parameters: {} }).files.get('template.yaml'),
  );
  const read = execFileSync('/usr/bin/python3', ['-c', script], {
    input: JSON.stringify(opened),
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  expect(JSON.parse(read)).toEqual(templates.map((each) => [each, each]));
});

const storedWith = (root, files) => ({
  template: json(template(root, 0)),
  files,
  environment: '{}',
  shown: {},
  hidden: [],
});

test.each(['|\n      text\n', '|+\n      text\n\n', '|\n      text  ', 'echo @param:a\n'])(
  'a template that another client sent as YAML keeps its last value, and its bytes where get_file reads it: %j',
  (last) => {
    const yaml = `heat_template_version: rocky # ours\noutputs:\n  o:\n    value: ${last}`;
    const { files } = sentBack(
      storedWith({ a: { type: 'a.yaml' }, b: reading('b.yaml') }, { 'a.yaml': yaml, 'b.yaml': yaml }),
    );
    expect([dataIn(files['a.yaml']), files['b.yaml']]).toEqual([dataIn(yaml), yaml]);
  },
);

test('the files of a remote stack whose template is written in place stay', () => {
  const inline = json(template({ f: reading('salt.txt') }, 0));
  const far = { type: 'OS::Heat::Stack', properties: { template: inline } };
  expect(sentBack(storedWith({ far }, { 'salt.txt': 'one', 'stale.txt': '' })).files).toEqual({
    'salt.txt': 'one',
  });
});
