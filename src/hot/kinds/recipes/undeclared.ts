import { canonicalType, propertySchema } from '../../catalog';
import { ask } from '../placeholders';
import { LOAD_BALANCER } from '../registry';
import { bind } from './floating-ips';
import { type End, enlist, owned, point, type Recipe } from './recipe';

export const SCALING_POLICY = 'OS::Heat::ScalingPolicy';

/** A type, a property of it, and the type that the property names. */
const NAMES: readonly (readonly [string, string, string])[] = [
  [SCALING_POLICY, 'auto_scaling_group_id', 'OS::Heat::AutoScalingGroup'],
  ['OS::Heat::WaitCondition', 'handle', 'OS::Heat::WaitConditionHandle'],
  ['OS::Heat::SwiftSignal', 'handle', 'OS::Heat::SwiftSignalHandle'],
  ['OS::Neutron::FloatingIPPortForward', 'floating_ip', 'OS::Neutron::FloatingIP'],
  ['OS::Neutron::Firewall', 'firewall_policy_id', 'OS::Neutron::FirewallPolicy'],
  ['OS::Neutron::MeteringRule', 'metering_label_id', 'OS::Neutron::MeteringLabel'],
  ['OS::Neutron::L2GatewayConnection', 'l2_gateway_id', 'OS::Neutron::L2Gateway'],
  ['OS::Neutron::IPsecSiteConnection', 'ikepolicy_id', 'OS::Neutron::IKEPolicy'],
  ['OS::Neutron::IPsecSiteConnection', 'ipsecpolicy_id', 'OS::Neutron::IPsecPolicy'],
  ['OS::Neutron::IPsecSiteConnection', 'vpnservice_id', 'OS::Neutron::VPNService'],
];

/** Common wires between types whose schemas do not say what they name, or what else that takes. */
export const UNDECLARED_RECIPES: readonly Recipe[] = [
  {
    between: [['other'], ['other', 'scaling-group', 'floating-ip']],
    write(draft, a, b) {
      const property = NAMES.find(([owner, , named]) => is(a, owner) && is(b, named))?.[1];
      return property && point(draft, owned(a), property, b);
    },
  },
  {
    between: [['other'], ['other']],
    write(draft, alarm, policy) {
      if (!is(policy, SCALING_POLICY) || !propertySchema(alarm.resource?.type, ['alarm_actions']))
        return undefined;
      enlist(draft, owned(alarm), 'alarm_actions', policy, { get_attr: [policy.name, 'signal_url'] });
      return `Has ${alarm.name} trigger ${policy.name}`;
    },
  },
  {
    between: [['other'], ['other']],
    write(draft, holder, role) {
      if (!is(role, 'OS::Keystone::Role') || !propertySchema(holder.resource?.type, ['roles', 0, 'role']))
        return undefined;
      // A role is only ever held in some project or domain.
      return enlist(draft, owned(holder), 'roles', role, {
        role: role.value,
        project: ask(draft, 'project_id'),
      });
    },
  },
  {
    between: [['other'], ['other']],
    write(draft, volumeType, project) {
      if (!is(volumeType, 'OS::Cinder::VolumeType') || !is(project, 'OS::Keystone::Project'))
        return undefined;
      const label = enlist(draft, owned(volumeType), 'projects', project);
      draft.setProperty(owned(volumeType), 'is_public', false);
      return `${label}, and keeps the type from other projects`;
    },
  },
  {
    between: [['floating-ip'], ['other']],
    write(draft, address, balancer) {
      if (!is(balancer, LOAD_BALANCER)) return undefined;
      return bind(draft, address, { ...balancer, value: { get_attr: [balancer.name, 'vip_port_id'] } });
    },
  },
  {
    between: [['other'], ['server']],
    write(draft, placement, server) {
      if (!is(placement, 'OS::Nova::ServerGroup')) return undefined;
      point(draft, owned(server), ['scheduler_hints', 'group'], placement);
      return `Schedules ${server.name} by ${placement.name}`;
    },
  },
];

function is({ resource }: End, type: string): boolean {
  return canonicalType(resource?.type ?? '') === type;
}
