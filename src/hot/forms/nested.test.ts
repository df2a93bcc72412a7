import { expect, test } from 'vitest';
import { STACK, templateOf } from '../../testing/forms';
import { Stack } from '../stack';
import { attributesOf, childField, controlFor, nestedIn, propertiesField, shownKeys } from '.';

const CHILD = `heat_template_version: 2018-08-31
parameters:
  tier: {type: string, default: small, constraints: [{allowed_values: [small, big]}]}
  password: {type: string, hidden: true, default: hunter2}
  count: {type: number, description: How many}
outputs:
  url: {value: x, description: Where it answers}
`;

const template = templateOf(STACK);
const resource = template.resources.get('child');
const nested = nestedIn(
  Stack.root(template, { readFile: (path) => (path === 'child.yaml' ? CHILD : undefined) }),
);

test('makes a form of a nested template’s parameters', () => {
  const form = propertiesField(template, resource, nested);
  expect(shownKeys(form.schema, resource.body.properties)).toEqual(['count', 'quoted']);
  expect(childField(form, 'count').schema).toMatchObject({ type: 'number', about: 'How many' });
  expect(childField(form, 'quoted').stray).toBe(true);
  expect(childField(form, 'password').schema.default).toBeUndefined();
  expect(controlFor(template, childField(form, 'tier'), undefined)).toBe('choice');
});

test('offers its outputs as attributes, or without its file, those that are already used', () => {
  expect(attributesOf(template, resource, nested)).toEqual([{ name: 'url', about: 'Where it answers' }]);
  expect(attributesOf(template, resource)).toEqual([{ name: 'address' }]);
});
