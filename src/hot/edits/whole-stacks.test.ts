import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cloudFaults } from '../../testing/cloud-faults';
import { add, bodyOf, edited, propertiesOf, ref, templateOf, wire } from '../../testing/compose';
import { askHeat, hasHeat } from '../../testing/oracle';
import { KINDS, typeFor } from '../kinds';
import { addConnected, connections, edit, expose } from '.';

const STARTS = [
  '',
  'heat_template_version: 2013-05-23\n',
  'heat_template_version: 2014-10-16',
  'heat_template_version: wallaby\n',
];

const SMALL = {
  roles: ['network', 'port', 'server', 'floating-ip', 'config', 'deployment'],
  wires: [
    ['port', 'network'],
    ['server', 'port'],
    ['floating_ip', 'port'],
    ['deployment', 'server'],
    ['deployment', 'config'],
  ],
};

/** The same stack, by the wires that add the port and the deployment themselves. */
const SHORT = {
  roles: ['network', 'server', 'floating-ip', 'config'],
  wires: [
    ['server', 'network'],
    ['floating_ip', 'server'],
    ['config', 'server'],
  ],
};

const BIG = {
  roles: [
    ...['network', 'network', 'router', 'security-group', 'server', 'server', 'server'],
    ...['floating-ip', 'volume', 'config', 'config', 'deployment', 'deployment'],
  ],
  wires: [
    ['router', 'network'],
    ['router', 'network_2'],
    ['server', 'network'],
    ['server_2', 'network'],
    ['server_3', 'network_2'],
    ['security_group', 'server'],
    ['security_group', 'server_3'],
    ['floating_ip', 'server'],
    ['volume', 'server_3'],
    ['deployment', 'config'],
    ['deployment', 'server'],
    ['deployment_2', 'config_2'],
    ['deployment_2', 'server_3'],
  ],
};

const TWICE = ['network', 'port', 'server', 'floating-ip', 'router'];

/** Builds a stack in seeded orders, drawing each wire from either end. A wire that an earlier one made is skipped. */
function builds({ roles, wires }, numRuns) {
  const shuffled = (items) => fc.shuffledSubarray(items, { minLength: items.length });
  const flips = fc.array(fc.boolean(), { minLength: wires.length, maxLength: wires.length });
  const orders = fc.sample(fc.tuple(shuffled(roles), shuffled(wires), flips), { seed: 7, numRuns });
  return orders.map(([roleOrder, wireOrder, flipped], run) =>
    wireOrder.reduce(
      (text, ends, index) => {
        const result = edit(text, wire(...(flipped[index] ? ends.toReversed() : ends)));
        if (!result.ok && !result.reason.endsWith('are already connected.')) throw new Error(result.reason);
        return result.text ?? text;
      },
      edited(STARTS[run % STARTS.length], ...roleOrder.map(add)),
    ),
  );
}

const countOf = (text, role) =>
  [...templateOf(text).resources.values()].filter(({ type }) => type === typeFor(role)).length;
const parametersOf = (text) => [...templateOf(text).parameters.keys()].sort();

const small = builds(SMALL, 24);
const short = builds(SHORT, 12);
const big = builds(BIG, 8).map((text) =>
  edited(text, wire('deployment_2', 'deployment'), expose('floating_ip', 'floating_ip_address')),
);

test('a small stack comes out the same in any order', () => {
  for (const text of small) {
    expect(templateOf(text).data.resources).toEqual(templateOf(small[0]).data.resources);
    expect(parametersOf(text)).toEqual(['flavor', 'image', 'public_net']);
    expect(cloudFaults(text)).toEqual([]);
  }
  expect(bodyOf(small[0], 'floating_ip')).toEqual({
    type: 'OS::Neutron::FloatingIP',
    depends_on: 'router_interface',
    properties: { floating_network: { get_param: 'public_net' }, port_id: ref('port') },
  });
});

test('wires add the port, deployment, router and interface that were not dragged in', () => {
  for (const text of short) {
    expect([...templateOf(text).resources.keys()].sort().join(' ')).toBe(
      'config deploy_config floating_ip network router router_interface server server_port subnet',
    );
    expect(cloudFaults(text)).toEqual([]);
  }
});

