import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { a, stack, templateOf } from '../../testing/compose';
import { askHeat, hasHeat } from '../../testing/oracle';
import { resourcesNeededBy } from '../model';
import { implicitNeeds } from './implicit-dependencies';
import { Stack } from './index';

const one = fc.constantFrom;
const network = one(
  '<lan>',
  '<dmz>',
  'office',
  '$office',
  'public',
  '{get_attr: [helper, value]}',
  '<helper>',
);
const subnet = one('<low>', '<high>', 'old', '{get_attr: [helper, value]}');
const router = one('<edge>', 'old');
const fill = (type, parts, write) => fc.tuple(...parts).map((values) => a(type, write(...values)));
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });

/** Small networks with every sort of name in every slot. */
const topologies = fc.record({
  helper: one(a('OS::Heat::Value', 'value: x')),
  lan: one(a('network')),
  dmz: one(a('network')),
  low: fill('subnet', [one('network', 'network_id'), network], (key, net) => `${key}: ${net}`),
  high: fill('subnet', [network], (net) => `network: ${net}`),
  edge: fill('router', [maybe(network)], (net) => (net ? `external_gateway_info: {network: ${net}}` : '')),
  inner: fill(
    'router-interface',
    [router, one('subnet', 'subnet_id'), subnet],
    (via, key, on) => `router: ${via}, ${key}: ${on}`,
  ),
  byPort: fill('router-interface', [router], (via) => `router_id: ${via}, port: old`),
  gateway: fill('router-gateway', [router, network], (via, net) => `router_id: ${via}, network: ${net}`),
  nic: fill(
    'port',
    [network, maybe(subnet)],
    (net, on) => `network: ${net}${on ? `, fixed_ips: [{subnet: ${on}}]` : ''}`,
  ),
  web: fill(
    'server',
    [
      fc.oneof(
        network.map((net) => `network: ${net}`),
        one('port: <nic>', 'uuid: office'),
      ),
    ],
    (entry) => `networks: [{${entry}}]`,
  ),
  ip: fill(
    'floating-ip',
    [network, one('<nic>', 'old')],
    (net, port) => `floating_network: ${net}, port_id: ${port}`,
  ),
  link: one(a('floating-ip-association', 'floatingip_id: old, port_id: <nic>')),
  route: fill('OS::Neutron::ExtraRoute', [router], (via) => `router_id: ${via}`),
  routes: fill('OS::Neutron::ExtraRouteSet', [router], (via) => `router: ${via}`),
});

describe.skipIf(!hasHeat)('Heat', () => {
  test('adds just the waits that we expect when it validates', () => {
    const texts = fc
      .sample(topologies, { seed: 3, numRuns: 40 })
      .map((resources) => stack(resources, { parameters: { office: '{type: string, default: office}' } }));
    const differences = askHeat(texts).flatMap(({ implicit }, index) => {
      const template = templateOf(texts[index]);
      const ours = [...template.resources.values()].flatMap((resource) =>
        implicitNeeds(Stack.root(template), resource.name, 'validation')
          .filter((name) => !resourcesNeededBy(template, resource.name).includes(name))
          .map((name) => `${resource.name} ${name}`),
      );
      const heats = implicit.map((pair) => pair.join(' '));
      const only = (these, those, who) =>
        these
          .filter((pair) => !those.includes(pair))
          .map(
            (pair) =>
              `${who}: ${pair
                .split(' ')
                .map((name) => JSON.stringify(template.resources.get(name).body))
                .join(' waits for ')}`,
          );
      return [...only(ours, heats, 'only we'), ...only(heats, ours, 'only Heat')];
    });
    expect(differences).toEqual([]);
  });
});

// The expected waits are those that a running Heat stored when it created this stack.
test('at creation, new networks and subnets are told apart', () => {
  const template = templateOf(
    stack({
      lan: a('network'),
      dmz: a('network'),
      low: a('subnet', 'network: <lan>'),
      high: a('subnet', 'network: <dmz>'),
      edge: a('router', 'external_gateway_info: {network: public}'),
      edge_low: a('router-interface', 'router: <edge>, subnet: <low>'),
      edge_high: a('router-interface', 'router: <edge>, subnet: <high>'),
      loose: a('port', 'network: <lan>'),
      pinned: a('port', 'network: <lan>, fixed_ips: [{subnet: <low>}]'),
      loose_ip: a('floating-ip', 'floating_network: public, port_id: <loose>'),
      pinned_ip: a('floating-ip', 'floating_network: public, port_id: <pinned>'),
      web: a('server', 'networks: [{network: <lan>}]'),
    }),
  );
  const waits = ['loose', 'web', 'loose_ip', 'pinned_ip'].map((name) =>
    implicitNeeds(Stack.root(template), name, 'creation'),
  );
  expect(waits).toEqual([['low'], ['low'], ['edge'], ['edge', 'edge_low']]);
});
