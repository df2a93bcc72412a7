import { holding } from '../common/holdings';
import type { UpdateRulesByType } from '../common/updates';
import { holdsAddress, networkBehind } from '../neutron/holdings';

export const OCTAVIA_UPDATES: UpdateRulesByType = {
  'OS::Octavia::LoadBalancer': {
    holds: ({ vip_address, vip_subnet }, propertiesOf) =>
      holdsAddress(vip_address, networkBehind(vip_subnet, propertiesOf)),
  },
  'OS::Octavia::Listener': {
    holds: ({ loadbalancer, protocol, protocol_port }) =>
      holding(
        'listening port',
        // Every other protocol runs over TCP.
        [loadbalancer, protocol_port, protocol === 'UDP' || protocol === 'SCTP' ? protocol : 'TCP'],
        (holder) => `${holder} still listens on that port`,
      ),
  },
  'OS::Octavia::Pool': {
    holds: ({ listener }) =>
      holding(
        'default pool',
        [listener],
        (holder, name = 'the listener') => `${name} still has ${holder} as its pool`,
      ),
  },
  'OS::Octavia::PoolMember': {
    holds: ({ pool, address, protocol_port }) =>
      holding(
        'member',
        [address, pool, protocol_port],
        (holder) => `${holder} is still in the pool with that address and port`,
      ),
  },
  'OS::Octavia::HealthMonitor': {
    holds: ({ pool }) =>
      holding('monitor', [pool], (holder, name = 'the pool') => `${name} still has ${holder} as its monitor`),
  },
};
