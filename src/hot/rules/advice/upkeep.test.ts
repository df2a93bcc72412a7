import { describe, expect, test } from 'vitest';
import { a, stack } from '../../../testing/compose';
import { finds, fixes } from '../../../testing/rules';
import { groupOf, server } from '../../../testing/sample-resources';

const NONE = a('OS::Heat::None');

test('retired-type marks what does nothing any more, unless an environment replaces it', () => {
  const types = [
    '‸OS::Neutron::Pool',
    '‸OS::Neutron::LBaaS::Listener',
    '‸OS::Heat::HARestarter',
    'OS::Heat::None',
    'OS::Nova::FloatingIP',
  ];
  finds('retired-type', stack(Object.fromEntries(types.map((type, index) => [`r${index}`, a(type)]))));
  const files = { 'env.yaml': 'resource_registry: {OS::Neutron::Pool: OS::Octavia::Pool}' };
  finds('retired-type', stack({ pool: a('OS::Neutron::Pool') }), { files, environments: ['env.yaml'] });
});

describe('deprecated-name', () => {
  test.each([
    [a('port', '‸network_id: lan'), a('port', 'network: lan')],
    [groupOf(server('networks: [{‸uuid: lan}]')), groupOf(server('networks: [{network: lan}]'))],
    [a('‸OS::Heat::SoftwareDeployments'), a('OS::Heat::SoftwareDeploymentGroup')],
    [a('‸OS::Quantum::Net'), a('OS::Neutron::Net')],
  ])('renames in %s', (before, after) => {
    fixes('deprecated-name', stack({ r: before }), stack({ r: after }));
  });

  test('has no fix where the successor is another thing', () => {
    const text = stack(
      { ip: a('‸OS::Nova::FloatingIP'), web: server('‸admin_user: me') },
      { outputs: { o: '{value: {get_attr: [web, ‸first_address]}}' } },
    );
    expect(finds('deprecated-name', text).map(({ severity, fix }) => fix ?? severity)).toEqual([
      'hint',
      'hint',
      'hint',
    ]);
  });
});

describe('default-limit', () => {
  const many = (count) =>
    stack(Object.fromEntries(Array.from({ length: count }, (_, index) => [`r${index}`, NONE])));

  test('a template past 1000 resources or 512 kB is refused', () => {
    finds('default-limit', many(1000));
    const found = [
      ...finds('default-limit', many(1001).replace('resources', '‸resources')),
      ...finds('default-limit', `heat_template_version: ‸rocky\ndescription: ${'x'.repeat(524_288)}`),
    ];
    expect(found.map(({ severity }) => severity)).toEqual(['error', 'error']);
  });

  test('members and nested stacks count', () => {
    const group = (count) => stack({ g: a('group', `count: ${count}, resource_def: {type: node.yaml}`) });
    const files = { 'node.yaml': many(8) };
    finds('default-limit', group(111), { files });
    finds('default-limit', group('$size'), { files });
    expect(finds('default-limit', group('‸112'), { files })[0].message).toContain('at least 1009');
  });

  test('files count towards the request', () => {
    const text = 'heat_template_version: ‸rocky\noutputs: {o: {value: {get_file: big}}}';
    finds('default-limit', text, { files: { big: 'x'.repeat(1_048_576) } });
    finds('default-limit', text.replace('‸', ''), { files: { big: 'x'.repeat(1_000_000) } });
  });

  test('user data, metadata and timeouts', () => {
    const sized = (mark, extra) =>
      stack({
        web: server(
          `${mark}user_data: ${'x'.repeat(49_149 + extra)}, metadata: {${mark}note: ${'x'.repeat(255 + extra)}}`,
        ),
        wait: a('OS::Heat::WaitCondition', `handle: h, timeout: ${mark}${3600 + extra}`),
      });
    finds('default-limit', sized('', 0));
    finds('default-limit', sized('‸', 1));
  });
});

test('unused-parameter counts every read, but not a group', () => {
  const source = `
    parameter_groups: [{parameters: [spare]}]
    parameters: {‸spare: {type: string}, flag: {type: boolean}, other: {type: string}}
    conditions: {wanted: {get_param: flag}}
    outputs: {o: {value: {if: [true, a, {get_param: other}]}}}`;
  finds('unused-parameter', source);
  finds('unused-parameter', source.replace('‸', '').replace('other}]', '[{get_param: other}]}]'));
});

test('unused-condition counts uses by other conditions and by if', () => {
  finds(
    'unused-condition',
    `
    conditions: {inner: true, outer: {not: inner}, branch: true, ‸spare: true}
    outputs: {o: {condition: outer, value: {if: [branch, a, b]}}}`,
  );
});

describe('visible-secret', () => {
  test.each(['db_password', 'AdminToken', 'ssh_private_key', 'root-pwd'])('hides %s', (name) => {
    fixes(
      'visible-secret',
      `parameters: {‸${name}: {type: string}}`,
      `parameters: {${name}: {type: string, hidden: true}}`,
    );
  });

  test.each(['password_length', 'key_name', 'public_key', 'bypass', 'token_url', 'enable_password'])(
    'leaves %s',
    (name) => {
      finds('visible-secret', `parameters: {${name}: {type: string}}`);
    },
  );
});
