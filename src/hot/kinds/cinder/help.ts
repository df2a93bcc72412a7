import type { HelpByType } from '../common/help';
import { NAME } from '../neutron/help/networks';

export const VOLUME_HELP: HelpByType = {
  'OS::Cinder::Volume': {
    about: 'A disk that keeps its data when a server is replaced.',
    properties: {
      name: NAME,
      description: 'A note on what the volume holds.',
      size: 'How many GB it holds. An update can grow it, but never shrink it.',
      volume_type: 'The class of storage, such as SSD. Each cloud has its own names.',
      availability_zone: 'The part of the cloud to keep it in, normally that of its server.',
      image: 'Fills it from this image, so that a server can boot from it. Needs size.',
      snapshot_id: 'Starts it as a copy of this snapshot.',
      source_volid: 'Starts it as a copy of this volume.',
      backup_id: 'Starts it by restoring this backup.',
      metadata: 'Keys and values of your own to keep with it.',
      scheduler_hints: 'Wishes about which storage holds it, such as apart from another volume.',
      read_only: 'Keeps servers from writing to it.',
      multiattach: 'Outdated. To share a volume, pick a volume_type that allows it.',
    },
  },
  'OS::Cinder::VolumeAttachment': {
    about: 'Plugs a volume into a running server, which still has to format and mount it.',
    properties: {
      instance_uuid: 'The server that gets the disk.',
      volume_id: 'The volume to plug in.',
      mountpoint: 'The device to ask for, such as /dev/vdb. The server may pick another.',
    },
  },
};
