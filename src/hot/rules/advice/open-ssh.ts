import type { ValueMap } from '../../evaluate';
import type { Rule } from '../rule';
import { securityRules } from './queries/networks';
import { isSet, writtenFor } from './queries/resources';

const SSH = 22;

export const openSsh: Rule = {
  id: 'open-ssh',
  summary: 'A security rule lets every address reach SSH.',
  *check(context) {
    for (const { instance, values, steps } of securityRules(context)) {
      if (values.direction !== 'ingress' || !coversSsh(values) || !isFromAnywhere(values)) continue;
      // A parameter already lets whoever launches the stack narrow it.
      const prefix = [...steps, 'remote_ip_prefix'];
      if (isSet(values.remote_ip_prefix) && typeof writtenFor(context, instance, prefix) !== 'string')
        continue;
      yield {
        severity: 'hint',
        message: 'This rule opens SSH to every address. Narrow remote_ip_prefix to those that need it.',
        path: instance.pathOf(prefix),
      };
    }
  },
};

function coversSsh({
  protocol = '',
  port_range_min: min = 1,
  port_range_max: max = 65535,
}: ValueMap): boolean {
  const isTcp = typeof protocol === 'string' && /^(tcp|6|)$/i.test(protocol);
  return isTcp && typeof min === 'number' && typeof max === 'number' && min <= SSH && SSH <= max;
}

function isFromAnywhere(values: ValueMap): boolean {
  const { remote_mode = 'remote_ip_prefix', remote_group, remote_group_id, remote_ip_prefix = '' } = values;
  if (remote_mode !== 'remote_ip_prefix' || isSet(remote_group) || isSet(remote_group_id)) return false;
  return typeof remote_ip_prefix === 'string' && /^$|\/0$/.test(remote_ip_prefix);
}
