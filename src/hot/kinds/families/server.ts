import type { Draft } from '../../model';
import type { DataMap } from '../../syntax';
import type { Kind } from '../kind';
import { ask } from '../placeholders';

const SERVER_TYPE = 'OS::Nova::Server';

export const SERVER: Kind = {
  role: 'server',
  label: 'Server',
  types: [SERVER_TYPE],
  shape: 'card',
  tier: 'host',
  name: 'server',
  slots: [
    { path: ['networks', '*', 'port'], holds: 'port', attaches: true },
    { path: ['networks', '*', 'network'], holds: 'network', attaches: true },
    { path: ['networks', '*', 'subnet'], holds: 'subnet', attaches: true },
    { path: ['networks', '*', 'floating_ip'], holds: 'floating-ip', attaches: true },
    { path: ['block_device_mapping', '*', 'volume_id'], holds: 'volume', attaches: true },
    { path: ['block_device_mapping_v2', '*', 'volume_id'], holds: 'volume', attaches: true },
    { path: ['security_groups', '*'], holds: 'security-group' },
    { path: ['user_data'], holds: 'config' },
  ],
  starter: serverProperties,
  chips: (facts) => [facts.chip('image'), facts.chip('flavor')],
};

function serverProperties(draft: Draft): DataMap {
  return { image: ask(draft, 'image'), flavor: ask(draft, 'flavor') };
}

export function serverDefinition(draft: Draft): DataMap {
  return { type: SERVER_TYPE, properties: serverProperties(draft) };
}
