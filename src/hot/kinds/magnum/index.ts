import type { CheckedProperties } from '../common/checks';
import type { Service } from '../common/kind';
import { OPAQUE } from '../common/network-part';
import { CLUSTER, shrinkEffect } from '../common/updates';

const CLUSTER_TEMPLATE = [
  (template: CheckedProperties) => {
    const driver = template.is('coe', 'kubernetes') ? 'cinder' : 'rexray';
    const message = `With coe: ${template.quote('coe')}, volume_driver must be ${driver}.`;
    return !template.is('volume_driver', null, driver) && template.error(message, 'volume_driver');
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
        property === 'node_count' || property === 'master_count' ? shrinkEffect(property, edit) : undefined,
    },
  },
  network: { 'OS::Magnum::Cluster': OPAQUE },
};
