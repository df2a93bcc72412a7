import {
  atLeastOne,
  atMostOne,
  type Check,
  type Checks,
  each,
  exactlyOne,
  onlyWhen,
  type Props,
  reading,
  refuse,
} from './check';

const DISK_SOURCES = ['volume_id', 'snapshot_id', 'image'];

const sourcesOf = (disk: Props): string[] => DISK_SOURCES.filter((name) => disk.has(name));

const oneSourcePerDisk: Check = (disk) => {
  const isEphemeral = disk.filled('ephemeral_size') || disk.has('ephemeral_format');
  const count = sourcesOf(disk).length + Number(disk.has('swap_size')) + Number(isEphemeral);
  return (
    count !== 1 &&
    disk.object('Give this disk exactly one of volume_id, snapshot_id, image, swap_size or ephemeral_size.')
  );
};

const oneBootSource: Check = (server) => {
  const disks = server.items('block_device_mapping_v2');
  const bootDisks = disks.filter((disk) => sourcesOf(disk).length > 0 && disk.is('boot_index', null, 0));
  const count = bootDisks.length + Number(server.has('image'));
  if (count > 1) {
    const message =
      'This server has more than one thing to boot from. Keep one, and give other disks boot_index: -1.';
    return server.object(message, 'block_device_mapping_v2');
  }
  const boots =
    count > 0 || server.items('block_device_mapping').some((disk) => disk.is('device_name', 'vda'));
  return (
    !boots &&
    server.object('This server has nothing to boot from. Set image, or map a volume as its boot disk.')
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

const someLimit: Check = (quota) =>
  quota.keys().every((name) => name === 'project') && quota.object('Set at least one limit beside project.');

const AWS_DISKS = each(
  'BlockDeviceMappings',
  refuse(undefined, 'Set Ebs with a SnapshotId.', (disk) => !disk.part('Ebs').filled('SnapshotId')),
);

const matchingFormats = refuse(
  'disk_format',
  'With a container_format of ami, ari or aki, disk_format must be the same.',
  (image) =>
    image.is('container_format', 'ami', 'ari', 'aki') &&
    image.get('container_format') !== image.get('disk_format'),
);

const oneVolumeSource: Check = (volume) => {
  if (volume.filled('backup_id')) return undefined;
  const [first, second] = ['image', 'snapshot_id', 'source_volid'].filter((name) => volume.filled(name));
  if (!volume.has('size') && (first === undefined || first === 'image'))
    return volume.object(
      'Set size. Only a volume made from a backup, a snapshot or another volume can do without.',
    );
  return (
    second !== undefined && volume.object(`${first} and ${second} exclude each other. Remove one.`, second)
  );
};

export const COMPUTE: Checks = {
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
  'OS::Nova::Quota': [someLimit],
  'OS::Cinder::Quota': [someLimit],
  'OS::Neutron::Quota': [someLimit],
  'OS::Octavia::Quota': [someLimit],
  'OS::Cinder::Volume': [reading('image'), oneVolumeSource],
  'OS::Cinder::VolumeType': [
    refuse(
      'projects',
      'projects needs is_public: false.',
      (type) => type.filled('projects') && type.filled('is_public'),
    ),
  ],
  'OS::Glance::Image': [matchingFormats],
  'OS::Glance::WebImage': [matchingFormats, onlyWhen('filled', 'members', 'visibility', 'shared')],
  'OS::Zun::Container': [
    refuse(
      'restart_policy',
      'restart_policy must be no, always, unless-stopped, on-failure or on-failure:COUNT.',
      (container) =>
        !/^(|no|always|unless-stopped|on-failure(:[^:]*)?)$/.test(container.text('restart_policy')),
    ),
    each(
      'mounts',
      atLeastOne('has', 'volume_id', 'volume_size'),
      atMostOne('filled', 'volume_id', 'volume_size'),
    ),
    each(
      'networks',
      atLeastOne('has', 'network', 'port'),
      refuse(
        'fixed_ip',
        'fixed_ip and port exclude each other.',
        (entry) => entry.has('port') && entry.filled('fixed_ip'),
      ),
    ),
  ],
  'AWS::EC2::Instance': [
    atMostOne('filled', 'NetworkInterfaces', 'SecurityGroups'),
    atMostOne('filled', 'NetworkInterfaces', 'SecurityGroupIds'),
    AWS_DISKS,
  ],
  'AWS::AutoScaling::LaunchConfiguration': [
    AWS_DISKS,
    refuse(
      undefined,
      'Set ImageId and InstanceType, or else InstanceId.',
      (config) =>
        !config.filled('InstanceId') && !(config.filled('ImageId') && config.filled('InstanceType')),
    ),
  ],
};
