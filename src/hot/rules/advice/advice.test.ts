import { describe, expect, test } from 'vitest';
import { add, edited, templateOf } from '../../../testing/compose';
import { readTrap, TRAPS } from '../../../testing/traps';
import { addBlock, connections, edit } from '../../edits';
import { BLOCKS, KINDS } from '../../kinds';
import { lint } from '../../lint';

const problemsIn = (text, launch) => lint(text, launch).filter(({ severity }) => severity !== 'hint');

describe('mistakes that users reported', () => {
  test.each(TRAPS.filter(({ kind }) => kind === 'lint'))(
    '$file is caught on its line, and its twin is clean',
    (trap) => {
      const found = problemsIn(readTrap(`${trap.file}`));
      expect(found.map(({ severity }) => severity)).toEqual([trap.severity]);
      expect(trap.lines).toContain(found[0].line);
      expect(problemsIn(readTrap(`${trap.fixed}`))).toEqual([]);
    },
  );
});

describe('what `template validate` lets pass', () => {
  const volume = (properties) => `{type: OS::Cinder::Volume, properties: {${properties}}}`;
  const port = (properties) => `{type: OS::Neutron::Port, properties: {network: lan, ${properties}}}`;
  const files = {
    'misspelt.yaml': `heat_template_version: rocky\nresources: {disk: ${volume('size: 1, speed: fast')}}`,
    'too-small.yaml': `heat_template_version: rocky\nresources: {disk: ${volume('size: 0')}}`,
  };
  const rulesIn = (resource, more = '') => {
    const text = `heat_template_version: 2015-10-15\nresources:\n  subject: ${resource}\n${more}`;
    // Conditions need a later version.
    const versioned = more.includes('conditions') ? text.replace('2015-10-15', 'rocky') : text;
    return problemsIn(versioned, { path: 'stack.yaml', readFile: (path) => files[path] }).map(
      ({ rule }) => rule,
    );
  };
  const NEVER = 'conditions: {never: false}';
  const MERGED = '{map_merge: [{a: b}, {c: d}]}';

  test.each([
    ['a required property left out', 'missing-property', '{type: OS::Nova::KeyPair}'],
    [
      'security groups beside a port',
      'security-groups-with-port',
      '{type: OS::Nova::Server, properties: {image: debian, flavor: small, networks: [{port: nic}], security_groups: [web]}}',
    ],
    ['an unknown inner property', 'unknown-property', port('fixed_ips: [{adress: 10.0.0.4}]')],
    ['a map for a list', 'property-type', port('fixed_ips: {subnet: lan}')],
    ['a value out of range', 'property-value', volume('size: 0')],
    ['an undeclared parameter in a property', 'unknown-name', volume('size: {get_param: gigabytes}')],
    ['an unknown property in a nested template', 'nested-template', '{type: misspelt.yaml}'],
    [
      'an unknown property in a group’s member',
      'unknown-property',
      `{type: OS::Heat::ResourceGroup, properties: {resource_def: ${volume('size: 1, speed: fast')}}}`,
    ],
    ['too new a function in place of text', 'property-type', volume(`size: 1, name: ${MERGED}`)],
    ['too new a function in place of a map', 'unrecognised-function', volume(`size: 1, metadata: ${MERGED}`)],
    [
      'an undeclared parameter in an output',
      'unknown-name',
      volume('size: 1'),
      'outputs: {zone: {value: {get_param: zone}}}',
    ],
    [
      'an undeclared parameter in metadata',
      'unknown-name',
      '{type: OS::Heat::None, metadata: {zone: {get_param: zone}}}',
    ],
    [
      'an unknown resource in an output',
      'unknown-name',
      volume('size: 1'),
      'outputs: {id: {value: {get_resource: gone}}}',
    ],
    ['a value out of range in a nested template', 'nested-template', '{type: too-small.yaml}'],
    [
      'a bad value beside a reference',
      'property-value',
      port('fixed_ips: [{subnet: {get_resource: range}}, {ip_address: ten}]'),
      '  range: {type: OS::Neutron::Subnet, properties: {network: lan, cidr: 10.0.0.0/24}}',
    ],
    [
      'an unknown property in a disabled resource',
      'unknown-property',
      '{type: OS::Cinder::Volume, condition: never, properties: {size: 1, speed: fast}}',
      NEVER,
    ],
    [
      'a bad reference in a branch not taken',
      'unknown-name',
      volume('size: 1, name: {if: [never, {get_resource: gone}, data]}'),
      NEVER,
    ],
    ['a name used twice', 'duplicate-key', volume('size: 1'), `  subject: ${volume('size: 2')}`],
  ])('%s is caught by %s', (_, rule, resource, more = undefined) => {
    expect(rulesIn(resource, more)).toContain(rule);
  });

  test('the same resources without a mistake are clean', () => {
    expect(rulesIn(volume('size: 1'), `  nic: ${port('fixed_ips: [{ip_address: 10.0.0.4}]')}`)).toEqual([]);
  });
});

describe('what Hotplate writes gets no warning', () => {
  test('each block, and all of them together', () => {
    for (const blocks of [...BLOCKS.map((block) => [block]), BLOCKS])
      expect(problemsIn(edited('', ...blocks.map(addBlock)))).toEqual([]);
  });

  test('each wire between two new resources', () => {
    const roles = KINDS.filter(({ types }) => types.length > 0).map(({ role }) => role);
    const found = roles.flatMap((first, index) =>
      roles.slice(index).flatMap((second) => {
        const one = edit('', add(first));
        const two = edit(one.text, add(second));
        const ends = [one, two].map(({ added }) => ({ resource: added[0] }));
        const { plans } = connections(templateOf(two.text), ...ends);
        return plans
          .filter(({ onlyOrders }) => !onlyOrders)
          .flatMap(({ label, intent }) =>
            problemsIn(edited(two.text, intent)).map(
              ({ message }) => `${first}, ${second}: ${label}: ${message}`,
            ),
          );
      }),
    );
    expect(found).toEqual([]);
  });
});
