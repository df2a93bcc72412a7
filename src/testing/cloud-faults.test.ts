import { expect, test } from 'vitest';
import { cloudFaults } from './cloud-faults';
import { a, stack } from './compose';

test('the cloud check finds each fault that it looks for', () => {
  const text = stack(
    {
      bare: a('network'),
      lan: a('network'),
      wide: a('subnet', 'network: <lan>, cidr: 10.0.0.0/16'),
      narrow: a('subnet', 'network: elsewhere, cidr: 10.0.7.0/24'),
      nic: a('port', 'network: <lan>, fixed_ips: [{subnet: <narrow>}]'),
      web: a('server', 'networks: [{port: <nic>}], security_groups: [open], user_data: <script>'),
      twin: a('server', 'networks: [{port: <nic>}]'),
      ip: a('floating-ip', 'floating_network: public, port_id: <nic>'),
      install: a('deployment', 'server: <twin>'),
    },
    { parameters: { spare: '{type: string}' } },
  );
  expect(cloudFaults(text)).toEqual([
    'spare is asked for in vain',
    'bare has no subnet',
    'wide overlaps narrow',
    'narrow is not on the network of nic',
    'web has security groups and a port',
    "web would boot with a config's ID",
    'nic is used twice, for a port',
    'ip has no route to narrow',
    'ip does not wait for the interface on narrow',
    'twin never asks for its deployments',
  ]);
});
