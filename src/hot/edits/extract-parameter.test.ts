import { expect, test } from 'vitest';
import { a, stack, templateOf } from '../../testing/compose';
import { expectEdit, refusalOf } from '../../testing/patch';
import { Stack } from '../stack';
import { edit, extractParameter } from '.';

const property = (...steps) => ['resources', 'web', 'properties', ...steps];

test('a literal becomes the default, and its comment stays', () => {
  expectEdit(
    extractParameter(property('flavor')),
    `
      heat_template_version: rocky
    + parameters:
    +   flavor:
    +     type: string
    +     default: "m1.small"
      resources:
        web:
          properties:
    -       flavor: "m1.small"  # cheap
    +       flavor: {get_param: flavor}  # cheap
  `,
  );
});

test('a list moves with its comments, and a taken name gets the resource’s', () => {
  expectEdit(
    extractParameter(property('ports')),
    `
      parameters:
        ports:
          type: string
    +   web_ports:
    +     type: json
    +     default:
    +       - 22  # ssh
    +       - 0x50
      resources:
        web:
          properties:
    -       ports:
    -         - 22  # ssh
    -         - 0x50
    +       ports: {get_param: web_ports}
  `,
  );
});

test.each([
  ['0644', 'number'],
  ['yes', 'boolean'],
  ["'3'", 'string'],
  ['[a, b]', 'comma_delimited_list'],
  ["['a,b']", 'json'],
  ['{a: 1, b: 2}', 'json'],
])('%s keeps its spelling, as a %s', (written, type) => {
  const { text } = edit(
    `resources:\n  web:\n    properties:\n      a: ${written}\n`,
    extractParameter(property('a')),
  );
  expect(text).toContain(`  a:\n    type: ${type}\n    default: ${written}\n`);
});

test('a property that is not set gets its type from the catalog', () => {
  const { text } = edit(
    'resources:\n  web:\n    type: OS::Cinder::Volume\n',
    extractParameter(property('size'), 'gb'),
  );
  expect(text).toMatch(/gb:\n {4}type: number\n.*size: {get_param: gb}/s);
});

test.each([
  [property('a'), 'uses a function'],
  [property('a', 'get_resource'), 'written out'],
  [property('b', 'get_file'), 'written out'],
  [['resources', 'web', 'type'], 'written out'],
  [['resources', 'web', 'depends_on'], 'written out'],
  [['description'], 'written out'],
])('%j is refused', (path, refusal) => {
  const text =
    'description: a\nresources:\n  web: {type: a, depends_on: [b], properties: {a: {get_resource: b}, b: {get_file: c}}}\n';
  expect(refusalOf(extractParameter(path), text)).toContain(refusal);
});

test.each([
  ['server', 'admin_pass', true],
  ['server', 'key_name', undefined],
  ['OS::Barbican::Secret', 'payload', true],
  ['child.yaml', 'pin', true],
  ['child.yaml', 'password_length', undefined],
])('the parameter for %s %s has hidden: %s', (type, key, hidden) => {
  const readFile = () => stack({}, { parameters: { pin: '{type: string, hidden: true}' } });
  const { text } = edit(
    stack({ web: a(type, `${key}: word`) }),
    extractParameter(property(key)),
    (template) => Stack.root(template, { readFile }),
  );
  expect(templateOf(text).parameters.get(key)).toEqual({ type: 'string', hidden, default: 'word' });
});
