import { type Draft, EditRefused, type Resource } from '../../../model';
import { at, children, type Data, type DataMap, isList, wordOf } from '../../../syntax';
import { addLink } from '../../common/links';
import { endOf, isPlaceholderValue, resourceAt, type WireEnd } from '../../common/recipe';
import { typeFor } from '../../common/registry';
import { namedResources, networkOf, refersTo, resourceOf } from '../../common/topology';

/** Adds a port on a network or subnet, and plugs it into the server. */
export function addPort(draft: Draft, server: WireEnd, target: WireEnd): Resource {
  const network = target.role === 'subnet' ? networkOf(draft.template, target.value) : target.value;
  if (network === undefined)
    throw new EditRefused(
      `A port needs a network, and the template does not say which one ${target.name} is on.`,
    );
  const properties: DataMap =
    target.role === 'subnet' ? { network, fixed_ips: [{ subnet: target.value }] } : { network };
  const groups = groupsToInherit(draft, server, network);
  const port = addLink(
    draft,
    typeFor('port'),
    `${server.name}_port`,
    groups === undefined ? properties : { ...properties, security_groups: groups },
    [server, target],
  );
  plugIn(draft, server, endOf(port));
  return draft.resource(port.name);
}

/** Without the first port's security groups, a further port would fall back to the project's default group. */
function groupsToInherit(draft: Draft, server: WireEnd, network: Data): Data | undefined {
  const [first] = namedResources(draft.template, resourceAt(server), 'port');
  const properties = at(resourceOf(draft.template, network)?.body, 'properties');
  const security =
    at(properties, 'port_security_enabled') ?? at(properties, 'value_specs', 'port_security_enabled');
  // Neutron refuses security groups on a network whose port security is off.
  return first && !/^false$/i.test(wordOf(security)) ? draft.property(first, 'security_groups') : undefined;
}

export function plugIn(draft: Draft, server: WireEnd, port: WireEnd): void {
  addAttachment(draft, resourceAt(server), { port: port.value });
  moveSecurityGroups(draft, server);
}

/** The end of the label of a wire that gives the server a port, and so moves its security groups. */
export function securityGroupsNote(draft: Draft, server: WireEnd): string {
  const hasGroups = draft.property(resourceAt(server), 'security_groups') !== undefined;
  return hasGroups ? `, and moves the security groups of ${server.name} to its ports` : '';
}

export function addAttachment(draft: Draft, server: Resource, entry: DataMap): void {
  if (draft.property(server, 'networks', 0, 'allocate_network') !== undefined)
    throw new EditRefused(`${server.name} uses allocate_network, which allows no other network.`);
  if (awaitsNetwork(draft, server)) draft.set(draft.propertyPath(server, 'networks', 0), entry);
  else draft.append(draft.propertyPath(server, 'networks'), entry);
}

/** Whether a server's `networks` still holds nothing but the placeholder that a new server gets. */
export function awaitsNetwork(draft: Draft, server: Resource): boolean {
  const [only, ...others] = children(draft.property(server, 'networks')).map(([, entry]) => entry);
  const network = at(only, 'network');
  const isBare = others.length === 0 && children(only).length === 1;
  return isBare && network !== undefined && isPlaceholderValue(draft.template, network);
}

/** The positions in a server's `networks` that name a network or subnet that the user chose, and no port. */
export function directAttachments(draft: Draft, server: Resource): number[] {
  const networks = draft.property(server, 'networks');
  return isList(networks) && !awaitsNetwork(draft, server)
    ? [...networks.keys()].filter((index) => !at(networks, index, 'port'))
    : [];
}

/** Swaps a server's direct attachment for a port that does the same. */
export function portForAttachment(draft: Draft, end: WireEnd, index: number): Resource {
  const port = swapForPort(draft, end, index);
  moveSecurityGroups(draft, end);
  return draft.resource(port.name);
}

function swapForPort(draft: Draft, end: WireEnd, index: number): Resource {
  const server = resourceAt(end);
  const [network, subnet, address] = ['network', 'subnet', 'fixed_ip'].map((name) =>
    draft.property(server, 'networks', index, name),
  );
  const entryPath = draft.propertyPath(server, 'networks', index);
  const portNetwork = network ?? networkOf(draft.template, subnet);
  const understood = [network, subnet, address].filter((value) => value !== undefined).length;
  if (portNetwork === undefined || understood !== children(draft.get(entryPath)).length) {
    throw new EditRefused(
      `${server.name} is attached in a way that cannot simply become a port. Give it a port first.`,
      entryPath,
    );
  }
  const fixed = {
    ...(subnet === undefined ? {} : { subnet }),
    ...(address === undefined ? {} : { ip_address: address }),
  };
  const properties = { network: portNetwork, ...(children(fixed).length > 0 ? { fixed_ips: [fixed] } : {}) };
  const port = addLink(draft, typeFor('port'), `${server.name}_port`, properties, [end]);
  draft.set(entryPath, { port: endOf(port).value });
  return port;
}

/** Heat refuses `security_groups` on a server that has a port, so they go to a port on each of its networks. */
function moveSecurityGroups(draft: Draft, end: WireEnd): void {
  const server = resourceAt(end);
  const groups = draft.property(server, 'security_groups');
  if (groups === undefined) return;
  for (const index of directAttachments(draft, server)) swapForPort(draft, end, index);

  for (const [, entry] of children(draft.property(server, 'networks'))) {
    const port = resourceOf(draft.template, at(entry, 'port'));
    if (port?.type !== typeFor('port')) {
      throw new EditRefused(
        `${server.name} lists security_groups of its own, which Heat does not allow together with a port.`,
      );
    }
    addSecurityGroups(draft, port, groups);
  }
  draft.remove(draft.propertyPath(server, 'security_groups'));
}

function addSecurityGroups(draft: Draft, port: Resource, groups: Data): void {
  const path = draft.propertyPath(port, 'security_groups');
  if (draft.property(port, 'security_groups') === undefined) {
    draft.set(path, groups);
  } else if (isList(groups)) {
    for (const group of groups)
      if (!refersTo(draft.template, port, 'security-group', group)) draft.append(path, group);
  } else {
    throw new EditRefused(
      `${port.name} and its server both list security groups. Merge the lists in the YAML.`,
      path,
    );
  }
}
