import { onlyWhen, refuse } from '../common/checks';
import { holdsUnique } from '../common/holdings';
import type { Service } from '../common/kind';
import { losesOnDelete } from '../common/updates';

const matchingFormats = refuse(
  'disk_format',
  'With a container_format of ami, ari or aki, disk_format must be the same.',
  (image) =>
    image.is('container_format', 'ami', 'ari', 'aki') &&
    image.get('container_format') !== image.get('disk_format'),
);

export const GLANCE: Service = {
  checks: {
    'OS::Glance::Image': [matchingFormats],
    'OS::Glance::WebImage': [matchingFormats, onlyWhen('filled', 'members', 'visibility', 'shared')],
  },
  updates: {
    'OS::Glance::Image': losesOnDelete('The image is'),
    'OS::Glance::WebImage': { ...losesOnDelete('The image is'), holds: holdsUnique('image', ['id']) },
  },
};
