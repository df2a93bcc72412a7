import { expect, test } from 'vitest';
import { property, STACK, templateOf } from '../../testing/forms';
import { childField, outputField, parameterField, sourcesFor } from '.';

const template = templateOf(STACK);

function offered(field) {
  const { parameters, resources, attributes } = sourcesFor(template, field);
  return {
    parameters,
    resources: resources.map(({ name }) => name),
    attributes: attributes.map(({ resource, name }) => `${resource.name}.${name}`),
  };
}
const forProperty = (...place) => offered(property(template, ...place));

test('offers what could be a network where one is wanted, under an old name too', () => {
  const networks = {
    parameters: ['any_net', 'label', 'secret'],
    resources: ['net', 'child'],
    attributes: ['child.address'],
  };
  expect(forProperty('web', 'networks', 0, 'network')).toEqual(networks);
  expect(forProperty('subnet', 'network_id')).toEqual(networks);
});

test('knows by role what the schema does not say', () => {
  expect(forProperty('run', 'server').resources).toEqual(['web', 'child']);
  expect(forProperty('web', 'user_data').resources).toEqual(['setup', 'child']);
});

test('offers parameters by type, and none whose default would be refused', () => {
  expect(forProperty('disk', 'size').parameters).toEqual(['gigabytes']);
  expect(forProperty('web', 'config_drive').parameters).toEqual(['flag']);
  expect(forProperty('web', 'tags').parameters).toEqual(['names']);
  expect(forProperty('web', 'metadata').parameters).toEqual(['extra']);
});

test('offers attributes by type', () => {
  const { attributes } = forProperty('web', 'tags');
  expect(attributes).toContain('subnet.dns_nameservers');
  expect(attributes).not.toContain('subnet.show');
});

test('offers nothing that would close a cycle', () => {
  expect(forProperty('net', 'name').resources).toEqual(['disk', 'setup', 'doors', 'child']);
});

test('offers a config’s outputs as attributes of its deployment', () => {
  expect(offered(childField(outputField(template, 'address'), 'value')).attributes).toContain('run.token');
});

test('offers nothing where Heat runs no function', () => {
  expect(offered(childField(parameterField(template, 'label'), 'default'))).toEqual({
    parameters: [],
    resources: [],
    attributes: [],
  });
});
