import { expect, test } from 'vitest';
import { analyse } from '../analyse';
import { hasCopies } from '.';

const graphOf = (resources, foldsCopies = true) =>
  analyse(`heat_template_version: rocky\nresources:\n  ${resources.join('\n  ')}\n`, { foldsCopies }).graph;
const none = (name, needs = '') => `${name}: {type: OS::Heat::None, depends_on: [${needs}]}`;
const faces = ({ nodes }) => nodes.map(({ name, chips }) => [name, ...chips.map(({ text }) => text)]);

test('stacks copies on the lowest index, and joins their wires', () => {
  const graph = graphOf([10, 0, 3].flatMap((n) => [none(`web${n}`, `web${n}Key`), none(`web${n}Key`)]));
  expect(faces(graph)).toEqual([
    ['web0', '0, 3, 10'],
    ['web0Key', '0, 3, 10'],
  ]);
  expect(graph.edges).toMatchObject([{ from: 'resource:web0', to: 'resource:web0Key' }]);
  expect(graph.edges[0].copies).toHaveLength(2);
});

test('finds the number that differs', () => {
  expect(faces(graphOf([none('k8s_1'), none('k8s_2')]))).toEqual([['k8s_1', '1, 2']]);
});

test('lists only the facts that all copies share', () => {
  const server = (name, flavor) =>
    `${name}: {type: OS::Nova::Server, properties: {image: debian, flavor: ${flavor}}}`;
  expect(faces(graphOf([server('a1', 'small'), server('a2', 'large')]))).toEqual([['a1', '1, 2', 'debian']]);
});

test('other types, other names and networks are no copies', () => {
  const networks = ['n0: {type: OS::Neutron::Net}', 'n1: {type: OS::Neutron::Net}'];
  const resources = [none('a0'), 'a1: {type: OS::Heat::Value}', none('b1'), ...networks];
  expect(hasCopies(graphOf(resources, false))).toBe(false);
  expect(hasCopies(graphOf([...resources, none('b2')], false))).toBe(true);
});
