import { Unknown } from '../../evaluate';
import type { Declaration, PortDeclaration, RouteDeclaration, RuleDeclaration } from '../common/declarations';
import { entries, type Input, type NetworkParts } from '../common/network-part';
import {
  floatingIpAttribute,
  networkAttribute,
  plainAttribute,
  portAttribute,
  routerAttribute,
  subnetAttribute,
  trunkAttribute,
} from './network-attributes';

/** Heat sends the entries of `value_specs` in place of the properties of the same names. */
function sent(properties: Input, name: string): Input {
  const spec = properties.at('value_specs').at(name);
  return spec.value === undefined ? properties.at(name) : spec;
}

function route(entry: Input): RouteDeclaration {
  return { place: entry, destination: entry.at('destination'), nextHop: entry.at('nexthop') };
}

/** Reads the properties of a port, or the `port_extra_properties` of a server. */
export function portSettings(properties: Input): Pick<PortDeclaration, 'portSecurity' | 'addressPairs'> {
  return {
    portSecurity: sent(properties, 'port_security_enabled'),
    addressPairs: properties.at('allowed_address_pairs').map((pair) => pair.at('ip_address')),
  };
}

function port(properties: Input): Declaration[] {
  const groups = properties.at('security_groups');
  return [
    {
      kind: 'port',
      name: properties.at('name'),
      network: properties.at('network'),
      fixedIps: fixedIps(properties),
      securityGroups: groups.value === undefined ? undefined : groups.map((group) => group),
      device: properties.at('device_id'),
      deviceOwner: properties.at('device_owner'),
      ...portSettings(properties),
    },
  ];
}

function fixedIps(properties: Input): PortDeclaration['fixedIps'] {
  const [none, asked] = [properties.at('no_fixed_ips'), properties.at('fixed_ips')];
  if (none.isSet) return { items: [], rest: none.value instanceof Unknown ? none : undefined };
  if (!asked.isSet) return undefined;
  return asked.map((entry) => ({
    place: entry,
    subnet: entry.at('subnet').or(entry.at('subnet_id')),
    address: entry.at('ip_address'),
  }));
}

function rule(entry: Input): RuleDeclaration {
  return {
    place: entry,
    direction: entry.at('direction').or(entry.implied('ingress')),
    ethertype: entry.at('ethertype'),
    protocol: entry.at('protocol'),
    portMin: entry.at('port_range_min'),
    portMax: entry.at('port_range_max'),
    remotePrefix: entry.at('remote_ip_prefix'),
  };
}

/** In a group's `rules`, `remote_mode` says which remote counts, and a missing remote group is the group itself. */
function listedRule(entry: Input): RuleDeclaration {
  const mode = entry.at('remote_mode');
  if (mode.value instanceof Unknown) return { ...rule(entry), remotePrefix: mode };
  if (mode.value !== 'remote_group_id') return rule(entry);
  return {
    ...rule(entry),
    remotePrefix: undefined,
    remoteGroup: entry.at('remote_group_id').or(entry.ownId()),
  };
}

function router(properties: Input): Declaration[] {
  const [gateway, id] = [properties.at('external_gateway_info'), properties.ownId()];
  const routes = properties.at('value_specs').at('routes');
  const declarations: Declaration[] = [{ kind: 'router', name: properties.at('name') }];
  if (gateway.isSet) {
    const [network, hasSnat] = [gateway.at('network'), gateway.at('enable_snat')];
    declarations.push({ kind: 'gateway', place: gateway, router: id, network, hasSnat });
  }
  if (routes.isSet) declarations.push({ kind: 'routes', router: id, routes: routes.map(route) });
  return declarations;
}

function floatingIp(properties: Input): Declaration[] {
  const port = properties.at('port_id');
  const address: Declaration = {
    kind: 'floating-ip',
    network: properties.at('floating_network'),
    address: sent(properties, 'floating_ip_address'),
  };
  if (!port.isSet) return [address];
  const fixedAddress = properties.at('fixed_ip_address');
  return [address, { kind: 'association', place: port, floatingIp: properties.ownId(), port, fixedAddress }];
}

