import { atLeastOneLimit, type Check, reading, refuse } from '../common/checks';
import type { Service } from '../common/kind';
import { refused, UPDATED } from '../common/updates';
import { VOLUME, VOLUME_ATTACHMENT } from './cards';
import { VOLUME_HELP } from './help';
import { CINDER_NETWORK } from './network-parts';
import { VOLUME_RECIPES } from './recipes';

const oneVolumeSource: Check = (volume) => {
  if (volume.filled('backup_id')) return undefined;
  const [first, second] = ['image', 'snapshot_id', 'source_volid'].filter((name) => volume.filled(name));
  if (!volume.has('size') && (first === undefined || first === 'image'))
    return volume.error(
      'Set size. Only a volume made from a backup, a snapshot or another volume can do without.',
    );
  return (
    second !== undefined && volume.error(`${first} and ${second} exclude each other. Remove one.`, second)
  );
};

const SHRINKING = refused('a volume cannot shrink');

export const CINDER: Service<'volume' | 'volume-attachment'> = {
  kinds: [VOLUME, VOLUME_ATTACHMENT],
  recipes: VOLUME_RECIPES,
  checks: {
    'OS::Cinder::Quota': [atLeastOneLimit],
    'OS::Cinder::Volume': [reading('image'), oneVolumeSource],
    'OS::Cinder::VolumeType': [
      refuse(
        'projects',
        'projects needs is_public: false.',
        (type) => type.filled('projects') && type.filled('is_public'),
      ),
    ],
  },
  updates: {
    'OS::Cinder::Volume': {
      onChange(property, { before, after }) {
        if (property === 'backup_id') return { ...UPDATED, loss: 'The backup is restored over its data.' };
        if (property !== 'size') return undefined;
        const [old, size] = [before.size, after.size];
        if (typeof old !== 'number' || typeof size !== 'number') return { ...SHRINKING, isDoubtful: true };
        return size < old
          ? SHRINKING
          : { ...UPDATED, note: 'If it is attached, it is detached while it grows.' };
      },
      loss: () => 'All the data on it is lost.',
      savedAs: 'a backup',
      follows: {
        size: ['size'],
        display_name: ['name'],
        display_description: ['description'],
        volume_type: ['volume_type'],
        availability_zone: [],
        created_at: [],
      },
    },
    'OS::Cinder::VolumeAttachment': {
      onChange: () => ({ ...UPDATED, note: 'The volume is detached, and attached afresh.' }),
    },
  },
  help: VOLUME_HELP,
  network: CINDER_NETWORK,
};
