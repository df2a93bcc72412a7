import { atLeastOne, atMostOne, each, refuse } from '../common/checks';
import type { Service } from '../common/kind';
import { losesOnDelete } from '../common/updates';

export const ZUN: Service = {
  checks: {
    'OS::Zun::Container': [
      refuse(
        'restart_policy',
        'restart_policy must be no, always, unless-stopped, on-failure or on-failure:COUNT.',
        (container) =>
          !/^(|no|always|unless-stopped|on-failure(:[^:]*)?)$/.test(container.text('restart_policy')),
      ),
      each(
        'mounts',
        atLeastOne('has', 'volume_id', 'volume_size'),
        atMostOne('filled', 'volume_id', 'volume_size'),
      ),
      each(
        'networks',
        atLeastOne('has', 'network', 'port'),
        refuse(
          'fixed_ip',
          'fixed_ip and port exclude each other.',
          (entry) => entry.has('port') && entry.filled('fixed_ip'),
        ),
      ),
    ],
  },
  updates: { 'OS::Zun::Container': losesOnDelete('Everything in its own file system is') },
};
