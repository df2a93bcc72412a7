import { expect, test } from 'vitest';
import { finds, fixture } from '../../../testing/rules';
import { lint } from '../../lint';

test('marks what only later releases refuse', () => {
  const found = finds(
    'refused-by-newer-heat',
    `
    resources:
      tunnel: {type: OS::Neutron::ProviderNet, properties: {network_type: geneve, ‸physical_network: a}}
      tagged: {type: OS::Neutron::ProviderNet, properties: {network_type: vlan, physical_network: a}}
      ‸loose: {type: OS::Octavia::Listener, properties: {protocol: TCP, protocol_port: 1, default_pool: a}}
      held: {type: OS::Octavia::Listener, properties: {protocol: TCP, protocol_port: 1, loadbalancer: a}}
      group:
        type: OS::Neutron::SecurityGroup
        properties: {rules: [{protocol: udp}, {‸protocol: TCP}, {protocol: ICMP}]}`,
  );
  expect(found.map(({ severity }) => severity)).toEqual(['warning', 'warning', 'hint']);
});

test('accepts what only later releases accept', () => {
  const { text } = fixture(`
    parameters:
      json: {type: string, default: '{}', constraints: [{custom_constraint: json_string}]}
      zone: {type: string, default: a, constraints: [{custom_constraint: octavia.availabilityzone}]}
    resources:
      tunnel: {type: OS::Neutron::ProviderNet, properties: {network_type: vxlan, segmentation_id: 5001}}
      share:
        type: OS::Neutron::RBACPolicy
        properties: {object_type: subnetpool, object_id: a, target_tenant: b, action: access_as_shared}
      server:
        type: OS::Nova::Server
        properties: {flavor: a, block_device_mapping_v2: [{image: b, volume_size: 5, disk_bus: sata}]}`);
  expect(lint(text).filter(({ severity }) => severity === 'error')).toEqual([]);
});

test('still refuses what no release accepts', () => {
  finds(
    'property-combination',
    'resources: {flat: {type: OS::Neutron::ProviderNet, properties: {network_type: flat, ‸segmentation_id: 1}}}',
  );
  finds(
    'parameter-value',
    "parameters: {json: {type: string, default: ‸'{', constraints: [{custom_constraint: json_string}]}}",
  );
});

test('the types of services that have ended are retired', () => {
  finds(
    'retired-type',
    `
    resources:
      profile: {type: ‸OS::Senlin::Profile, properties: {type: os.nova.server-1.0}}
      old: {type: ‸OS::Glance::Image}
      new: {type: OS::Glance::WebImage}`,
  );
});
