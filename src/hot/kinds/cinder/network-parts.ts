import type { NetworkParts } from '../common/network-part';

export const CINDER_NETWORK: NetworkParts = {
  'OS::Cinder::Volume': {
    describes: 'volume',
    declare: (properties) => [
      {
        kind: 'volume',
        name: properties.at('name'),
        gigabytes: properties.at('size').or(properties.chosen()),
        image: properties.at('image'),
        copyOf: properties.at('snapshot_id').or(properties.at('source_volid')).or(properties.at('backup_id')),
      },
    ],
  },
  'OS::Cinder::VolumeAttachment': {
    declare: (properties) => [
      {
        kind: 'attachment',
        server: properties.at('instance_uuid'),
        volume: properties.at('volume_id'),
        device: properties.at('mountpoint'),
      },
    ],
  },
};
