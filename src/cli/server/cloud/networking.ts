/** Reads what the traffic model needs to know of the networks, routers and security groups that exist already. */
import type {
  CloudNetwork,
  CloudNetworking,
  CloudRoute,
  CloudRouter,
  CloudRule,
  CloudSecurityGroup,
  CloudSubnet,
} from '../../../hot/evaluate';
import { groupBy } from '../../../hot/model';
import { at, type Data } from '../../../hot/syntax';
import type { CloudClient } from './client';
import { tolerating } from './errors';
import { usableByProject } from './facts';
import { listAt, textAt } from './fields';

const INTERFACE_OWNERS = [
  'router_interface',
  'router_interface_distributed',
  'ha_router_replicated_interface',
];
const INTERFACES = `/ports?${INTERFACE_OWNERS.map((owner) => `device_owner=network:${owner}`).join('&')}`;

interface RouterInterface {
  readonly router: string;
  readonly subnet: string;
  readonly isGateway: boolean;
}

export async function readNetworking(client: CloudClient): Promise<CloudNetworking> {
  const list = async (path: string, field: string) =>
    usableByProject(client, await client.readAll('Neutron', path, field));
  const networks = await list('/networks', 'networks');
  const subnets = await list('/subnets', 'subnets');
  const groups = await list('/security-groups', 'security_groups');
  // A cloud that has only provider networks may have no API for routers.
  const routers = (await list('/routers', 'routers').catch(tolerating('missing'))) ?? [];
  const ports = await client.readAll('Neutron', INTERFACES, 'ports');

  const { id: project } = await client.project();
  const gateways = new Map(subnets.map((subnet) => [idOf(subnet), textAt(subnet, 'gateway_ip')]));
  const interfaces = ports.flatMap((port) =>
    listAt(port, 'fixed_ips').map((fixedIp): RouterInterface => {
      const subnet = textAt(fixedIp, 'subnet_id');
      const isGateway = gateways.get(subnet) === textAt(fixedIp, 'ip_address');
      return { router: textAt(port, 'device_id'), subnet, isGateway };
    }),
  );
  // Only the owner of a network sees all of its ports. What routes an external or shared one is up to the operator.
  const privateNetworks = new Set(
    networks
      .filter(
        (each) =>
          textAt(each, 'tenant_id') === project && !at(each, 'router:external') && !at(each, 'shared'),
      )
      .map(idOf),
  );
  const seenRouters = new Set(routers.map(idOf));
  const routedOutOfSight = new Set(
    interfaces.flatMap(({ router, subnet, isGateway }) =>
      isGateway && seenRouters.has(router) ? [] : subnet,
    ),
  );
  const hasUnseenRouters = (subnet: Data): boolean =>
    !privateNetworks.has(textAt(subnet, 'network_id')) || routedOutOfSight.has(idOf(subnet));
  const byRouter = groupBy(interfaces, ({ router }) => router);
  return {
    networks: networks.map((network) => networkFrom(network, gateways)),
    subnets: subnets.map((subnet) => subnetFrom(subnet, hasUnseenRouters(subnet))),
    routers: routers.map((router) => routerFrom(router, byRouter.get(idOf(router)) ?? [])),
    securityGroups: groups.map(groupFrom),
  };
}

function idOf(item: Data): string {
  return textAt(item, 'id');
}

function identityOf(item: Data): Pick<CloudNetwork, 'id' | 'name'> {
  return { id: idOf(item), name: textAt(item, 'name') || idOf(item) };
}

function networkFrom(network: Data, seenSubnets: ReadonlyMap<string, unknown>): CloudNetwork {
  const subnets = listAt(network, 'subnets');
  return {
    ...identityOf(network),
    isExternal: at(network, 'router:external') === true,
    portSecurity: at(network, 'port_security_enabled') !== false,
    hasUnseenSubnets: subnets.some((id) => !seenSubnets.has(textAt(id))),
  };
}

function routesAt(item: Data, field: string): CloudRoute[] {
  return listAt(item, field).map((route) => ({
    destination: textAt(route, 'destination'),
    nextHop: textAt(route, 'nexthop'),
  }));
}

function subnetFrom(subnet: Data, hasUnseenRouters: boolean): CloudSubnet {
  return {
    ...identityOf(subnet),
    network: textAt(subnet, 'network_id'),
    cidr: textAt(subnet, 'cidr'),
    ipVersion: Number(textAt(subnet, 'ip_version')),
    gatewayIp: textAt(subnet, 'gateway_ip'),
    allocationPools: listAt(subnet, 'allocation_pools').map((pool) => ({
      start: textAt(pool, 'start'),
      end: textAt(pool, 'end'),
    })),
    hasDhcp: at(subnet, 'enable_dhcp') !== false,
    ipv6Modes: [textAt(subnet, 'ipv6_address_mode'), textAt(subnet, 'ipv6_ra_mode')],
    hostRoutes: routesAt(subnet, 'host_routes'),
    hasUnseenRouters,
  };
}

function routerFrom(router: Data, interfaces: readonly RouterInterface[]): CloudRouter {
  return {
    ...identityOf(router),
    gateway: textAt(router, 'external_gateway_info', 'network_id'),
    hasSnat: at(router, 'external_gateway_info', 'enable_snat') !== false,
    subnets: interfaces.flatMap(({ subnet, isGateway }) => (isGateway ? subnet : [])),
    routes: routesAt(router, 'routes'),
  };
}

function ruleFrom(rule: Data): CloudRule {
  const portAt = (field: string): number | null => (textAt(rule, field) ? Number(textAt(rule, field)) : null);
  return {
    id: idOf(rule),
    direction: textAt(rule, 'direction'),
    ethertype: textAt(rule, 'ethertype'),
    protocol: textAt(rule, 'protocol'),
    portMin: portAt('port_range_min'),
    portMax: portAt('port_range_max'),
    remotePrefix: textAt(rule, 'remote_ip_prefix'),
    remoteGroup: textAt(rule, 'remote_group_id'),
    hasAddressGroup: textAt(rule, 'remote_address_group_id') !== '',
  };
}

function groupFrom(group: Data): CloudSecurityGroup {
  return {
    ...identityOf(group),
    isStateful: at(group, 'stateful') !== false,
    rules: listAt(group, 'security_group_rules').map(ruleFrom),
  };
}
