import { expect, test } from 'vitest';
import { toJson } from '../../../cli/json';
import { a, stack, templateOf } from '../../../testing/compose';
import { mutate } from '../../../testing/mutations';
import { seededRandom } from '../../../testing/random';
import { groupOf, IP, ROUTED, server } from '../../../testing/sample-resources';
import { lint } from '../../lint';
import { LAUNCH_RULES } from '../launch';
import { ADVICE } from '.';

const SCRIPT = `{str_replace: {template: "#cloud-config\\nruncmd: ['_call_', '[ _tls_ = True ]']", params: {_call_: {get_attr: [handle, curl_cli]}, _tls_: $tls}}}`;

/** A sound stack with something for most rules to look at. */
const SOUND = stack(
  {
    ...ROUTED,
    ...IP,
    more: a(
      'subnet',
      'network: <lan>, cidr: 10.0.2.0/24, gateway_ip: 10.0.2.1, allocation_pools: [{start: 10.0.2.2, end: 10.0.2.9}]',
    ),
    firewall: a('security-group', 'rules: [{protocol: tcp, port_range_min: 80, port_range_max: 80}]'),
    nic: a(
      'port',
      'network: <lan>, fixed_ips: [{subnet: <lan_subnet>, ip_address: 10.0.1.5}], security_groups: [<firewall>]',
    ),
    link: a('floating-ip-association', 'floatingip_id: <ip>, port_id: <nic>'),
    web: server(`networks: [{port: <nic>}], user_data_format: RAW, user_data: ${SCRIPT}`),
    nodes: groupOf(
      server(
        'networks: [{subnet: <lan_subnet>}], name: n%index%, availability_zone: {get_param: [zones, 0]}, user_data_format: SOFTWARE_CONFIG',
      ),
    ),
    script: a('config', "group: script, config: '#!/bin/sh', inputs: [{name: port}]"),
    run: a(
      'deployment-group',
      'config: <script>, servers: {get_attr: [nodes, refs_map]}, input_values: {port: 80}',
      'condition: secure',
    ),
    handle: a('OS::Heat::WaitConditionHandle'),
    wait: a('OS::Heat::WaitCondition', 'handle: <handle>, timeout: 60'),
  },
  {
    parameters: {
      tls: '{type: boolean, default: true}',
      zones: '{type: comma_delimited_list, default: [a]}',
    },
    conditions: { secure: '{equals: [{get_param: tls}, true]}' },
  },
);

test('no mutation of a sound template makes a rule throw', () => {
  expect(lint(SOUND)).toEqual([]);
  const roll = seededRandom(1);
  const { data } = templateOf(SOUND);
  const fired = new Set();
  for (let run = 0; run < 400; run++)
    for (const { rule } of lint(toJson(mutate(roll, mutate(roll, data))))) fired.add(rule);
  expect([...ADVICE, ...LAUNCH_RULES].filter(({ id }) => fired.has(id)).length).toBeGreaterThan(12);
});
