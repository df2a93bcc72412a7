import { at, type Data, isList, type Path } from '../../syntax';
import { kindOf } from '../common/registry';

/** A security rule that lacks one of these matches more traffic, or other traffic. */
const RULE_LIMITS: readonly unknown[] = [
  'remote_group',
  'remote_group_id',
  'remote_mode',
  'remote_ip_prefix',
  'protocol',
  'port_range_min',
  'port_range_max',
  'direction',
];

/**
 * Says whether a value limits the traffic that gets through, so that taking it out alone would open something up.
 * `rule` means that the security group's rule around it can go as a whole, and `stays` that there is no safe way.
 */
export function trafficLimit(
  type: string | undefined,
  properties: Data | undefined,
  steps: Path,
): 'rule' | 'stays' | undefined {
  const { role } = kindOf(type);
  const [first, index, key] = steps;
  if (role === 'security-rule') return RULE_LIMITS.includes(first) ? 'stays' : undefined;
  if (role === 'security-group' && first === 'rules' && steps.some((step) => RULE_LIMITS.includes(step))) {
    // A group that is left without an egress rule lets everything out again.
    const isIngress = (at(properties, 'rules', index ?? 0, 'direction') ?? 'ingress') === 'ingress';
    return RULE_LIMITS.includes(key) && isIngress ? 'rule' : 'stays';
  }
  // A listener without any of these accepts every address.
  const ranges = at(properties, 'allowed_cidrs');
  const leavesOthers =
    steps.length === 2 && isList(ranges) && ranges.some((range) => typeof range === 'string');
  return first === 'allowed_cidrs' && !leavesOthers ? 'stays' : undefined;
}
