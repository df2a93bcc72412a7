import { entryOf, isKnown, itemsOf, Unknown, type Value, type ValueMap, valueAt } from '../../evaluate';
import {
  losesOnDelete,
  replacedIf,
  UPDATED,
  type UpdateEffect,
  type UpdateRulesByType,
} from '../common/updates';

const REBUILT = 'It is rebuilt, which erases its disks. Its addresses and attached volumes stay.';

const SERVER_POLICIES: Readonly<Record<string, Omit<UpdateEffect, 'because'>>> = {
  REPLACE: { outcome: 'replaced' },
  RESIZE: { ...UPDATED, note: 'It is resized, which reboots it.' },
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
    clash: ({ before, after, differs }) =>
      differs(before.name, after.name) ? undefined : 'Nova refuses a second key pair of the same name',
  },
  'OS::Nova::FloatingIP': losesOnDelete('Its public address is'),
};
