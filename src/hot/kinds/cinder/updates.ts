import type { Value } from '../../evaluate';
import { type Holding, holding, holdsUnique, type PropertiesOf } from '../common/holdings';
import { MAY_FAIL, refused, UPDATED, type UpdateEffect, type UpdateRulesByType } from '../common/updates';

/** A volume may have several servers if it says so, or if its type does. */
export function holdsVolume(
  volume: Value | undefined,
  propertiesOf: PropertiesOf,
  how: 'to' | 'by',
): Holding[] {
  const { multiattach, volume_type: type } = propertiesOf(volume) ?? {};
  if (multiattach || (typeof type === 'string' && /multi/i.test(type))) return [];
  return holding(
    'volume',
    [volume],
    (holder, name = 'the volume') => `${name} is still attached ${how} ${holder}`,
  );
}

const SHRINKING = refused('a volume cannot shrink');

const GROWS: UpdateEffect = {
  ...UPDATED,
  note: 'It stays attached while it grows. Older releases of Heat, such as Zed, detach it meanwhile.',
};

const GROWS_AS_BOOT_DISK: UpdateEffect = {
  ...UPDATED,
  note: `${MAY_FAIL} on an older release of Heat, such as Zed, which tries to detach it. Nova never detaches a boot disk.`,
};

export const CINDER_UPDATES: UpdateRulesByType = {
  'OS::Cinder::Volume': {
    onChange(property, { before, after, isUsedAs }) {
      if ((property === 'backup_id' || property === 'read_only') && isUsedAs('boot disk'))
        return refused('Heat detaches a volume for that, and Nova never detaches a boot disk');
      if (property === 'backup_id') return { ...UPDATED, loss: 'The backup is restored over its data.' };
      if (property !== 'size') return undefined;
      const [old, size] = [before.size, after.size];
      if (typeof old !== 'number' || typeof size !== 'number') return { ...SHRINKING, isDoubtful: true };
      if (size < old) return SHRINKING;
      return isUsedAs('boot disk') ? GROWS_AS_BOOT_DISK : GROWS;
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
    holds: ({ volume_id }, propertiesOf) => holdsVolume(volume_id, propertiesOf, 'by'),
  },
  'OS::Cinder::VolumeType': { holds: holdsUnique('volume type', ['name']) },
};
