import { describe, expect, test } from 'vitest';
import { a, add, edited, propertiesOf, stack, templateOf, wire } from '../../testing/compose';
import { LAN, server } from '../../testing/sample-resources';
import { typeFor } from '../kinds';
import { addConnected, addResource, edit } from '.';

const parametersOf = (text) => [...templateOf(text).parameters.keys()];
const drop = (role, resource) => addConnected(typeFor(role), { resource });

test('names are unique, also against parameters', () => {
  const text = stack({ server: server() }, { parameters: { server_2: '{type: string}' } });
  expect(edit(text, add('server'))).toMatchObject({ label: 'Adds server_3', added: ['server_3'] });
});

describe('a new subnet', () => {
  test.each([
    ['is the first free one', LAN, {}, '10.0.2.0/24'],
    ['avoids a wide subnet', { wide: a('subnet', 'cidr: 10.0.0.0/20') }, {}, '10.0.16.0/24'],
    [
      'avoids a subnet from a parameter',
      { wide: a('subnet', 'cidr: $range') },
      { range: '{type: string, default: 10.0.0.0/8}' },
      '192.168.1.0/24',
    ],
    [
      'avoids an address in use',
      { nic: a('port', 'fixed_ips: [{ip_address: 10.0.1.7}]') },
      {},
      '10.0.2.0/24',
    ],
    [
      'ignores a wide filter',
      { rule: a('security-rule', 'remote_ip_prefix: 10.0.0.0/8') },
      {},
      '10.0.1.0/24',
    ],
  ])('%s', (_, resources, parameters, cidr) => {
    expect(propertiesOf(edited(stack(resources, { parameters }), add('network')), 'subnet').cidr).toBe(cidr);
  });
});

describe('parameters', () => {
  test('are shared by the resources that need them', () => {
    expect(
      parametersOf(edited('', add('server'), add('server'), add('group'), add('router'), add('floating-ip'))),
    ).toEqual(['image', 'flavor', 'network_id', 'public_net']);
  });

  test('that the template has under a usual name are used', () => {
    const parameters = { image_id: '{type: string}', InstanceType: '{type: string}' };
    const text = edited(stack(LAN, { parameters }), add('server'));
    expect(propertiesOf(text, 'server')).toEqual({
      image: { get_param: 'image_id' },
      flavor: { get_param: 'InstanceType' },
      networks: [{ network: { get_param: 'network_id' } }],
    });
  });

  test('step aside, once, for a resource of the same name', () => {
    expect(
      parametersOf(edited(stack({ image: a('OS::Glance::WebImage') }), add('server'), add('server'))),
    ).toEqual(['image_2', 'flavor', 'network_id']);
  });

  test('are not needed for an external network that the template names', () => {
    const text = edited(
      stack({ edge: a('router', 'external_gateway_info: {network: wan}') }),
      add('floating-ip'),
    );
    expect([propertiesOf(text, 'floating_ip'), parametersOf(text)]).toEqual([
      { floating_network: 'wan' },
      [],
    ]);
  });

  test('go when a wire replaces them', () => {
    const text = edited('', add('network'), add('port'));
    expect([parametersOf(text), parametersOf(edited(text, wire('port', 'network')))]).toEqual([
      ['network_id'],
      [],
    ]);
  });

  test('have the type of the property that requires them', () => {
    expect(templateOf(edited('', addResource('OS::Heat::WaitCondition'))).data.parameters).toMatchObject({
      wait_condition_handle: { type: 'string' },
      wait_condition_timeout: { type: 'number' },
    });
  });
});

describe('a drop on a card', () => {
  test.each([
    ['volume', ['web_volume', 'web_volume_attachment']],
    ['port', ['web_port']],
    ['network', ['network', 'subnet', 'web_port']],
  ])('adds a %s and wires it', (role, added) => {
    expect(edit(stack({ web: server() }), drop(role, 'web')).added).toEqual(added);
  });

  test('adds nothing where it cannot be wired', () => {
    expect(edit(stack(LAN), drop('volume', 'lan'))).toMatchObject({
      ok: false,
      reason: 'These two have nothing to do with each other.',
    });
    expect(edit(stack(LAN), drop('floating-ip', 'lan')).reason).toMatch(/^lan is a private network/);
  });
});
