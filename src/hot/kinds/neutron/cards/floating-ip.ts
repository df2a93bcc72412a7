import { Globe, Link2 } from 'lucide';
import type { Kind } from '../../common/kind';
import { placeholderFor } from '../../common/placeholders';
import { externalNetwork } from './router';

export const FLOATING_IP: Kind<'floating-ip'> = {
  role: 'floating-ip',
  label: 'Floating IP',
  types: ['OS::Neutron::FloatingIP', 'OS::Nova::FloatingIP'],
  shape: 'pill',
  icon: Globe,
  colour: 'external',
  category: 'addresses',
  layoutRow: 'port',
  name: 'floating_ip',
  namedAfter: { role: 'server', suffix: 'ip' },
  slots: [
    { path: ['floating_network'], holds: 'network', attaches: true, external: true },
    { path: ['pool'], holds: 'network', attaches: true, external: true },
    {
      path: ['port_id'],
      holds: 'port',
      attaches: true,
      serves: true,
      claims: 'floating-ip',
      details: ['fixed_ip_address'],
    },
  ],
  starter: (draft) => ({ floating_network: externalNetwork(draft) }),
};

export const FLOATING_IP_ASSOCIATION: Kind<'floating-ip-association'> = {
  role: 'floating-ip-association',
  label: 'Floating IP association',
  types: ['OS::Neutron::FloatingIPAssociation', 'OS::Nova::FloatingIPAssociation'],
  shape: 'pill',
  icon: Link2,
  colour: 'external',
  category: 'addresses',
  layoutRow: 'port',
  name: 'floating_ip_association',
  slots: [
    { path: ['floatingip_id'], holds: 'floating-ip', attaches: true, claims: 'binding' },
    { path: ['floating_ip'], holds: 'floating-ip', attaches: true, claims: 'binding' },
    {
      path: ['port_id'],
      holds: 'port',
      attaches: true,
      serves: true,
      claims: 'floating-ip',
      details: ['fixed_ip_address'],
    },
    { path: ['server_id'], holds: 'server', attaches: true, serves: true },
  ],
  starter: (draft) => ({
    floatingip_id: placeholderFor(draft, 'floating_ip_id'),
    port_id: placeholderFor(draft, 'port_id'),
  }),
};
