import { atLeastOne, reading, refuse } from '../common/checks';
import type { Service } from '../common/kind';
import { OPAQUE } from '../common/network-part';
import { CLUSTER } from '../common/updates';

export const SAHARA: Service = {
  checks: {
    'OS::Sahara::Cluster': [reading('plugin_name', 'hadoop_version')],
    'OS::Sahara::NodeGroupTemplate': [reading('plugin_name', 'hadoop_version', 'floating_ip_pool')],
    'OS::Sahara::ClusterTemplate': [
      reading('plugin_name', 'hadoop_version'),
      atLeastOne('filled', 'neutron_management_network'),
    ],
    'OS::Sahara::JobBinary': [
      refuse(
        'url',
        'url must begin with swift://, or be internal-db:// and an ID.',
        (binary) => !/^(swift:\/\/|internal-db:\/\/[\da-f-]{32,36}$)/i.test(binary.text('url')),
      ),
    ],
  },
  updates: { 'OS::Sahara::Cluster': CLUSTER },
  network: { 'OS::Sahara::Cluster': OPAQUE },
};
