import { expect, test } from 'vitest';
import { property, STACK, templateOf, textOrRefusal } from '../../testing/forms';
import { at } from '../syntax';
import { childField, parameterField, toggleItem, typeInto, waitFor } from '.';

const template = templateOf(STACK);

function typed(field, text, as = 'line') {
  const result = textOrRefusal(STACK, typeInto(field, as, text));
  return templateOf(result) ? at(templateOf(result).data, ...field.path) : { refused: result };
}

test.each([
  [['web', 'name'], '007', '007'],
  [['web', 'name'], '12', '12'],
  [['web', 'name'], '{get_param: label}', { get_param: 'label' }],
  [['web', 'name'], '{a: b}', '{a: b}'],
  [['web', 'image'], '', undefined],
  [['disk', 'size'], ' 010 ', 10],
  [['disk', 'size'], '2.5', { refused: 'It must be a whole number.' }],
  [['disk', 'size'], '0', { refused: 'It must be at least 1.' }],
  [['subnet', 'cidr'], '10.0.0.0', { refused: expect.stringContaining('address range') }],
  [['child', 'new'], '80', 80],
  [['child', 'new'], 'true', true],
  [['child', 'new'], '0755', '0755'],
  [['child', 'new'], '22:22', '22:22'],
  [['child', 'new'], 'no', 'no'],
  [['child', 'quoted'], '81', '81'],
])('in %j, %j is read as %j', (place, text, value) => {
  expect(typed(property(template, ...place), text)).toEqual(value);
});

test.each([
  ['gigabytes', '15', 15],
  ['gigabytes', '12', { refused: 'It must be a multiple of 5.' }],
  ['names', 'a,c', 'a,c'],
  ['names', 'a,d', { refused: 'It must be one of a, b, c.' }],
  ['label', '{get_param: os}', '{get_param: os}'],
])('as the default of %s, %j is read as %j', (name, text, value) => {
  expect(typed(childField(parameterField(template, name), 'default'), text)).toEqual(value);
});

test('writes even one line of script as a block scalar', () => {
  expect(textOrRefusal(STACK, typeInto(property(template, 'disk', 'size'), 'line', '5'))).toBe(STACK);
  expect(textOrRefusal(STACK, typeInto(property(template, 'setup', 'config'), 'lines', 'uptime'))).toBe(
    STACK.replace('token}]\n', 'token}]\n      config: |\n        uptime\n'),
  );
});

test('writes a snippet in the words that were typed', () => {
  const snippet = 'list_join:\n  - "-"  # a dash\n  - [a, b]';
  expect(textOrRefusal(STACK, typeInto(property(template, 'web', 'image'), 'snippet', snippet))).toBe(
    STACK.replace(
      'image: debian',
      'image:\n        list_join:\n          - "-"  # a dash\n          - [a, b]',
    ),
  );
});

test('does not bring back a resource that has gone', () => {
  const without = STACK.replace('  disk:', '  other:');
  expect(textOrRefusal(without, typeInto(property(template, 'disk', 'size'), 'line', '9'))).toBe(
    'disk is no longer there.',
  );
});

test('refuses a cycle, by a value or by depends_on', () => {
  const cycle = 'That would make a cycle: net → web → net.';
  expect(typed(property(template, 'net', 'name'), '{get_resource: web}')).toEqual({ refused: cycle });
  expect(textOrRefusal(STACK, waitFor('net', 'web'))).toBe(cycle);
});

test('toggles an item of a list that is still at its default', () => {
  const after = templateOf(textOrRefusal(STACK, toggleItem(property(template, 'run', 'actions'), 'UPDATE')));
  expect(after.resources.get('run').body.properties.actions).toEqual(['CREATE']);
});
