/** What Neutron's default policy lets only an administrator set. */
import { type Check, type CheckedProperties, type Checks, refuse, within } from '../common/checks';

function adminOnly(name: string, isSet = (props: CheckedProperties): boolean => props.filled(name)): Check {
  return refuse(
    name,
    `By default, Neutron lets only an administrator set ${name}. Others get Forbidden.`,
    isSet,
  );
}

/** A project that is not known may be the user's own. An empty text is sent as it is. */
const OTHER_PROJECT = refuse(
  'tenant_id',
  'Neutron lets only an administrator name another project than their own.',
  (props) => props.text('tenant_id') !== '' || props.is('tenant_id', ''),
);

export const NEUTRON_ADMIN_CHECKS: Checks = {
  'OS::Neutron::Net': [
    OTHER_PROJECT,
    adminOnly('shared', (network) => network.is('shared', true)),
    adminOnly('dhcp_agent_ids'),
  ],
  'OS::Neutron::Subnet': [OTHER_PROJECT],
  'OS::Neutron::FloatingIP': [
    adminOnly('floating_ip_address', (ip) => ip.text('floating_ip_address') !== ''),
  ],
  'OS::Neutron::Router': [
    ...['distributed', 'ha'].map((name) => adminOnly(name, (router) => router.is(name, true, false))),
    adminOnly('l3_agent_ids'),
    within(
      'external_gateway_info',
      adminOnly('enable_snat', (gateway) => gateway.is('enable_snat', false)),
      adminOnly('external_fixed_ips'),
    ),
  ],
};
