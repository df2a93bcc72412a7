import { expect, test } from 'vitest';
import { finds, fixes } from '../../../testing/rules';

const cloud = {
  name: 'lab',
  types: ['OS::Nova::Server', 'OS::Heat::ResourceGroup'],
  lists: {
    'nova.flavor': { noun: 'flavor', items: [{ id: 'f-1', name: 'm1.small' }] },
    'neutron.network': { noun: 'network', items: [{ id: 'n-1', name: 'private' }] },
  },
};
const server = (properties) => `
  parameters:
    asked: {type: string}
    secret: {type: string, hidden: true, default: hush}
  resources:
    web: {type: OS::Nova::Server, properties: {${properties}}}`;

test('corrects a misspelt name', () => {
  fixes('not-in-cloud', server('flavor: ‸m1.smal'), server('flavor: m1.small'), { cloud });
});

test('looks into lists, and takes an ID for a name', () => {
  const networks = 'flavor: f-1, networks: [{network: private}, {network: ‸dmz}]';
  const [{ message }] = finds('not-in-cloud', server(networks), { cloud });
  expect(message).toBe('lab has no network dmz. Create it, or choose another.');
});

test('says nothing of an unknown value, of a kind that was not listed, or without a cloud', () => {
  finds('not-in-cloud', server('flavor: {get_param: asked}, image: any'), { cloud });
  finds('not-in-cloud', server('flavor: absent'));
});

test('does not quote what a parameter gives', () => {
  const [{ message, fix }] = finds('not-in-cloud', server('flavor: ‸{get_param: secret}'), { cloud });
  expect(message).not.toContain('hush');
  expect(fix).toBeUndefined();
});

test('marks a type that Heat lacks, unless its resource is off or the types are not known', () => {
  const source = `
    resources:
      disk: {type: ‸OS::Cinder::Volume}
      spare: {type: OS::Cinder::Volume, condition: false}`;
  finds('not-in-cloud', source, { cloud });
  finds('not-in-cloud', source.replace('‸', ''), { cloud: { ...cloud, types: undefined } });
});

test('knows zones and security groups, on which Heat has no constraint, unless they were refused', () => {
  const lists = {
    'nova.availability_zone': { noun: 'zone', items: [] },
    'neutron.security_group': { noun: 'security group', items: [], gap: 'Forbidden.' },
  };
  const options = { cloud: { ...cloud, lists } };
  finds('not-in-cloud', server('availability_zone: ‸east, security_groups: [web]'), options);
  finds('not-in-cloud', server('availability_zone: "nova:host-1"'), options);
});
