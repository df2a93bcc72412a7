import { expect, test } from 'vitest';
import { property, STACK, templateOf } from '../../testing/forms';
import {
  addableKeys,
  childField,
  hintFor,
  nameWarning,
  parameterField,
  settingsField,
  shownKeys,
  updateEffect,
} from '.';

const template = templateOf(STACK);
const rows = (resource) =>
  shownKeys(property(template, resource).schema, template.resources.get(resource).body.properties);
const addable = (resource) => addableKeys(property(template, resource).schema, rows(resource));

test('shows required properties first, set or not, and then the others as written', () => {
  expect(rows('web')).toEqual(['flavor', 'image', 'networks']);
  expect(shownKeys(property(template, 'web').schema, undefined)).toEqual(['flavor']);
});

test('lets an old name stand for the new one, and offers neither again', () => {
  expect(rows('subnet')).toEqual(['network_id', 'cidr']);
  expect(addable('subnet')).toContain('gateway_ip');
  expect(addable('subnet').filter((key) => key.startsWith('network'))).toEqual([]);
  expect(nameWarning(property(template, 'subnet', 'network_id'))).toBe('now network');
});

test('calls a property unknown only where the type is known', () => {
  expect(nameWarning(property(template, 'web', 'constructor'))).toBe('unknown');
  expect(nameWarning(property(template, 'child', 'quoted'))).toBeUndefined();
});

test('lists the inputs that a deployment’s config declares, and takes others', () => {
  expect(rows('run')).toContain('input_values');
  expect(shownKeys(property(template, 'run', 'input_values').schema, { more: 1 })).toEqual(['port', 'more']);
  expect(property(template, 'run', 'input_values', 'port').schema).toMatchObject({
    type: 'number',
    default: 80,
  });
  expect(property(template, 'run', 'input_values', 'more').stray).toBe(false);
});

test('offers the constraints of a parameter’s type, one kind to an entry', () => {
  const entry = (name) => ['constraints', 0].reduce(childField, parameterField(template, name)).schema;
  expect(addableKeys(entry('none'), [])).toEqual([
    'allowed_values',
    'range',
    'modulo',
    'custom_constraint',
    'description',
  ]);
  expect(addableKeys(entry('extra'), [])).toEqual(['length', 'description']);
  expect(addableKeys(entry('label'), ['length'])).toEqual(['description']);
});

test('offers the settings that the version and the type have', () => {
  const settings = (of, name) => settingsField(of, of.resources.get(name)).schema.fields;
  expect(settings(template, 'disk').deletion_policy.allowed).toContain('Snapshot');
  expect(settings(template, 'net').deletion_policy.allowed).not.toContain('Snapshot');
  expect(settings(template, 'net')).toHaveProperty('condition');
  expect(settings(templateOf(STACK.replace('2018-08-31', '2016-04-08')), 'net')).not.toHaveProperty(
    'condition',
  );
});

test('marks what replaces a resource, also by way of an update policy', () => {
  const effect = (of, ...place) => updateEffect(of, property(of, ...place));
  expect(effect(template, 'subnet', 'cidr')).toBe('replaces');
  expect(effect(template, 'web', 'flavor')).toBeUndefined();
  expect(effect(template, 'web', 'user_data')).toBe('replaces');
  const replacing = templateOf(STACK.replace('image: debian', 'flavor_update_policy: REPLACE'));
  expect(effect(replacing, 'web', 'flavor')).toBe('replaces');
});

test('gives a field its facts and its place in the reference', () => {
  const { facts, url } = hintFor(template, property(template, 'disk', 'size'));
  expect(facts).toEqual(['integer', 'at least 1']);
  expect(url).toMatch(/#OS::Cinder::Volume-prop-size$/);
});
