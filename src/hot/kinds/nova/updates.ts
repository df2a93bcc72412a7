import {
  entryOf,
  isKnown,
  isValueMap,
  itemsOf,
  Unknown,
  type Value,
  type ValueMap,
  valueAt,
} from '../../evaluate';
import { holdsVolume } from '../cinder/updates';
import { type Holding, holding, holdsUnique, type PropertiesOf } from '../common/holdings';
import {
  losesOnDelete,
  REBOOTS,
  replacedIf,
  UPDATED,
  type UpdateEffect,
  type UpdateRulesByType,
} from '../common/updates';
import { holdsAddress, holdsMacAddress, holdsPort, networkBehind } from '../neutron/holdings';

const REBUILT = 'It is rebuilt, which erases its disks. Its addresses and attached volumes stay.';

const SERVER_POLICIES: Readonly<Record<string, Omit<UpdateEffect, 'because'>>> = {
  REPLACE: { outcome: 'replaced' },
  RESIZE: { ...UPDATED, note: REBOOTS },
  REBUILD: { ...UPDATED, loss: REBUILT },
  REBUILD_PRESERVE_EPHEMERAL: {
    ...UPDATED,
    loss: 'It is rebuilt, which erases its root disk. Its ephemeral disk, addresses and volumes stay.',
  },
  IGNORE: { ...UPDATED, note: 'It is kept as it is, and the new user_data does not run.' },
};

const ADDRESSES = ['addresses', 'networks', 'first_address', 'accessIPv4', 'accessIPv6'];

const ADDRESS_GIVERS = [
  'OS::Neutron::Port',
  'OS::Neutron::FloatingIP',
  'OS::Neutron::FloatingIPAssociation',
  'OS::Nova::FloatingIPAssociation',
];

/** The entries of both kinds of block device mapping. An unknown list is one unknown entry. */
function mappingsOf(values: ValueMap): Value[] {
  return [values.block_device_mapping, values.block_device_mapping_v2].flatMap((list) =>
    list instanceof Unknown ? [list] : itemsOf(list),
  );
}

function isBootDisk(mapping: Value): boolean {
  const [index, device] = [entryOf(mapping, 'boot_index'), entryOf(mapping, 'device_name')];
  return index === undefined ? device === undefined || device === 'vda' : index === 0;
}

function interfacesOf({ networks }: ValueMap): ValueMap[] {
  return itemsOf(networks).filter(isValueMap);
}

/**
 * Heat unplugs a server's ports before it replaces the server, and Nova then deletes those that it made. But the port
 * that Heat makes for an entry with `subnet` stays, with its addresses, until the old server is deleted.
 */
function interfaceHoldings(entry: ValueMap, propertiesOf: PropertiesOf): Holding[] {
  const { port, subnet, fixed_ip: address, port_extra_properties: extra } = entry;
  if (port) return holdsPort(port, true);
  const network = entry.network ?? networkBehind(subnet, propertiesOf);
  return [
    ...holdsAddress(address, network, !subnet),
    ...(subnet ? holdsMacAddress(entryOf(extra, 'mac_address'), network) : []),
  ];
}

function deletionFlags(values: ValueMap): Value[] {
  return mappingsOf(values).map((mapping) => valueAt(mapping, 'delete_on_termination') ?? false);
}

function serverLossDespiteSnapshot(values: ValueMap): string | undefined {
  const flags = deletionFlags(values);
  const unsaved = 'The image holds only its root disk, so';
  if (flags.includes(true)) return `${unsaved} its other volumes that have delete_on_termination are lost.`;
  if (
    mappingsOf(values).some(
      (mapping) => entryOf(mapping, 'ephemeral_size') || entryOf(mapping, 'ephemeral_format'),
    )
  )
    return `${unsaved} its ephemeral disks are lost.`;
  return isKnown(flags) ? undefined : `${unsaved} any other volume that has delete_on_termination is lost.`;
}

function serverLoss(values: ValueMap): string {
  const flags = deletionFlags(values);
  const lost = 'Everything on its local disks is lost';
  if (flags.includes(true)) return `${lost}, and so are its volumes that have delete_on_termination.`;
  if (!isKnown(flags)) return `${lost}, and so is any volume of its own that has delete_on_termination.`;
  return flags.length > 0 ? `${lost}. The volumes that it maps stay.` : `${lost}.`;
}

export const NOVA_UPDATES: UpdateRulesByType = {
  'OS::Nova::Server': {
    onChange(property, { after }) {
      if (property === 'networks')
        return { ...UPDATED, note: 'The interfaces that differ are unplugged, and the new ones plugged in.' };
      if (!['flavor', 'image', 'user_data'].includes(property)) return undefined;
      const key = `${property}_update_policy`;
      const policy = after[key];
      const effect =
        typeof policy === 'string' && Object.hasOwn(SERVER_POLICIES, policy) && SERVER_POLICIES[policy];
      return effect
        ? { ...effect, because: `${key} is ${policy}` }
        : replacedIf(undefined, `${key} is not known`);
    },
    holds: (values, propertiesOf) => [
      ...mappingsOf(values).flatMap((mapping) =>
        holdsVolume(entryOf(mapping, 'volume_id'), propertiesOf, 'to'),
      ),
      ...interfacesOf(values).flatMap((entry) => interfaceHoldings(entry, propertiesOf)),
    ],
    addressedOn: (values) =>
      interfacesOf(values).flatMap(({ network, subnet, port, fixed_ip }) =>
        network && !subnet && !port ? { network, address: fixed_ip || undefined } : [],
      ),
    uses: (values) => ({
      'boot disk': mappingsOf(values)
        .filter(isBootDisk)
        .map((mapping) => entryOf(mapping, 'volume_id')),
    }),
    loss: serverLoss,
    lossDespiteSnapshot: serverLossDespiteSnapshot,
    deletesWithIt: (values) =>
      mappingsOf(values).flatMap((mapping) =>
        entryOf(mapping, 'delete_on_termination') === true ? [entryOf(mapping, 'volume_id') ?? null] : [],
      ),
    savedAs: 'an image of its root disk',
    echoes: { name: 'name' },
    follows: {
      ...Object.fromEntries(ADDRESSES.map((name) => [name, ['networks']])),
      name: ['name'],
      instance_name: [],
      tags: ['tags'],
    },
    followsNeighbours: Object.fromEntries(ADDRESSES.map((name) => [name, ADDRESS_GIVERS])),
    unique: ['instance_name'],
  },
  'OS::Nova::KeyPair': {
    idIs: 'name',
    loss: ({ save_private_key: isSaved }) =>
      isSaved ? 'The private key that Heat kept is lost.' : undefined,
    holds: ({ name }) =>
      holding('key pair', [name], (holder) => `${holder} still has that name`, { isFreedFirst: true }),
  },
  'OS::Nova::Flavor': { holds: holdsUnique('flavor', ['name', 'flavorid']) },
  'OS::Nova::HostAggregate': { holds: holdsUnique('aggregate', ['name']) },
  'OS::Nova::FloatingIP': losesOnDelete('Its public address is'),
};
