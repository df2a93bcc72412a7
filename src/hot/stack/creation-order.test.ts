import { expect, test } from 'vitest';
import { read } from '../model';
import { creationOrder } from './creation-order';
import { Stack } from './stack';

const HEAD = 'heat_template_version: 2021-04-16\nresources:';

function orderOf(resources, files = {}) {
  const readFile = (path) => files[path] && HEAD + files[path];
  const { waves, stuck } = creationOrder(Stack.root(read(HEAD + resources).template, { readFile }));
  const paths = (some) => some.map(({ path }) => path.join('/'));
  return { waves: waves.map(paths), stuck: paths(stuck) };
}

const TWO_STEPS = `
  second: {type: OS::Heat::None, depends_on: first}
  first: {type: OS::Heat::None}`;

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

test('a nested template starts when its needs are met, and what needs it waits for all its contents', () => {
  const { waves } = orderOf(
    `
  base: {type: OS::Heat::None}
  beside: {type: OS::Heat::None, depends_on: base}
  web: {type: OS::Heat::ResourceGroup, depends_on: base, properties: {count: 3, resource_def: {type: node.yaml}}}
  none: {type: OS::Heat::ResourceGroup, properties: {count: 0, resource_def: {type: node.yaml}}}
  absent: {type: absent.yaml}
  last: {type: OS::Heat::None, depends_on: [web, beside]}`,
    { 'node.yaml': TWO_STEPS },
  );
  expect(waves).toEqual([['base', 'none', 'absent'], ['beside', 'web/*/first'], ['web/*/second'], ['last']]);
});

test.each([
  [false, [['chain/0/first'], ['chain/0/second'], ['chain/1']]],
  [true, [['chain/0/first', 'chain/1'], ['chain/0/second']]],
])('the links of a chain with concurrent: %s', (concurrent, waves) => {
  const chain = `
  chain: {type: OS::Heat::ResourceChain, properties: {concurrent: ${concurrent}, resources: [node.yaml, OS::Heat::None]}}`;
  expect(orderOf(chain, { 'node.yaml': TWO_STEPS }).waves).toEqual(waves);
});

test('a cycle in a nested template holds up what waits for that template', () => {
  const order = orderOf(
    `
  child: {type: loop.yaml}
  after: {type: OS::Heat::None, depends_on: child}`,
    {
      'loop.yaml': '\n  a: {type: OS::Heat::None, depends_on: b}\n  b: {type: OS::Heat::None, depends_on: a}',
    },
  );
  expect(order).toEqual({ waves: [], stuck: ['child/a', 'child/b', 'after'] });
});
