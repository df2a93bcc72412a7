import { canonicalType } from '../../catalog';
import { children } from '../../syntax';
import { sameThing } from '../topology';
import { serverIn } from './networks';
import { alreadyConnected, type End, owned, point, type Recipe } from './recipe';

export const SCALING_POLICY = 'OS::Heat::ScalingPolicy';

/** Common wires between types whose schemas do not say what they name. */
export const UNDECLARED_RECIPES: readonly Recipe[] = [
  {
    between: [['other'], ['scaling-group']],
    write: (draft, policy, group) =>
      is(policy, SCALING_POLICY) ? point(draft, owned(policy), 'auto_scaling_group_id', group) : undefined,
  },
  {
    between: [['other'], ['other']],
    write(draft, condition, handle) {
      const fits = is(condition, 'OS::Heat::WaitCondition') && is(handle, 'OS::Heat::WaitConditionHandle');
      return fits ? point(draft, owned(condition), 'handle', handle) : undefined;
    },
  },
  {
    between: [['other'], ['other']],
    write(draft, alarm, policy) {
      if (!is(policy, SCALING_POLICY) || !canonicalType(alarm.resource?.type ?? '').startsWith('OS::Aodh::'))
        return undefined;
      const path = draft.propertyPath(owned(alarm), 'alarm_actions');
      const action = { get_attr: [policy.name, 'signal_url'] };
      if (children(draft.get(path)).some(([, other]) => sameThing(draft.template, other, action)))
        throw alreadyConnected(alarm, policy);
      draft.append(path, action);
      return `Has ${alarm.name} trigger ${policy.name}`;
    },
  },
  {
    between: [['other'], ['server', 'group', 'scaling-group']],
    write(draft, placement, host) {
      const server = is(placement, 'OS::Nova::ServerGroup') ? serverIn(host) : undefined;
      if (!server) return undefined;
      const path = draft.propertyPath(server, 'scheduler_hints', 'group');
      if (sameThing(draft.template, draft.get(path), placement.value))
        throw alreadyConnected(placement, host);
      draft.set(path, placement.value);
      return `Schedules ${host.name} by ${placement.name}`;
    },
  },
];

function is(end: End, type: string): boolean {
  return end.resource?.type === type;
}
