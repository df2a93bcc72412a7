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
  layoutRow: 'security',
  name: 'security_group',
  chips(properties) {
    const rules = properties.items('rules');
    if (!rules) return [properties.chip('rules')];
    const texts = new Set(rules.map((rule) => describeRule(properties, rule, 'entry')));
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
  chips: (properties, { body }): Chip[] => [
    plainChip(describeRule(properties, at(body, 'properties'), 'resource')),
  ],
};

function describeRule(properties: Facts, rule: Data | undefined, form: 'entry' | 'resource'): string {
  const [direction, protocol, min, max] = ['direction', 'protocol', 'port_range_min', 'port_range_max'].map(
    (name) => properties.text(at(rule, name)),
  );
  const ports = min === max || max === undefined ? min : `${min ?? 1}–${max}`;
  const what = [protocol ?? (form === 'entry' ? 'any' : 'tcp'), ports].filter(Boolean).join(' ');
  const remote = remoteOf(properties, rule, form);
  return direction === 'egress' ? `out ${what} to ${remote}` : `${what} from ${remote}`;
}

/** In a group's own entries, a remote group counts only with its `remote_mode`. */
function remoteOf(properties: Facts, rule: Data | undefined, form: 'entry' | 'resource'): string {
  const isByGroup =
    form === 'entry'
      ? properties.text(at(rule, 'remote_mode')) === 'remote_group_id'
      : at(rule, 'remote_group') !== undefined;
  const remote =
    at(rule, !isByGroup ? 'remote_ip_prefix' : form === 'entry' ? 'remote_group_id' : 'remote_group') ??
    undefined;
  const named = at(remote, 'get_resource');
  if (remote === undefined) return isByGroup ? 'itself' : 'anywhere';
  const text = typeof named === 'string' ? named : (properties.text(remote) ?? '…');
  return text.endsWith('/0') ? 'anywhere' : text;
}
