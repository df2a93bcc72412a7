import { expect, test } from 'vitest';
import { typeSchema } from '../catalog';
import { KINDS, propertyHelp, typeHelp } from '.';

const SERVER = 'OS::Nova::Server';
const ONE_LINE = /^\S.{8,100}\.$/;

const pathsIn = (fields, above = []) =>
  Object.entries(fields ?? {}).flatMap(([name, schema]) => [
    [...above, name],
    ...pathsIn(schema.fields, [...above, name]),
    ...pathsIn(schema.item?.fields, [...above, name, 0]),
  ]);

test.each(KINDS.flatMap(({ types }) => types))(
  '%s and each of its properties has one line of help',
  (type) => {
    const paths = pathsIn(typeSchema(type).properties);
    expect(typeHelp(type)).toMatch(ONE_LINE);
    expect(paths).not.toEqual([]);
    expect(paths.filter((path) => !ONE_LINE.test(propertyHelp(type, path) ?? ''))).toEqual([]);
  },
);

test('list indexes and old names make no difference', () => {
  const help = 'Attaches straight to this network. Heat makes the port.';
  expect(propertyHelp(SERVER, ['networks', 'network'])).toBe(help);
  expect(propertyHelp(SERVER, ['networks', 3, 'uuid'])).toBe(help);
  expect(propertyHelp('OS::Quantum::Port', ['network_id'])).toBe(
    'The network that the port is plugged into.',
  );
});

test.each([
  [undefined, ['name']],
  ['OS::Octavia::L7Policy', ['name']],
  [SERVER, []],
  [SERVER, ['constructor']],
  [SERVER, ['networks.port']],
  [SERVER, ['metadata', 'role']],
])('there is none for %s at %j', (type, path) => {
  expect(propertyHelp(type, path)).toBeUndefined();
});
