import type { Declaration } from '../common/declarations';
import {
  type AttributeMeaning,
  after,
  entries,
  type Input,
  type NetworkParts,
  own,
} from '../common/network-part';
import { plainAttribute, withCommonFields } from '../neutron/network-attributes';

const VIP_PORT = { to: 'part', suffix: ':port0' } as const;

function loadBalancer(name: Input, subnet: Input, address: Input): Declaration[] {
  return [
    { kind: 'load-balancer', name },
    {
      kind: 'port',
      suffix: VIP_PORT.suffix,
      fixedIps: entries({ place: subnet, subnet, address }),
      // The provider gives the port a group of its own, which lets in what the listeners accept.
      securityGroups: { items: [], rest: subnet.chosen() },
      device: subnet.ownId(),
    },
  ];
}

function vipAttribute(field: unknown): AttributeMeaning | undefined {
  if (field === 'vip_address') return after(VIP_PORT, own('address'));
  if (field === 'vip_port_id') return after(VIP_PORT, own('id'));
  if (field === 'vip_network_id') return after(VIP_PORT, after({ to: 'network' }, own('id')));
  return field === 'vip_subnet_id'
    ? after(VIP_PORT, after({ to: 'subnet', index: 0 }, own('id')))
    : undefined;
}

/** These are the same for Octavia's types and for their namesakes in Neutron's LBaaS v2. */
const BALANCING: NetworkParts = {
  LoadBalancer: {
    describes: 'load-balancer',
    declare: (properties) =>
      loadBalancer(properties.at('name'), properties.at('vip_subnet'), properties.at('vip_address')),
    attribute: withCommonFields(([field]) => vipAttribute(field)),
  },
  Listener: {
    describes: 'listener',
    declare: (properties) => [
      {
        kind: 'listener',
        name: properties.at('name'),
        loadBalancer: properties.at('loadbalancer'),
        protocol: properties.at('protocol'),
        port: properties.at('protocol_port'),
        defaultPool: properties.at('default_pool'),
        allowedCidrs: properties.at('allowed_cidrs').map((cidr) => cidr),
      },
    ],
    attribute: withCommonFields(([field, , inner]) => {
      if (field === 'default_pool_id') return after({ to: 'pool' }, own('id'));
      return field === 'loadbalancers' && inner === 'id'
        ? after({ to: 'load-balancer' }, own('id'))
        : undefined;
    }),
  },
  Pool: {
    describes: 'pool',
    declare: (properties) => [
      {
        kind: 'pool',
        name: properties.at('name'),
        loadBalancer: properties.at('loadbalancer'),
        listener: properties.at('listener'),
        protocol: properties.at('protocol'),
        algorithm: properties.at('lb_algorithm'),
      },
    ],
    attribute: plainAttribute,
  },
  PoolMember: {
    describes: 'pool-member',
    declare: (properties) => [
      {
        kind: 'pool-member',
        pool: properties.at('pool'),
        address: properties.at('address'),
        port: properties.at('protocol_port'),
        subnet: properties.at('subnet'),
        monitorPort: properties.at('monitor_port'),
      },
    ],
  },
  HealthMonitor: {
    describes: 'monitor',
    declare: (properties) => [
      {
        kind: 'monitor',
        pool: properties.at('pool'),
        type: properties.at('type'),
        urlPath: properties.at('url_path'),
      },
    ],
  },
  L7Policy: {
    declare: (properties) => [
      { kind: 'redirect', listener: properties.at('listener'), pool: properties.at('redirect_pool') },
    ],
  },
};

/** In LBaaS v1 one resource is the balancer, its listener and its pool. */
const BALANCING_V1: NetworkParts = {
  'OS::Neutron::Pool': {
    declare(properties) {
      const [vip, protocol, id] = [properties.at('vip'), properties.at('protocol'), properties.ownId()];
      const [port, defaultPool] = [vip.at('protocol_port'), properties.ownId(':pool')];
      return [
        ...loadBalancer(
          properties.at('name'),
          vip.at('subnet').or(properties.at('subnet')),
          vip.at('address'),
        ),
        { kind: 'listener', suffix: ':listener', place: vip, loadBalancer: id, protocol, port, defaultPool },
        { kind: 'pool', suffix: ':pool', loadBalancer: id, protocol, algorithm: properties.at('lb_method') },
      ];
    },
    attribute: ([attribute, field]) =>
      attribute === 'vip' && typeof field === 'string' ? vipAttribute(`vip_${field}`) : undefined,
  },
  'OS::Neutron::PoolMember': {
    declare: (properties) => [
      {
        kind: 'pool-member',
        pool: properties.at('pool_id'),
        address: properties.at('address'),
        port: properties.at('protocol_port'),
      },
    ],
  },
  'OS::Neutron::LoadBalancer': {
    declare(properties) {
      const [pool, port] = [properties.at('pool_id'), properties.at('protocol_port')];
      const members = properties.at('members').map(
        (server, index): Declaration => ({
          kind: 'pool-member',
          suffix: `:member${index}`,
          place: server,
          pool,
          address: server,
          port,
        }),
      );
      return [...members.items];
    },
  },
};

export const OCTAVIA_NETWORK: NetworkParts = {
  ...Object.fromEntries(
    Object.entries(BALANCING).flatMap(([name, part]) => [
      [`OS::Octavia::${name}`, part],
      [`OS::Neutron::LBaaS::${name}`, part],
    ]),
  ),
  ...BALANCING_V1,
};
