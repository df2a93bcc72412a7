import { Split } from 'lucide';
import type { Kind } from '../common/kind';

export const LOAD_BALANCER_TYPE = 'OS::Octavia::LoadBalancer';

export const LOAD_BALANCER: Kind<'load-balancer'> = {
  role: 'load-balancer',
  label: 'Load balancer',
  types: [LOAD_BALANCER_TYPE],
  shape: 'card',
  icon: Split,
  colour: 'compute',
  category: 'balancing',
  name: 'load_balancer',
  slots: [{ path: ['vip_subnet'], holds: 'subnet', attaches: true }],
  chips: (properties) => [properties.valueChip('vip_address'), properties.valueChip('provider')],
};
