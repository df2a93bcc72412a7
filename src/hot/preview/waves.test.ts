import { expect, test } from 'vitest';
import { read } from '../model';
import { Stack } from '../stack';
import { creationOrder } from './waves';

const orderOf = (resources) =>
  creationOrder(Stack.root(read(`heat_template_version: 2021-04-16\nresources:${resources}`).template));

test('a resource comes after all that it needs, by name or by Heat’s own rules', () => {
  const { waves } = orderOf(`
  web: {type: OS::Nova::Server, properties: {networks: [{port: {get_resource: nic}}]}}
  nic: {type: OS::Neutron::Port, properties: {network: {get_resource: lan}}}
  range: {type: OS::Neutron::Subnet, properties: {network: {get_resource: lan}}}
  lan: {type: OS::Neutron::Net}
  disk: {type: OS::Cinder::Volume}
  never: {type: OS::Cinder::Volume, condition: false}`);
  expect(waves).toEqual([['lan', 'disk'], ['range'], ['nic'], ['web']]);
});

test('what is in a cycle, or waits for one, is stuck', () => {
  const order = orderOf(`
  a: {type: OS::Heat::None, depends_on: b}
  b: {type: OS::Heat::None, depends_on: a}
  c: {type: OS::Heat::None, depends_on: [a, d]}
  d: {type: OS::Heat::None}`);
  expect(order).toEqual({ waves: [['d']], stuck: ['a', 'b', 'c'] });
});
