import { expect, test } from 'vitest';
import { STACK, templateOf } from '../../testing/forms';
import { placeWithin, usedBy, waitsFor } from '.';

const template = templateOf(`${STACK}parameter_groups: [{parameters: [label]}]\n`);
const told = (relations) => relations.map(({ name, paths }) => [name, ...paths.map(placeWithin)].join(' '));

test('says what uses a thing, and where', () => {
  expect(told(usedBy(template, 'resources', 'net'))).toEqual([
    'subnet network_id',
    'web networks[0].network',
  ]);
  expect(told(usedBy(template, 'resources', 'child'))).toEqual(['address value']);
  expect(told(usedBy(template, 'parameters', 'label'))).toEqual(['web flavor']);
});

test('says what a resource waits for, with the waits that Heat adds', () => {
  expect(told(waitsFor(template, template.resources.get('web')))).toEqual([
    'disk depends_on',
    'net networks[0].network',
    'subnet',
  ]);
});
