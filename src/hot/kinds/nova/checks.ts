import {
  atLeastOneLimit,
  atMostOne,
  type Check,
  type CheckedProperties,
  type Checks,
  each,
  exactlyOne,
  reading,
  refuse,
} from '../common/checks';

const DISK_SOURCES = ['volume_id', 'snapshot_id', 'image'];

const sourcesOf = (disk: CheckedProperties): string[] => DISK_SOURCES.filter((name) => disk.has(name));

const oneSourcePerDisk: Check = (disk) => {
  const isEphemeral = disk.filled('ephemeral_size') || disk.has('ephemeral_format');
  const count = sourcesOf(disk).length + Number(disk.has('swap_size')) + Number(isEphemeral);
  return (
    count !== 1 &&
    disk.error('Give this disk exactly one of volume_id, snapshot_id, image, swap_size or ephemeral_size.')
  );
};

const oneBootSource: Check = (server) => {
  const disks = server.items('block_device_mapping_v2');
  const bootDisks = disks.filter((disk) => sourcesOf(disk).length > 0 && disk.is('boot_index', null, 0));
  const count = bootDisks.length + Number(server.has('image'));
  if (count > 1) {
    const message =
      'This server has more than one thing to boot from. Keep one, and give other disks boot_index: -1.';
    return server.error(message, 'block_device_mapping_v2');
  }
  const boots =
    count > 0 || server.items('block_device_mapping').some((disk) => disk.is('device_name', 'vda'));
  return (
    !boots &&
    server.error('This server has nothing to boot from. Set image, or map a volume as its boot disk.')
  );
};

const NETWORK_ENTRY: readonly Check[] = [
  refuse(
    undefined,
    'An entry of networks needs network, port, subnet or allocate_network.',
    (entry) =>
      !['network', 'port', 'subnet'].some((name) => entry.has(name)) && !entry.filled('allocate_network'),
  ),
  refuse(
    'allocate_network',
    'allocate_network must be the only key of its entry.',
    (entry) => entry.filled('allocate_network') && entry.keys().length > 1,
  ),
  refuse(
    'fixed_ip',
    'fixed_ip and port exclude each other. Put the address in the port’s fixed_ips.',
    (entry) => entry.has('port') && entry.filled('fixed_ip'),
  ),
  // Releases after the catalog's also accept port_extra_properties here.
  refuse(
    'floating_ip',
    'floating_ip needs a port or subnet in the same entry, not only a network.',
    (entry) =>
      entry.has('floating_ip') &&
      entry.has('network') &&
      !['port', 'subnet', 'port_extra_properties'].some((name) => entry.has(name)),
  ),
];

export const NOVA_CHECKS: Checks = {
  'OS::Nova::Server': [
    reading('flavor', 'user_data_format', 'metadata', 'personality', 'tags'),
    atMostOne('filled', 'block_device_mapping', 'block_device_mapping_v2'),
    each('block_device_mapping', exactlyOne('has', 'volume_id', 'snapshot_id')),
    each('block_device_mapping_v2', oneSourcePerDisk),
    oneBootSource,
    each('networks', ...NETWORK_ENTRY),
    refuse('networks', 'With allocate_network, networks can have only that one entry.', (server) => {
      const entries = server.items('networks');
      return entries.length > 1 && entries.some((entry) => entry.filled('allocate_network'));
    }),
  ],
  'OS::Nova::KeyPair': [reading('type', 'user', 'public_key')],
  'OS::Nova::ServerGroup': [reading('policies', 'rules')],
  'OS::Nova::Quota': [atLeastOneLimit],
};
