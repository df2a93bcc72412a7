/** A report may end up in a stranger's pull request. */
import { expect, test } from 'vitest';
import { HEADER } from '../../testing/stacks';
import { read } from '../model';
import { Stack } from '../stack';
import { countOf, impactOf } from '.';

const OUTSIDE = {
  '/etc/token': 'SECRET1',
  '/etc/other.yaml': `${HEADER}parameters: {size: {type: number, default: 8}, SECRET2: {type: string}}
resources:
  SECRET3: {type: OS::Heat::RandomString, properties: {length: {get_param: size}, salt: {get_file: SECRET4}}}
  SECRET5: {type: SECRET6::Thing, properties: {SECRET7: {get_param: SECRET2}, SECRET8: {get_param: size}}}
outputs: {id: {value: {get_resource: SECRET3}}, text: {value: SECRET9}}`,
};
const FILES = {
  ...OUTSIDE,
  'echo.yaml': `${HEADER}parameters: {given: {type: string}}
resources: {key: {type: OS::Heat::RandomString, properties: {salt: {get_param: given}}}}
outputs: {back: {value: {get_param: given}}}`,
};

function impact(...sides) {
  const launch = { readFile: (path) => FILES[path], isOutside: (path) => path.startsWith('/') };
  const [before, after] = sides.map((resources) => {
    const text = `${HEADER}parameters:
  pin: {type: string, hidden: true, default: SECRET0}
  map: {type: json, hidden: true, default: {SECRETKEY: SECRETVALUE}}
resources: {${resources}}`;
    return Stack.root(read(text).template, launch);
  });
  return impactOf(before, after);
}

const salted = (salt) => `key: {type: OS::Heat::RandomString, properties: {salt: ${salt}}}`;
const echo = (given) => `inner: {type: echo.yaml, properties: {given: ${given}}}`;
const other = (size) => `inner: {type: /etc/other.yaml, properties: {size: ${size}}}`;
const TOKEN = '{get_file: /etc/token}';
const PART = '{str_split: [E, {get_param: pin}, 1]}';
const value = `it: {type: OS::Heat::Value, properties: {value: ${PART}}}`;

test.each([
  ['an outside file that is read now', salted('a'), salted(TOKEN)],
  ['an outside file that was read before', salted(TOKEN), salted('a')],
  ['an outside file that is passed down', echo('a'), echo(TOKEN)],
  ['a short part of a hidden value that is passed down', echo('a'), echo(PART)],
  [
    'one that comes back as an output',
    `${echo(PART)}, ${salted('a')}`,
    `${echo(PART)}, ${salted('{get_attr: [inner, back]}')}`,
  ],
  [
    'one that comes back from a Value',
    `${value}, ${salted('a')}`,
    `${value}, ${salted('{get_attr: [it, value]}')}`,
  ],
  ['an outside template that is added', '', other(8)],
  ['an outside template that is deleted', other(8), ''],
  [
    'what changes in an outside template',
    `${other(8)}, ${salted('{get_attr: [inner, id]}')}`,
    `${other(9)}, ${salted('{get_attr: [inner, id]}')}`,
  ],
  [
    'an output of an outside template',
    `${other(8)}, ${salted('a')}`,
    `${other(8)}, ${salted('{get_attr: [inner, text]}')}`,
  ],
  ['a member’s type', '', `g: {type: OS::Heat::ResourceGroup, properties: {resource_def: {type: ${TOKEN}}}}`],
  [
    'the keys of a hidden map',
    'g: {type: OS::Heat::SoftwareDeploymentGroup, properties: {servers: {get_param: map}}}',
    'g: {type: OS::Heat::SoftwareDeploymentGroup, properties: {servers: {a: b}}}',
  ],
  [
    'a database’s name',
    `db: {type: OS::Trove::Instance, properties: {databases: [{name: ${TOKEN}}]}}`,
    'db: {type: OS::Trove::Instance}',
  ],
])('a change is reported without %s', (_, before, after) => {
  const { resources, failures, assumptions } = impact(before, after);
  expect(countOf(resources, ({ change }) => change !== 'unchanged')).toBeGreaterThan(0);
  // `place` only leads the page to a file, and is never printed.
  const printed = JSON.stringify([resources, failures, assumptions], (key, part) =>
    key === 'place' ? undefined : part,
  );
  expect(printed).not.toMatch(/SECRET|\bCR\b/);
});
