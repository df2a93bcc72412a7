/** What Nova refuses in a request that Heat has accepted. */
import { type Check, type CheckedProperties, type Checks, each, refuse } from '../common/checks';
import {
  atMostItems,
  idHints,
  MAX_TEXT,
  matching,
  refuseEntries,
  shortTexts,
} from '../common/request-checks';

const DISKS = 'block_device_mapping_v2';

/** Heat gives a volume the boot index 0 unless it has another. Local disks never boot. */
function bootIndexOf(disk: CheckedProperties): number {
  if (disk.has('boot_index')) return disk.number('boot_index');
  return ['volume_id', 'snapshot_id', 'image'].some((name) => disk.has(name)) ? 0 : -1;
}

const bootSequence: Check = (server) => {
  const disks = server.items(DISKS).filter((disk) => bootIndexOf(disk) > 0);
  const [stray] = disks
    .toSorted((a, b) => bootIndexOf(a) - bootIndexOf(b))
    .filter((disk, position) => bootIndexOf(disk) !== position + 1);
  return stray?.error(
    'Nova refuses boot indexes with a gap or a repeat. Count up from 0, or give a data disk boot_index: -1.',
    'boot_index',
  );
};

const rootDeviceName: Check = (server) =>
  server
    .items(DISKS)
    .filter(
      (disk) =>
        disk.is('device_name', 'vda', '/dev/vda') && bootIndexOf(disk) !== 0 && server.filled('image'),
    )
    .map((disk) =>
      disk.error('vda is the root disk, so Nova refuses it for this one. Use vdb.', 'device_name'),
    );

const oneSwapDisk: Check = (server) =>
  server
    .items(DISKS)
    .filter((disk) => disk.filled('swap_size'))[1]
    ?.error('Nova refuses a second swap disk. Remove one.', 'swap_size');

const TAG = /^[^,/]{1,60}$/u;
const BAD_TAG =
  'Nova refuses a tag that is empty, has a comma or a slash, or has more than 60 characters. Change it.';

const SERVER: readonly Check[] = [
  ...shortTexts('Nova', 'name'),
  refuse('name', 'Nova refuses a name that starts or ends with a space. Remove it.', (server) =>
    /^\s|\s$/.test(server.text('name')),
  ),
  refuseEntries('tags', BAD_TAG, (tag) => typeof tag === 'string' && !TAG.test(tag)),
  each(
    'networks',
    refuse('tag', BAD_TAG, (entry) => entry.filled('tag') && !TAG.test(entry.text('tag'))),
  ),
  atMostItems('tags', 50, 'Nova refuses more than 50 tags. Remove some.'),
  // A key that is too long is past a limit, which another rule reports.
  (server) =>
    server
      .keys('metadata')
      .filter((key) => !/^[\w\-:. ]+$/.test(key))
      .map((key) =>
        server
          .part('metadata')
          .error('Nova refuses this metadata key. Use only letters, digits, spaces and - _ : . in it.', key),
      ),
  idHints('Nova', 'servers'),
  each(
    DISKS,
    refuse(
      'image',
      'Nova refuses to make a volume from an image without a size. Set volume_size.',
      (disk) => disk.has('image') && !disk.filled('volume_size'),
    ),
    refuse('disk_bus', 'Nova has no bus lame_bus, though Heat lists it. Use virtio or scsi.', (disk) =>
      disk.is('disk_bus', 'lame_bus'),
    ),
  ),
  refuse(
    'reservation_id',
    'Nova makes up the reservation’s ID, and refuses one that is given. Remove it.',
    (server) => server.filled('reservation_id') && !/^(true|false)$/i.test(server.text('reservation_id')),
  ),
  bootSequence,
  rootDeviceName,
  oneSwapDisk,
];

/** The start of a public key in OpenSSH's format: its type, and the key in base64. */
const PUBLIC_KEY = /^\s*(ssh|ecdsa|sk)-\S+\s+AAAA[A-Za-z\d+/]{20}/;

export const NOVA_REQUEST_CHECKS: Checks = {
  'OS::Nova::Server': SERVER,
  'OS::Nova::KeyPair': [
    matching(
      'name',
      new RegExp(`^[\\w@.\\- ]{1,${MAX_TEXT}}$`),
      'Nova refuses this name for a key pair. Use only letters, digits, spaces and @ . _ - in it.',
    ),
    refuse(
      'public_key',
      'This is no SSH public key, so Nova refuses it. Give the content of the .pub file, for example with get_file.',
      (pair) =>
        pair.filled('public_key') && !pair.is('type', 'x509') && !PUBLIC_KEY.test(pair.text('public_key')),
    ),
  ],
  'OS::Nova::ServerGroup': [
    refuse(
      'policies',
      'Nova needs a policy. Name one, or leave this out.',
      (group) => !group.filled('policies'),
    ),
    refuse(
      'rules',
      'Nova refuses rules unless the policy is anti-affinity. Remove them, or change the policy.',
      (group) => group.keys('rules').length > 0 && [group.get('policies')].flat()[0] !== 'anti-affinity',
    ),
  ],
};

const NO_NETWORK = 'Today’s Nova refuses a server that names no network ("nics are required")';

/** What older clouds took, and the newest microversion of Nova, which Heat asks for, does not. */
export const NOVA_OUTDATED_CHECKS: Checks = {
  'OS::Nova::Server': [
    (server) =>
      !server.filled('networks') &&
      server.error(
        `${NO_NETWORK}. Add networks with a network or a port, or with allocate_network: auto.`,
        server.has('networks') ? 'networks' : undefined,
      ),
    refuse(
      'personality',
      'Since Queens, Nova no longer injects files, so personality is refused. Use write_files in user_data.',
      (server) => server.filled('personality'),
    ),
  ],
  'AWS::EC2::Instance': [
    refuse(
      undefined,
      `${NO_NETWORK}. Add SubnetId or NetworkInterfaces.`,
      (instance) => !instance.filled('SubnetId') && !instance.filled('NetworkInterfaces'),
    ),
  ],
  'AWS::AutoScaling::AutoScalingGroup': [
    refuse(
      undefined,
      `${NO_NETWORK}. Add VPCZoneIdentifier with a subnet.`,
      (group) => !group.filled('VPCZoneIdentifier'),
    ),
  ],
  'OS::Heat::InstanceGroup': [
    refuse(undefined, `${NO_NETWORK}, and this type can name none. Use OS::Heat::ResourceGroup.`, (group) =>
      group.filled('Size'),
    ),
  ],
  'OS::Nova::KeyPair': [
    (pair) =>
      !pair.filled('public_key') &&
      pair.error(
        'Since Zed, Nova no longer generates keys, so a key pair without public_key is refused. Make one with ssh-keygen, and give its public half.',
        pair.has('public_key') ? 'public_key' : undefined,
      ),
  ],
};