test('a big stack has what was asked for and no more, in any order', () => {
  for (const text of big) {
    const roles = [
      'network',
      'subnet',
      'router',
      'router-interface',
      'port',
      'volume-attachment',
      'deployment',
    ];
    expect(roles.map((role) => countOf(text, role))).toEqual([2, 2, 1, 2, 3, 1, 2]);
    expect(propertiesOf(text, 'server_3_port')).toEqual({
      network: ref('network_2'),
      security_groups: [ref('security_group')],
    });
    expect(bodyOf(text, 'deployment_2').depends_on).toBe('deployment');
    expect(parametersOf(text)).toEqual(['flavor', 'image', 'public_net']);
    expect(cloudFaults(text)).toEqual([]);
  }
});

/** Wires drawn at random among one or two of everything, by any of their plans. */
const tangles = fc
  .sample(fc.array(fc.tuple(fc.nat(999), fc.nat(999), fc.nat(9)), { minLength: 150, maxLength: 150 }), {
    seed: 1,
    numRuns: 3,
  })
  .map((picks) =>
    picks.reduce(
      (text, [first, second, choice]) => {
        const template = templateOf(text);
        const names = [...template.resources.keys()];
        const [from, to] = [first, second].map((pick) => ({ resource: names[pick % names.length] }));
        // Taking a network's only subnet away does what it says, and leaves the network without one.
        const plans = connections(template, from, to).plans.filter(
          ({ label, onlyOrders }) => !onlyOrders && !label.startsWith('Changes subnet'),
        );
        return plans.length > 0 ? edited(text, plans[choice % plans.length].intent) : text;
      },
      edited('', ...[...KINDS.flatMap(({ role, name }) => (name ? role : [])), ...TWICE].map(add)),
    ),
  );

test('no tangle of wires makes a stack that would fail', () => {
  expect(tangles.flatMap(cloudFaults)).toEqual([]);
});

const drop = (role, resource) => addConnected(typeFor(role), { resource });
const dropped = edited(
  '',
  add('network'),
  drop('server', 'network'),
  drop('floating-ip', 'server'),
  drop('config', 'server'),
);

test('three drops write a stack as one would by hand', () => {
  expect(dropped).toMatchInlineSnapshot(`
    "heat_template_version: 2021-04-16

    parameters:
      image:
        type: string
        description: Name or ID of the image to boot

      flavor:
        type: string
        description: Name or ID of the flavor to run on

      public_net:
        type: string
        description: Name or ID of the external network

    resources:
      network:
        type: OS::Neutron::Net

      subnet:
        type: OS::Neutron::Subnet
        properties:
          network: {get_resource: network}
          cidr: 10.0.1.0/24

      server:
        type: OS::Nova::Server
        properties:
          image: {get_param: image}
          flavor: {get_param: flavor}
          networks:
            - port: {get_resource: server_port}
          user_data_format: SOFTWARE_CONFIG

      server_port:
        type: OS::Neutron::Port
        properties:
          network: {get_resource: network}

      server_ip:
        type: OS::Neutron::FloatingIP
        depends_on: router_interface
        properties:
          floating_network: {get_param: public_net}
          port_id: {get_resource: server_port}

      router:
        type: OS::Neutron::Router
        properties:
          external_gateway_info:
            network: {get_param: public_net}

      router_interface:
        type: OS::Neutron::RouterInterface
        properties:
          router: {get_resource: router}
          subnet: {get_resource: subnet}

      config:
        type: OS::Heat::SoftwareConfig
        properties:
          group: script
          config: |
            #!/bin/sh
            set -eu
            echo "Configuring $(hostname)"

      deploy_config:
        type: OS::Heat::SoftwareDeployment
        properties:
          config: {get_resource: config}
          server: {get_resource: server}
    "
  `);
});

describe.skipIf(!hasHeat)('Heat', () => {
  test('would create each of them', () => {
    const texts = [...small, ...short, ...big, ...tangles, dropped];
    expect(askHeat(texts).map(({ create }) => create)).toEqual(texts.map(() => ({ valid: true })));
  });
});
