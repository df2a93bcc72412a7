import { Server } from 'lucide';
import type { Draft } from '../../model';
import type { DataMap } from '../../syntax';
import type { Kind } from '../common/kind';
import { placeholderFor } from '../common/placeholders';

const SERVER_TYPE = 'OS::Nova::Server';

export const SERVER: Kind<'server'> = {
  role: 'server',
  label: 'Server',
  types: [SERVER_TYPE],
  shape: 'card',
  icon: Server,
  colour: 'compute',
  category: 'hosts',
  layoutRow: 'host',
  name: 'server',
  slots: [
    { path: ['networks', '*', 'port'], holds: 'port', attaches: true, claims: 'device' },
    { path: ['networks', '*', 'network'], holds: 'network', attaches: true, details: ['subnet', 'fixed_ip'] },
    { path: ['networks', '*', 'subnet'], holds: 'subnet', attaches: true, details: ['fixed_ip'] },
    { path: ['networks', '*', 'floating_ip'], holds: 'floating-ip', attaches: true, claims: 'binding' },
    {
      path: ['block_device_mapping', '*', 'volume_id'],
      holds: 'volume',
      attaches: true,
      claims: 'attachment',
    },
    {
      path: ['block_device_mapping_v2', '*', 'volume_id'],
      holds: 'volume',
      attaches: true,
      claims: 'attachment',
    },
    { path: ['security_groups', '*'], holds: 'security-group' },
    { path: ['user_data'], holds: 'config' },
  ],
  starter: serverProperties,
  chips: (properties) => [properties.chip('image'), properties.chip('flavor')],
};

function serverProperties(draft: Draft): DataMap {
  return {
    image: placeholderFor(draft, 'image'),
    flavor: placeholderFor(draft, 'flavor'),
    // Nova refuses a server without a network. The first wire to one takes this entry's place.
    networks: [{ network: placeholderFor(draft, 'network_id') }],
  };
}

export function serverDefinition(draft: Draft): DataMap {
  return { type: SERVER_TYPE, properties: serverProperties(draft) };
}
