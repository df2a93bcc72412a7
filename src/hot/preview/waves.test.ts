import { describe, expect, test } from 'vitest';
import { corpus, hasShared } from '../../testing/shared';
import { Stack } from '../evaluate';
import { read } from '../model';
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

describe.skipIf(!hasShared)('on the corpus', () => {
  test('every wait that real Heat has goes to an earlier wave', () => {
    const judged = corpus().filter(({ valid, implicit, environments }) => valid && implicit && !environments);
    const late = judged.flatMap(({ path, text, generated, dependencies, implicit }) => {
      const { waves } = creationOrder(Stack.root(read(text).template, { parameters: generated }));
      const waveOf = (name) => waves.findIndex((wave) => wave.includes(name));
      return [...dependencies, ...implicit]
        .filter(([from, to]) => waveOf(from) <= waveOf(to))
        .map((edge) => `${path}: ${edge}`);
    });
    expect(judged.length).toBeGreaterThan(300);
    expect(late).toEqual([]);
  });
});
