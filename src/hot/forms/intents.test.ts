import { describe, expect, test } from 'vitest';
import { a, end, propertiesOf, ref, stack, templateOf, wire, wireId } from '../../testing/compose';
import { DMZ, LAN, ROUTED, SCRIPT, server } from '../../testing/sample-resources';
import { edit, reconnections } from '../edits';
import { setField } from './intents';

const PARAMETERS = {
  parameters: {
    secret: '{type: string, hidden: true, default: 10.0.1.7}',
    ips: '{type: json}',
    same: '{type: string, default: old}',
  },
};
const port = (properties) => ({ ...LAN, ...DMZ, nic: a('port', properties) });
const inForm = (owner, steps, value) =>
  setField({ path: ['resources', owner, 'properties', ...steps] }, value);
const byMovedEnd = (text, owner, from, to) =>
  reconnections(templateOf(text), wireId(text, owner, from), end(owner), end(to)).plans[0].intent;

describe('a drawn wire, a moved end and the form do the same, and say it', () => {
  /** Each: the resources, the wire's owner, old end and new end, the form's field, what changes, and the label's end. */
  test.each(
    Object.entries({
      'an address of the old network goes': [
        port('network: <lan>, fixed_ips: [{ip_address: 10.0.1.50}]'),
        ['nic', 'lan', 'dmz'],
        ['network'],
        { nic: a('port', 'network: <dmz>') },
        ', and drops its old fixed_ips (10.0.1.50)',
      ],
      'so does one in a subnet of it': [
        port('network_id: <lan>, fixed_ips: [{subnet_id: <lan_subnet>, ip_address: 10.0.1.60}], name: n'),
        ['nic', 'lan', 'dmz'],
        ['network_id'],
        { nic: a('port', 'network_id: <dmz>, name: n') },
        ', and drops its old fixed_ips (10.0.1.60 in lan_subnet)',
      ],
      'an address of the new network stays, and a hidden one is not spelt out': [
        port('network: <lan>, fixed_ips: [{ip_address: $secret}, {ip_address: 10.0.2.9}]'),
        ['nic', 'lan', 'dmz'],
        ['network'],
        { nic: a('port', 'network: <dmz>, fixed_ips: [{ip_address: 10.0.2.9}]') },
        ', and drops its old fixed_ips ($secret)',
      ],
      'a floating IP lets go of the address that its port loses': [
        {
          ...ROUTED,
          ...port('network: <lan>, fixed_ips: [{ip_address: 10.0.1.5}]'),
          edge_dmz: a('router-interface', 'router: <edge>, subnet: <dmz_subnet>'),
          ip: a(
            'floating-ip',
            'pool: public, port_id: <nic>, fixed_ip_address: 10.0.1.5',
            'depends_on: edge_lan',
          ),
        },
        ['nic', 'lan', 'dmz'],
        ['network'],
        {
          nic: a('port', 'network: <dmz>'),
          ip: a('floating-ip', 'pool: public, port_id: <nic>', 'depends_on: edge_dmz'),
        },
        ', and drops its old fixed_ips (10.0.1.5), and drops fixed_ip_address (10.0.1.5) from ip, and updates the depends_on of ip',
      ],
      'a subnet takes along the ports with an address in it': [
        port('network: <lan>, fixed_ips: [{ip_address: 10.0.1.5}]'),
        ['lan_subnet', undefined, 'dmz'],
        ['network'],
        {
          lan_subnet: a('subnet', 'network: <dmz>, cidr: 10.0.1.0/24'),
          nic: a('port', 'network: <dmz>, fixed_ips: [{ip_address: 10.0.1.5}]'),
        },
        ', and moves nic with it',
      ],
      'a load balancer loses its address': [
        {
          ...LAN,
          ...DMZ,
          lb: a('OS::Octavia::LoadBalancer', 'vip_subnet: <lan_subnet>, vip_address: 10.0.1.4'),
        },
        ['lb', 'lan', 'dmz_subnet'],
        ['vip_subnet'],
        { lb: a('OS::Octavia::LoadBalancer', 'vip_subnet: <dmz_subnet>') },
        ', and drops its old vip_address (10.0.1.4)',
      ],
      'a deployment prepares its new server': [
        {
          web: server(),
          db: server(),
          ...SCRIPT,
          install: a('deployment', 'server: <web>, config: <script>'),
        },
        ['install', 'web', 'db'],
        ['server'],
        {
          db: server('user_data_format: SOFTWARE_CONFIG'),
          install: a('deployment', 'server: <db>, config: <script>'),
        },
        ', and sets user_data_format',
      ],
    }),
  )('%s', (_, [resources, [owner, from, to], field, changed, words]) => {
    const text = stack(resources, PARAMETERS);
    // A subnet is drawn on its network, so no wire between the two can be moved.
    const moves = from === undefined ? [] : [byMovedEnd(text, owner, from, to)];
    for (const intent of [wire(owner, to), inForm(owner, field, ref(to)), ...moves]) {
      const result = edit(text, intent);
      expect(result.text).toBe(stack({ ...resources, ...changed }, PARAMETERS));
      expect(result.label.slice(result.label.indexOf(', and'))).toBe(words);
      expect(result.hasSideEffects).toBe(true);
    }
  });

  test('a port follows its subnet to another network', () => {
    const text = stack(port('network: <lan>, fixed_ips: [{subnet_id: <lan_subnet>, ip_address: 10.0.1.60}]'));
    for (const intent of [
      wire('nic', 'dmz_subnet'),
      inForm('nic', ['fixed_ips', 0, 'subnet_id'], ref('dmz_subnet')),
      byMovedEnd(text, 'nic', 'lan', 'dmz_subnet'),
    ]) {
      const result = edit(text, intent);
      expect(result.text).toBe(stack(port('network: <dmz>, fixed_ips: [{subnet_id: <dmz_subnet>}]')));
      expect(result.label).toContain('drops its old ip_address (10.0.1.60)');
    }
  });

  test('a server loses the subnet and address of its old network', () => {
    const web = (entry) => stack({ ...LAN, ...DMZ, web: server(`networks: [{${entry}}]`) });
    const text = web('network: <lan>, subnet: <lan_subnet>, fixed_ip: 10.0.1.4');
    for (const intent of [
      inForm('web', ['networks', 0, 'network'], ref('dmz')),
      byMovedEnd(text, 'web', 'lan', 'dmz'),
    ])
      expect(edit(text, intent)).toMatchObject({
        text: web('network: <dmz>'),
        label: expect.stringContaining('drops its old fixed_ip (10.0.1.4) and subnet (lan_subnet)'),
      });
  });

  test('addresses that a function computes stop the move', () => {
    const text = stack(port('network: <lan>, fixed_ips: $ips'), PARAMETERS);
    for (const intent of [wire('nic', 'dmz'), inForm('nic', ['network'], ref('dmz'))])
      expect(edit(text, intent).reason).toContain('nic.fixed_ips is computed by get_param');
  });
});

test('a port whose wire was removed does not bring its old address to the next network', () => {
  const { text, label } = edit(stack(port('fixed_ips: [{ip_address: 10.0.1.50}]')), wire('nic', 'dmz'));
  expect(propertiesOf(text, 'nic')).toEqual({ network: ref('dmz') });
  expect(label).toContain('10.0.1.50');
});

test('naming the same network by a parameter keeps the addresses', () => {
  const text = stack(port('network: old, fixed_ips: [{ip_address: 192.0.2.4}]'), PARAMETERS);
  expect(edit(text, inForm('nic', ['network'], { get_param: 'same' }))).toMatchObject({
    text: text.replace('network: old', 'network: {get_param: same}'),
    hasSideEffects: false,
  });
});
