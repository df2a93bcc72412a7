import { onlyWhen, refuse } from '../common/checks';
import type { Service } from '../common/kind';
import { holding } from '../common/updates';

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
    'OS::Glance::Image': holding('The image is'),
    'OS::Glance::WebImage': holding('The image is'),
  },
};
