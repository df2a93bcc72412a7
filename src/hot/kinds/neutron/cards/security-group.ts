import { Shield, ShieldCheck } from 'lucide';
import { at, type Data, type DataMap } from '../../../syntax';
import { type Chip, type Facts, plainChip } from '../../common/card-properties';
import type { Kind } from '../../common/kind';
import { placeholderFor } from '../../common/placeholders';

const ANYWHERE = '0.0.0.0/0';

export const RULE_PRESETS = {
  SSH: { protocol: 'tcp', port_range_min: 22, port_range_max: 22, remote_ip_prefix: ANYWHERE },
  HTTP: { protocol: 'tcp', port_range_min: 80, port_range_max: 80, remote_ip_prefix: ANYWHERE },
  HTTPS: { protocol: 'tcp', port_range_min: 443, port_range_max: 443, remote_ip_prefix: ANYWHERE },
  Ping: { protocol: 'icmp', remote_ip_prefix: ANYWHERE },
} as const satisfies Record<string, DataMap>;

export const SECURITY_GROUP: Kind<'security-group'> = {
  role: 'security-group',
  label: 'Security group',
  types: ['OS::Neutron::SecurityGroup'],
  shape: 'card',
  icon: Shield,
  colour: 'network',
  category: 'security',
  tier: 'security',
  name: 'security_group',
  chips(properties) {
    const rules = properties.items('rules');
    if (!rules) return [properties.chip('rules')];
    const texts = new Set(rules.map((rule) => describeRule(properties, rule)));
    return texts.size === 0 ? [plainChip('nothing allowed in')] : [...texts].map(plainChip);
  },
};

export const SECURITY_RULE: Kind<'security-rule'> = {
  role: 'security-rule',
  label: 'Security group rule',
  types: ['OS::Neutron::SecurityGroupRule'],
  shape: 'card',
  icon: ShieldCheck,
  colour: 'network',
  category: 'security',
  name: 'security_rule',
  slots: [{ path: ['security_group'], holds: 'security-group', serves: true }],
  exclusive: [['remote_group', 'remote_ip_prefix']],
  // With no ports given, a rule opens them all.
  starter: (draft) => ({
    security_group: placeholderFor(draft, 'security_group_id'),
    protocol: 'tcp',
    port_range_min: 443,
    port_range_max: 443,
  }),
  chips: (properties, { body }): Chip[] => [plainChip(describeRule(properties, at(body, 'properties')))],
};

function describeRule(properties: Facts, rule: Data | undefined): string {
  const [direction, protocol, min, max] = ['direction', 'protocol', 'port_range_min', 'port_range_max'].map(
    (name) => properties.text(at(rule, name)),
  );
  const ports = min === max || max === undefined ? min : `${min ?? 1}–${max}`;
  return [direction === 'egress' && 'out', protocol ?? 'any', ports].filter(Boolean).join(' ');
}