export const NEUTRON_NETWORK: NetworkParts = {
  'OS::Neutron::Net': {
    describes: 'network',
    declare: (properties) => [
      {
        kind: 'network',
        name: properties.at('name'),
        isExternal: sent(properties, 'router:external'),
        portSecurity: sent(properties, 'port_security_enabled'),
      },
    ],
    attribute: networkAttribute,
  },
  'OS::Neutron::ProviderNet': {
    declare: (properties) => [
      {
        kind: 'network',
        name: properties.at('name'),
        isExternal: properties.at('router_external'),
        portSecurity: properties.at('port_security_enabled'),
      },
    ],
    attribute: networkAttribute,
  },
  'OS::Neutron::Subnet': {
    describes: 'subnet',
    declare: (properties) => [
      {
        kind: 'subnet',
        name: properties.at('name'),
        network: properties.at('network'),
        cidr: properties.at('cidr').or(properties.chosen()),
        ipVersion: properties.at('ip_version'),
        gatewayIp: sent(properties, 'gateway_ip'),
        allocationPools: properties
          .at('allocation_pools')
          .map((pool) => ({ start: pool.at('start'), end: pool.at('end') })),
        hasDhcp: sent(properties, 'enable_dhcp'),
        ipv6Modes: [sent(properties, 'ipv6_address_mode'), sent(properties, 'ipv6_ra_mode')],
        dnsServers: properties.at('dns_nameservers'),
        hostRoutes: sent(properties, 'host_routes').map(route),
      },
    ],
    attribute: subnetAttribute,
  },
  'OS::Neutron::Port': { describes: 'port', declare: port, attribute: portAttribute },
  'OS::Neutron::Trunk': {
    describes: 'trunk',
    declare: (properties) => [
      {
        kind: 'trunk',
        name: properties.at('name'),
        parent: properties.at('port'),
        subports: properties
          .at('sub_ports')
          .map((entry) => ({ port: entry.at('port'), segmentationId: entry.at('segmentation_id') })),
      },
    ],
    attribute: trunkAttribute,
  },
  'OS::Neutron::Router': { describes: 'router', declare: router, attribute: routerAttribute },
  'OS::Neutron::RouterGateway': {
    declare: (properties) => [
      { kind: 'gateway', router: properties.at('router_id'), network: properties.at('network') },
    ],
  },
  'OS::Neutron::RouterInterface': {
    declare: (properties) => [
      {
        kind: 'interface',
        router: properties.at('router'),
        subnet: properties.at('subnet'),
        port: properties.at('port'),
      },
    ],
  },
  'OS::Neutron::ExtraRoute': {
    declare: (properties) => [
      { kind: 'routes', router: properties.at('router_id'), routes: entries(route(properties)) },
    ],
  },
  'OS::Neutron::ExtraRouteSet': {
    declare: (properties) => [
      { kind: 'routes', router: properties.at('router'), routes: properties.at('routes').map(route) },
    ],
  },
  'OS::Neutron::FloatingIP': {
    describes: 'floating-ip',
    declare: floatingIp,
    attribute: floatingIpAttribute,
  },
  'OS::Neutron::FloatingIPAssociation': {
    declare: (properties) => [
      {
        kind: 'association',
        floatingIp: properties.at('floatingip_id'),
        port: properties.at('port_id'),
        fixedAddress: properties.at('fixed_ip_address'),
      },
    ],
  },
  'OS::Neutron::FloatingIPPortForward': {
    declare: (properties) => [
      {
        kind: 'forwarding',
        floatingIp: properties.at('floating_ip'),
        protocol: properties.at('protocol'),
        externalPort: properties.at('external_port'),
        port: properties.at('internal_port'),
        internalPort: properties.at('internal_port_number'),
      },
    ],
  },
  'OS::Neutron::SecurityGroup': {
    describes: 'security-group',
    declare: (properties) => [
      {
        kind: 'security-group',
        name: properties.at('name'),
        isStateful: properties.asWritten('stateful'),
        rules: properties.at('rules').map(listedRule),
      },
    ],
    attribute: plainAttribute,
  },
  'OS::Neutron::SecurityGroupRule': {
    describes: 'security-rule',
    declare: (properties) => [
      {
        kind: 'security-rule',
        group: properties.at('security_group'),
        rule: { ...rule(properties), remoteGroup: properties.at('remote_group') },
      },
    ],
  },
};
