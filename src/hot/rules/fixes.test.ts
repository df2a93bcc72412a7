import { expect, test } from 'vitest';
import { finds, fixes, fixture } from '../../testing/rules';
import { fixAll } from '../lint';

const fixed = (source) => fixAll(fixture(source).text, {}, { unsafe: true }).text;

test.each([
  ['conditions:«\n  # prod: true»'],
  ['resources:\n  a:\n    type: OS::Heat::None\n    properties:«\n      # size: 1»'],
  ['resources:\n  a:\n    type: OS::Heat::None\n    metadata:« # later»'],
  [
    'resources:\n  a: {type: OS::Heat::None}\n  b:\n    type: OS::Heat::None\n    depends_on:\n      - get_resource: a« # first»',
  ],
  [
    'resources:\n  p:\n    type: OS::Neutron::Port\n    properties:\n      network: n\n      replacement_policy: REPLACE_ALWAYS« # on purpose»',
  ],
  [
    'parameters: {a: {type: string}}\nparameter_groups:\n  - parameters: [a]\n  - parameters:\n      - a« # again»',
  ],
])('a fix is held back only by the comment that it would lose: %j', (source) => {
  const [bare, commented] = [source.replace(/«[^»]*»/, ''), source.replace(/[«»]/g, '')];
  expect(fixed(bare)).not.toBe(fixture(bare).text);
  expect(fixed(commented)).toBe(fixture(commented).text);
});

test('security groups take their comments to the port', () => {
  fixes(
    'security-groups-with-port',
    `
    resources:
      p:
        type: OS::Neutron::Port
        properties:
          network: n
      s:
        type: OS::Nova::Server
        properties:
          # Agreed with the auditors.
          ‸security_groups: # in order
            - web # public
          networks: [{port: {get_resource: p}}]`,
    `
    resources:
      p:
        type: OS::Neutron::Port
        properties:
          network: n
          # Agreed with the auditors.
          security_groups: # in order
            - web # public
      s:
        type: OS::Nova::Server
        properties:
          networks: [{port: {get_resource: p}}]`,
  );
});

test.each([
  ['{pattern: a}', '2017-09-01'],
  ['{make_url: {host: a}}', '2017-09-01'],
  ['{filter: a}', '2016-10-14'],
  ['{heat_template_version: pike, outputs: {o: {value: {list_concat: [[a]]}}}}', '2016-10-14'],
])('raising the version turns no data into a call: beside %s it ends as %s', (other, version) => {
  const source = `heat_template_version: 2016-10-14\noutputs: {a: {value: {list_concat: [[a]]}}, b: {value: ${other}}}`;
  expect(fixed(source).split('\n')[0]).toBe(`heat_template_version: ${version}`);
});

test.each([
  ["equals: [{get_param: flag}, 'yes']", true],
  ["equals: [{get_param: flag}, 'True']", false],
  ["contains: [{get_param: flag}, ['True', 'on']]", false],
])('a default is not quoted under a condition that relies on its reading: %s', (condition, isFixed) => {
  const source = `parameters: {flag: {type: string, default: ‸yes}}\nconditions: {c: {${condition}}}`;
  expect(finds('retyped-scalar', source)[0].fix !== undefined).toBe(isFixed);
});

test('the item of a list that is not allowed is marked and corrected', () => {
  const group = (policy) =>
    `resources: {g: {type: OS::Nova::ServerGroup, properties: {policies: [${policy}]}}}`;
  fixes('property-value', group('‸antiaffinity'), group('anti-affinity'));
});
