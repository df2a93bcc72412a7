import { expect, test } from 'vitest';
import { fixture } from '../../testing/rules';
import { impactOf, withContents } from '../impact';
import { fixAll, lint } from '../lint';
import { read } from '../model';
import { Stack } from '../stack';

function changedBy(before, after, launch = {}) {
  const [old, fixed] = [before, after].map((text) => Stack.root(read(text).template, launch));
  return withContents(impactOf(old, fixed).resources)
    .filter(({ change }) => change !== 'unchanged')
    .map(({ resourcePath, change }) => `${resourcePath.join('/')} ${change}`);
}

test('fixes that replace servers are applied only on request', () => {
  const { text } = fixture(`
    parameters:
      rel: {type: string, default: 1.20}
    resources:
      db:
        type: OS::Nova::Server
        properties: {flavor: f, image: i, networks: [{network: lan}], user_data: '#cloud-config'}
      app:
        type: OS::Nova::Server
        properties: {flavor: f, image: i, networks: [{network: lan}], user_data_format: RAW, user_data: {get_param: rel}}`);
  expect(fixAll(text).text).toBe(text);
  expect(changedBy(text, fixAll(text, {}, { unsafe: true }).text)).toEqual(['db replaced', 'app replaced']);
});

const resource = (body) => `resources: {a: {type: OS::Heat::None}, r: {${body}}}`;

test.each([
  ['none', 'conditions:'],
  ['none', resource('type: OS::Heat::None, metadata: ')],
  ['none', resource('type: OS::Heat::None, depends_on: [{get_resource: a}]')],
  ['none', resource('type: OS::Neutron::Port, properties: {network_id: n}')],
  ['none', resource('type: OS::Neutron::Net, properties: {name: 1.20}')],
  ['none', resource('type: OS::Neutron::Net, properties: {tags: web}')],
  ['none', resource('type: OS::Heat::Value, properties: {value: {Ref: a}}')],
  ['guess', resource('type: OS::Heat::Value, properties: {value: {Ref: other}}')],
  [
    'changes-stack',
    resource(
      'type: OS::Heat::ResourceGroup, properties: {resource_def: {type: OS::Neutron::Port, properties: {network_id: n}}}',
    ),
  ],
  ['guess', resource('type: OS::Heat::None, deletion_policy: ')],
  ['guess', resource('type: OS::Heat::RandomString, properties: {lenght: 8}')],
  ['guess', resource('type: OS::Heat::Value, properties: {value: {get_param: a}}')],
  [
    'changes-stack',
    resource('type: OS::Neutron::Port, properties: {network: n, replacement_policy: REPLACE_ALWAYS}'),
  ],
  [
    'changes-stack',
    resource('type: OS::Neutron::SecurityGroup, properties: {rules: [{remote_group_id: g}]}'),
  ],
])('the risk is %s for the fix of %s', (risk, source) => {
  const [first] = lint(fixture(source).text).flatMap(({ fix }) => fix ?? []);
  expect(first.risk).toBe(risk);
});

test.each([
  ['NeutronPublicInterface', 'NeutronPublicInterfaceIP', false],
  ['server_ip', 'server_id', false],
  ['net_a', 'net_b', false],
  ['NeutronPublicInterfaec', 'NeutronPublicInterface', true],
  ['serverid', 'server_id', true],
])('%s is corrected to %s: %s', (written, declared, isFixed) => {
  const { text } = fixture(
    `parameters: {${declared}: {type: string}}\noutputs: {o: {value: {get_param: ${written}}}}`,
  );
  expect(fixAll(text, {}, { unsafe: true }).text !== text).toBe(isFixed);
});
