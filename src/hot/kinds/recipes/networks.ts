import { Cannot, type Definition, type Draft, type Resource } from '../../model';
import { at, children, type Data, type DataMap, isList } from '../../syntax';
import { addLink } from '../create';
import { kindOf, memberOf } from '../registry';
import { namedAs } from '../slots';
import { namedResources, names, naming, resourceOf, sameThing } from '../topology';
import { alreadyConnected, type End, endOf, owned, point, type Recipe } from './recipe';
import { routeFloatingIpsOn } from './routing';

/** Servers, ports, subnets and networks. */
export const NETWORK_RECIPES: readonly Recipe[] = [
  {
    between: [['server'], ['network', 'subnet']],
    write(draft, server, target) {
      expectNotOn(draft, server, owned(server), target);
      return `Adds port ${addPort(draft, owned(server), target).name}`;
    },
  },
  {
    between: [
      ['server', 'group', 'scaling-group'],
      ['network', 'subnet'],
    ],
    write(draft, host, target) {
      const server = serverIn(host);
      if (!server) return undefined;
      expectNotOn(draft, host, server, target);
      const network = target.role === 'subnet' ? networkOf(draft, target) : target.value;
      addAttachment(draft, host.name, server, {
        ...(network === undefined ? {} : { network }),
        ...(target.role === 'subnet' ? { subnet: target.value } : {}),
      });
      return host.role === 'server'
        ? `Attaches ${host.name} directly, without a port`
        : `Attaches every member of ${host.name}`;
    },
  },
  {
    between: [['server'], ['port']],
    write(draft, server, port) {
      const [user] = naming(draft.template, 'server', 'port', port.value);
      if (user?.name === server.name) throw alreadyConnected(server, port);
      if (user) throw new Cannot(`${port.name} already belongs to ${user.name}. A port serves one server.`);
      plugIn(draft, owned(server), port);
      return `Adds ${port.name} to ${server.name}.networks`;
    },
  },
  {
    between: [['port'], ['network']],
    write(draft, end, network) {
      const port = owned(end);
      const label = point(draft, port, 'network', network);
      dropForeignAddresses(draft, port, network.value);
      return label + routeFloatingIpsOn(draft, port.name);
    },
  },
  {
    between: [['port'], ['subnet']],
    write(draft, end, subnet) {
      const port = owned(end);
      if (names(draft.template, port, 'subnet', subnet.value)) throw alreadyConnected(end, subnet);
      const network = networkOf(draft, subnet);
      if (network !== undefined && !names(draft.template, port, 'network', network)) {
        draft.setProperty(port, 'network', network);
        dropForeignAddresses(draft, port, network);
      }
      draft.append(draft.propertyPath(port, 'fixed_ips'), { subnet: subnet.value });
      return `Gives ${port.name} an address in ${subnet.name}${routeFloatingIpsOn(draft, port.name)}`;
    },
  },
  {
    between: [['subnet'], ['network']],
    write: (draft, subnet, network) => point(draft, owned(subnet), 'network', network),
  },
];

/** The server itself, or the one that a group is made of. */
export function serverIn(host: End): Definition | undefined {
  const definition = host.role === 'server' ? owned(host) : memberOf(owned(host));
  return kindOf(definition?.type).role === 'server' ? definition : undefined;
}

/** Adds a port on a network or subnet, and plugs it into the server. */
export function addPort(draft: Draft, server: Resource, target: End): Resource {
  const network = target.role === 'subnet' ? networkOf(draft, target) : target.value;
  if (network === undefined)
    throw new Cannot(`A port needs a network, and the template does not say which one ${target.name} is on.`);
  const properties: DataMap =
    target.role === 'subnet' ? { network, fixed_ips: [{ subnet: target.value }] } : { network };
  const port = addLink(draft, 'port', `${server.name}_port`, properties, [server, target.resource]);
  plugIn(draft, server, endOf(port));
  return draft.resource(port.name);
}

/** Swaps a server's direct attachment for a port that does the same. */
export function portForAttachment(draft: Draft, server: Resource, index: number): Resource {
  const [network, subnet, address] = ['network', 'subnet', 'fixed_ip'].map((name) =>
    draft.property(server, 'networks', index, name),
  );
  const entryPath = draft.propertyPath(server, 'networks', index);
  const portNetwork = network ?? networkOfValue(draft, subnet);
  const understood = [network, subnet, address].filter((value) => value !== undefined).length;
  if (portNetwork === undefined || understood !== children(draft.get(entryPath)).length) {
    throw new Cannot(
      `${server.name} is attached in a way that cannot simply become a port. Give it a port first.`,
      entryPath,
    );
  }
  const fixed = {
    ...(subnet === undefined ? {} : { subnet }),
    ...(address === undefined ? {} : { ip_address: address }),
  };
  const properties = { network: portNetwork, ...(children(fixed).length > 0 ? { fixed_ips: [fixed] } : {}) };
  const port = addLink(draft, 'port', `${server.name}_port`, properties, [server]);
  draft.set(entryPath, { port: endOf(port).value });
  moveSecurityGroups(draft, server, endOf(port));
  return draft.resource(port.name);
}

function plugIn(draft: Draft, server: Resource, port: End): void {
  addAttachment(draft, server.name, server, { port: port.value });
  moveSecurityGroups(draft, server, port);
}

function addAttachment(draft: Draft, name: string, server: Definition, entry: DataMap): void {
  if (draft.property(server, 'networks', 0, 'allocate_network') !== undefined) {
    throw new Cannot(`${name} uses allocate_network, which allows no other network.`);
  }
  draft.append(draft.propertyPath(server, 'networks'), entry);
}

/** Heat refuses `security_groups` on a server that has a port. */
function moveSecurityGroups(draft: Draft, server: Resource, end: End): void {
  const groups = draft.property(server, 'security_groups');
  if (groups === undefined) return;
  if (!end.resource || children(draft.property(server, 'networks')).length > 1) {
    throw new Cannot(
      `${server.name} lists security_groups of its own, which Heat does not allow together with a port.`,
    );
  }
  const portGroups = draft.propertyPath(end.resource, 'security_groups');
  if (draft.get(portGroups) === undefined || !isList(groups)) draft.set(portGroups, groups);
  else
    for (const group of groups)
      if (!names(draft.template, end.resource, 'security-group', group)) draft.append(portGroups, group);
  draft.remove(draft.propertyPath(server, 'security_groups'));
}

function expectNotOn(draft: Draft, host: End, server: Definition, target: End): void {
  const ports = namedResources(draft.template, server, 'port');
  if ([server, ...ports].some((definition) => names(draft.template, definition, target.role, target.value))) {
    throw alreadyConnected(host, target);
  }
}

/** A port that moves cannot keep addresses in the subnets of its old network. */
function dropForeignAddresses(draft: Draft, port: Resource, network: Data): void {
  const path = draft.propertyPath(port, 'fixed_ips');
  for (const [index, entry] of children(draft.get(path)).reverse()) {
    const home = networkOfValue(draft, at(entry, 'subnet') ?? at(entry, 'subnet_id'));
    if (home !== undefined && !sameThing(draft.template, home, network))
      draft.removeAndPrune([...path, index], path.length);
  }
}

function networkOf(draft: Draft, subnet: End): Data | undefined {
  return networkOfValue(draft, subnet.value);
}

function networkOfValue(draft: Draft, subnet: Data | undefined): Data | undefined {
  const resource = resourceOf(draft.template, subnet);
  return resource && namedAs(draft.template, resource, 'network')[0];
}
