import { ordered } from '../common/checks';
import type { Service } from '../common/kind';
import { OPAQUE } from '../common/network-part';
import { CLUSTER, shrinkEffect, UPDATED, type UpdateEffect } from '../common/updates';

const NEW_PROFILE: UpdateEffect = {
  ...UPDATED,
  isDoubtful: true,
  because: 'a new profile may rebuild servers',
  loss: 'What is on their disks is lost.',
};

export const SENLIN: Service = {
  checks: {
    'OS::Senlin::Cluster': [
      ordered('min_size', 'desired_capacity'),
      (cluster) => !cluster.is('max_size', -1) && ordered('desired_capacity', 'max_size')(cluster),
    ],
  },
  updates: {
    'OS::Senlin::Cluster': {
      ...CLUSTER,
      onChange(property, edit) {
        if (property === 'profile') return NEW_PROFILE;
        return property === 'desired_capacity' ? shrinkEffect(property, edit) : undefined;
      },
    },
    'OS::Senlin::Node': {
      loss: () => 'Everything on its local disks is lost.',
      onChange: (property) => (property === 'profile' ? NEW_PROFILE : undefined),
    },
  },
  network: { 'OS::Senlin::Cluster': OPAQUE, 'OS::Senlin::Node': OPAQUE },
};
