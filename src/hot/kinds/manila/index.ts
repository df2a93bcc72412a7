import { needs, refuse } from '../common/checks';
import { holdsUnique } from '../common/holdings';
import type { Service } from '../common/kind';
import { losesOnDelete } from '../common/updates';

export const MANILA: Service = {
  checks: {
    'OS::Manila::ShareNetwork': [
      refuse('nova_network', 'Nova’s networks are gone. Use neutron_network and neutron_subnet.', (share) =>
        share.filled('nova_network'),
      ),
      needs('filled', 'neutron_network', 'neutron_subnet'),
    ],
  },
  updates: {
    'OS::Manila::Share': losesOnDelete('All the files on it are'),
    'OS::Manila::ShareType': { holds: holdsUnique('share type', ['name']) },
  },
};
