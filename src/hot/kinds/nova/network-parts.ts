import { isValueMap, Unknown, type Value } from '../../evaluate';
import type { Declaration } from '../common/declarations';
import {
  type AttributeMeaning,
  after,
  type Entries,
  entries,
  type Input,
  indexIn,
  joined,
  type NetworkParts,
  own,
} from '../common/network-part';
import { networkAttribute, plainAttribute, subnetAttribute } from '../neutron/network-attributes';
import { portSettings } from '../neutron/network-parts';

/** What one entry of a server's `networks` comes to: the port's ID, and the things that are made for the entry. */
export interface Interface {
  readonly port: Input;
  readonly declarations: readonly Declaration[];
}

/** Returns the groups that a server gives to the ports that are made for it. */
export function groupsForPorts(...lists: Input[]): Entries<Input> | undefined {
  return lists.some(({ isSet }) => isSet)
    ? joined(...lists.map((list) => list.map((group) => group)))
    : undefined;
}

/** The one port of a server that names no network. */
export function automaticInterface(place: Input, securityGroups: Entries<Input> | undefined): Interface {
  const [suffix, network] = [':port0', place.chosen('the project’s network')];
  return {
    port: place.ownId(suffix),
    declarations: [{ kind: 'port', suffix, place, network, securityGroups }],
  };
}

function interfacesOf(properties: Input): Entries<Interface> {
  const networks = properties.at('networks');
  const groups = groupsForPorts(properties.at('security_groups'));
  const { items, rest } = networks.map((entry) => entry);
  const allocation = items.map((entry) => entry.at('allocate_network')).find(({ isSet }) => isSet);
  if (!networks.isSet || allocation?.value === 'auto') return entries(automaticInterface(networks, groups));
  if (allocation?.value === 'none') return entries();
  return {
    items: items.flatMap((entry, index) =>
      isValueMap(entry.value) ? interfaceOf(entry, index, groups) : [],
    ),
    rest: rest ?? items.find(({ value }) => !isValueMap(value)) ?? allocation,
  };
}

function interfaceOf(entry: Input, index: number, securityGroups: Entries<Input> | undefined): Interface {
  const [given, subnet, address] = [entry.at('port'), entry.at('subnet'), entry.at('fixed_ip')];
  const suffix = `:port${index}`;
  const port = given.or(entry.ownId(suffix));
  const declarations: Declaration[] = [];
  if (!given.isSet)
    declarations.push({
      kind: 'port',
      suffix,
      place: entry,
      network: entry.at('network').or(entry.at('uuid')),
      fixedIps: subnet.isSet || address.isSet ? entries({ place: entry, subnet, address }) : undefined,
      securityGroups,
      // Heat makes the port itself only if the entry has a subnet. Otherwise Nova does, without these settings.
      ...(subnet.isSet && portSettings(entry.at('port_extra_properties'))),
    });
  const floatingIp = entry.at('floating_ip');
  if (floatingIp.isSet && (given.isSet || subnet.isSet))
    declarations.push({ kind: 'association', place: floatingIp, floatingIp, port, fixedAddress: address });
  return { port, declarations };
}

/** Nova attaches a volume that is named, and makes one from an image or snapshot. Other disks are local. */
function disksOf(mappings: readonly Input[]): Declaration[] {
  const volumes = mappings.filter((mapping) =>
    ['volume_id', 'snapshot_id', 'image', 'image_id'].some((name) => mapping.at(name).isSet),
  );
  return volumes.flatMap((mapping, index): Declaration[] => {
    const [given, suffix] = [mapping.at('volume_id'), `:volume${index}`];
    const attachment: Declaration = {
      kind: 'attachment',
      place: mapping,
      server: mapping.ownId(),
      volume: given.or(mapping.ownId(suffix)),
      device: mapping.at('device_name'),
    };
    if (given.isSet) return [attachment];
    const gigabytes = mapping.at('volume_size').or(mapping.chosen());
    const [image, copyOf] = [mapping.at('image').or(mapping.at('image_id')), mapping.at('snapshot_id')];
    return [{ kind: 'volume', suffix, place: mapping, gigabytes, image, copyOf }, attachment];
  });
}

function server(properties: Input): Declaration[] {
  const interfaces = interfacesOf(properties);
  const mappings = joined(
    properties.at('block_device_mapping').map((mapping) => mapping),
    properties.at('block_device_mapping_v2').map((mapping) => mapping),
  );
  const isUnknown = ({ value }: Input): boolean => value instanceof Unknown;
  return [
    {
      kind: 'server',
      name: properties.at('name'),
      flavor: properties.at('flavor'),
      image: properties.at('image'),
      keyName: properties.at('key_name'),
      metadata: properties.at('metadata'),
      ports: { items: interfaces.items.map(({ port }) => port), rest: interfaces.rest },
      moreVolumes: mappings.rest ?? mappings.items.find(isUnknown),
      serverGroup: properties.at('scheduler_hints').at('group'),
      userData: properties.at('user_data'),
    },
    ...interfaces.items.flatMap(({ declarations }) => declarations),
    ...disksOf(mappings.items.filter((mapping) => !isUnknown(mapping))),
  ];
}

function serverAttribute(path: readonly Value[]): AttributeMeaning | undefined {
  const isShown = path[0] === 'show';
  const [attribute, network, step, field, ...rest] = isShown ? path.slice(1) : path;
  if (attribute === 'first_address') return after({ to: 'port-of-first-address' }, own('address'));
  if (network === undefined) return plainAttribute(path);
  const [port, index] = [{ to: 'port-on', network } as const, indexIn(step)];
  if (attribute === 'networks') return after(port, { ...own('address'), index, floating: 'after' });
  if (attribute !== 'addresses') return undefined;
  // Heat builds `addresses` itself, in another order than Nova's.
  if (field === 'addr')
    return after(port, { ...own('address'), index, floating: isShown ? 'after' : 'before' });
  if (index !== 0) return undefined;
  if (field === 'port') return after(port, own('id'));
  if (field === 'network') return after(port, after({ to: 'network' }, networkAttribute(rest)));
  if (field !== 'subnets') return undefined;
  return after(port, after({ to: 'subnet', index: indexIn(rest[0]) }, subnetAttribute(rest.slice(1))));
}

/** What Heat takes where a type has no property for the external network, or that property is not set. */
export function onlyExternalNetwork(properties: Input): Input {
  return properties.chosen('the cloud’s external network');
}

export const NOVA_NETWORK: NetworkParts = {
  'OS::Nova::Server': { describes: 'server', declare: server, attribute: serverAttribute },
  'OS::Nova::ServerGroup': {
    describes: 'server-group',
    declare: (properties) => [
      { kind: 'server-group', name: properties.at('name'), policies: properties.at('policies') },
    ],
  },
  'OS::Nova::Flavor': { declare: (properties) => [{ kind: 'flavor', name: properties.at('name') }] },
  'OS::Nova::FloatingIP': {
    declare: (properties) => [
      { kind: 'floating-ip', network: properties.at('pool').or(onlyExternalNetwork(properties)) },
    ],
    attribute([attribute]) {
      if (attribute === 'pool') return after({ to: 'network' }, own('id'));
      return attribute === 'ip' ? own('address') : undefined;
    },
  },
  'OS::Nova::FloatingIPAssociation': {
    declare: (properties) => [
      { kind: 'association', floatingIp: properties.at('floating_ip'), server: properties.at('server_id') },
    ],
  },
};
