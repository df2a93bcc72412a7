import type { Props } from '../common/checks';
import type { Service } from '../common/kind';
import { CLUSTER, ofShrinking } from '../common/updates';

const CLUSTER_TEMPLATE = [
  (template: Props) => {
    const driver = template.is('coe', 'kubernetes') ? 'cinder' : 'rexray';
    const message = `With coe: ${template.quote('coe')}, volume_driver must be ${driver}.`;
    return !template.is('volume_driver', null, driver) && template.object(message, 'volume_driver');
  },
];

export const MAGNUM: Service = {
  checks: {
    'OS::Magnum::BayModel': CLUSTER_TEMPLATE,
    'OS::Magnum::ClusterTemplate': CLUSTER_TEMPLATE,
  },
  updates: {
    'OS::Magnum::Cluster': {
      ...CLUSTER,
      onChange: (property, edit) =>
        property === 'node_count' || property === 'master_count' ? ofShrinking(property, edit) : undefined,
    },
  },
};
