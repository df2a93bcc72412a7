import { atLeastOneLimit, type Check, reading, refuse } from '../common/checks';
import type { Service } from '../common/kind';
import { VOLUME, VOLUME_ATTACHMENT } from './cards';
import { VOLUME_HELP } from './help';
import { CINDER_NETWORK } from './network-parts';
import { VOLUME_RECIPES } from './recipes';
import { CINDER_REQUEST_CHECKS } from './request-checks';
import { CINDER_UPDATES } from './updates';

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
  updates: CINDER_UPDATES,
  help: VOLUME_HELP,
  network: CINDER_NETWORK,
  requestChecks: CINDER_REQUEST_CHECKS,
};
