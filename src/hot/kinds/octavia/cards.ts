import { Boxes, HeartPulse, Radio, Split, Target } from 'lucide';
import type { Chip, Facts } from '../common/card-properties';
import type { Kind } from '../common/kind';
import { listenerStarter, memberStarter, monitorStarter, poolStarter } from './starters';

export const LOAD_BALANCER: Kind<'load-balancer'> = {
  role: 'load-balancer',
  label: 'Load balancer',
  types: ['OS::Octavia::LoadBalancer'],
  shape: 'card',
  icon: Split,
  colour: 'compute',
  category: 'balancing',
  name: 'load_balancer',
  slots: [{ path: ['vip_subnet'], holds: 'subnet', attaches: true }],
  chips: (properties) => [properties.valueChip('vip_address'), properties.valueChip('provider')],
};

export const LISTENER: Kind<'listener'> = {
  role: 'listener',
  label: 'Listener',
  types: ['OS::Octavia::Listener'],
  shape: 'card',
  icon: Radio,
  colour: 'neutral',
  category: 'balancing',
  name: 'listener',
  slots: [
    { path: ['loadbalancer'], holds: 'load-balancer', serves: true },
    { path: ['default_pool'], holds: 'pool' },
  ],
  starter: listenerStarter,
  chips: (properties) => [
    properties.valueChip('protocol'),
    portChip(properties),
    properties.tally('allowed_cidrs', 'allowed range'),
  ],
};

export const POOL: Kind<'pool'> = {
  role: 'pool',
  label: 'Pool',
  types: ['OS::Octavia::Pool'],
  shape: 'card',
  icon: Boxes,
  colour: 'neutral',
  category: 'balancing',
  name: 'pool',
  slots: [
    { path: ['listener'], holds: 'listener', serves: true },
    { path: ['loadbalancer'], holds: 'load-balancer', serves: true },
  ],
  starter: poolStarter,
  chips: (properties) => [properties.valueChip('protocol'), properties.valueChip('lb_algorithm')],
};

export const POOL_MEMBER: Kind<'pool-member'> = {
  role: 'pool-member',
  label: 'Pool member',
  types: ['OS::Octavia::PoolMember'],
  shape: 'card',
  icon: Target,
  colour: 'neutral',
  category: 'balancing',
  name: 'pool_member',
  namedAfter: { role: 'server', suffix: 'member' },
  slots: [
    { path: ['pool'], holds: 'pool', serves: true },
    { path: ['subnet'], holds: 'subnet', attaches: true },
  ],
  starter: memberStarter,
  chips: (properties) => [properties.chip('address'), portChip(properties)],
};

export const HEALTH_MONITOR: Kind<'health-monitor'> = {
  role: 'health-monitor',
  label: 'Health monitor',
  types: ['OS::Octavia::HealthMonitor'],
  shape: 'card',
  icon: HeartPulse,
  colour: 'neutral',
  category: 'balancing',
  name: 'health_monitor',
  namedAfter: { role: 'pool', suffix: 'monitor' },
  slots: [{ path: ['pool'], holds: 'pool', serves: true }],
  starter: monitorStarter,
  chips: (properties) => [
    properties.valueChip('type'),
    properties.valueChip('url_path'),
    prefixed('every', properties.valueChip('delay', ' s')),
  ],
};

function portChip(properties: Facts): Chip | undefined {
  return prefixed('port', properties.valueChip('protocol_port'));
}

/** A bare number on a card would not say what it is. */
function prefixed(word: string, chip: Chip | undefined): Chip | undefined {
  return chip && { ...chip, text: `${word} ${chip.text}` };
}
