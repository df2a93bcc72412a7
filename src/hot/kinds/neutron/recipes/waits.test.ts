import { expect, test } from 'vitest';
import {
  a,
  add,
  bodyOf,
  edited,
  propertiesOf,
  ref,
  stack,
  templateOf,
  wire,
} from '../../../../testing/compose';
import { DMZ, groupOf, LAN, NIC, server, WEB } from '../../../../testing/sample-resources';
import { fillIn } from '../../../edits';

const NODES = { nodes: groupOf(server()) };

test('a group that is put on a network waits for its subnet, and for the new one after a move', () => {
  const wired = edited(stack({ ...LAN, ...DMZ, ...NODES }), wire('nodes', 'lan'));
  expect(bodyOf(wired, 'nodes').depends_on).toBe('lan_subnet');
  const path = ['resources', 'nodes', 'properties', 'resource_def', 'properties', 'networks', 0, 'network'];
  expect(bodyOf(edited(wired, fillIn(path, ref('dmz'))), 'nodes').depends_on).toBe('dmz_subnet');
});

test('a group that names the subnet needs no more', () => {
  expect(
    bodyOf(edited(stack({ ...LAN, ...NODES }), wire('nodes', 'lan_subnet')), 'nodes').depends_on,
  ).toBeUndefined();
});

test('a subnet that joins a network is waited for by the nested templates that are given that network', () => {
  const text = stack({
    lan: LAN.lan,
    range: a('subnet', 'network: old, cidr: 10.3.0.0/24'),
    host: a('host.yaml', 'net: <lan>'),
  });
  expect(bodyOf(edited(text, wire('range', 'lan')), 'host').depends_on).toBe('range');
});

test('a server waits for the trunk on its port', () => {
  const text = stack({ ...LAN, ...NIC, ...WEB, trunk: a('OS::Neutron::Trunk', 'port: old') });
  expect(bodyOf(edited(text, wire('trunk', 'nic')), 'web').depends_on).toBe('trunk');
});

test('the first wire to a network takes the place of a new server’s placeholder', () => {
  const text = edited(stack(LAN), add('server'), wire('server', 'lan'));
  expect(propertiesOf(text, 'server').networks).toEqual([{ port: ref('server_port') }]);
  expect([...templateOf(text).parameters.keys()]).toEqual(['image', 'flavor']);
});
