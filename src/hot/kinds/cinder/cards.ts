import { HardDrive, Link2 } from 'lucide';
import type { Kind } from '../common/kind';
import { placeholderFor } from '../common/placeholders';

export const VOLUME: Kind<'volume'> = {
  role: 'volume',
  label: 'Volume',
  types: ['OS::Cinder::Volume'],
  shape: 'card',
  icon: HardDrive,
  colour: 'neutral',
  category: 'storage',
  layoutRow: 'payload',
  name: 'volume',
  namedAfter: { role: 'server', suffix: 'volume' },
  exclusive: [['image', 'snapshot_id', 'source_volid', 'backup_id']],
  starter: () => ({ size: 10 }),
  chips: (properties) => [
    properties.valueChip('size', ' GB'),
    properties.chip('volume_type'),
    properties.chip('image'),
  ],
};

export const VOLUME_ATTACHMENT: Kind<'volume-attachment'> = {
  role: 'volume-attachment',
  label: 'Volume attachment',
  types: ['OS::Cinder::VolumeAttachment'],
  shape: 'pill',
  icon: Link2,
  colour: 'neutral',
  category: 'storage',
  layoutRow: 'link',
  name: 'volume_attachment',
  slots: [
    { path: ['instance_uuid'], holds: 'server', attaches: true, serves: true },
    { path: ['volume_id'], holds: 'volume', attaches: true, claims: 'attachment' },
  ],
  starter: (draft) => ({
    volume_id: placeholderFor(draft, 'volume_id'),
    instance_uuid: placeholderFor(draft, 'server_id'),
  }),
};
