import type { Service } from '../common/kind';
import { referenceRecipe } from '../common/recipe';
import { NEUTRON_ADMIN_CHECKS } from './admin-checks';
import { FLOATING_IP, FLOATING_IP_ASSOCIATION } from './cards/floating-ip';
import { NETWORK, PORT, SUBNET } from './cards/network';
import { ROUTER, ROUTER_GATEWAY, ROUTER_INTERFACE } from './cards/router';
import { SECURITY_GROUP, SECURITY_RULE } from './cards/security-group';
import { NEUTRON_CHECKS } from './checks';
import { NETWORK_HELP } from './help/networks';
import { ROUTING_HELP } from './help/routing';
import { SECURITY_HELP } from './help/security';
import { NEUTRON_NETWORK } from './network-parts';
import { FLOATING_IP_RECIPES } from './recipes/floating-ips';
import { NETWORK_RECIPES } from './recipes/networks';
import { ROUTING_RECIPES } from './recipes/routing';
import { SECURITY_RECIPES } from './recipes/security';
import { NEUTRON_REQUEST_CHECKS } from './request-checks';
import { NEUTRON_UPDATES } from './updates';

const KINDS = [
  NETWORK,
  SUBNET,
  PORT,
  FLOATING_IP,
  FLOATING_IP_ASSOCIATION,
  ROUTER,
  ROUTER_INTERFACE,
  ROUTER_GATEWAY,
  SECURITY_GROUP,
  SECURITY_RULE,
];

export const NEUTRON: Service<(typeof KINDS)[number]['role']> = {
  kinds: KINDS,
  recipes: [
    ...NETWORK_RECIPES,
    ...ROUTING_RECIPES,
    ...FLOATING_IP_RECIPES,
    ...SECURITY_RECIPES,
    referenceRecipe(
      'OS::Neutron::FloatingIPPortForward',
      'floating_ip',
      'OS::Neutron::FloatingIP',
      'floating-ip',
    ),
    referenceRecipe('OS::Neutron::Firewall', 'firewall_policy_id', 'OS::Neutron::FirewallPolicy'),
    referenceRecipe('OS::Neutron::MeteringRule', 'metering_label_id', 'OS::Neutron::MeteringLabel'),
    referenceRecipe('OS::Neutron::L2GatewayConnection', 'l2_gateway_id', 'OS::Neutron::L2Gateway'),
    referenceRecipe('OS::Neutron::IPsecSiteConnection', 'ikepolicy_id', 'OS::Neutron::IKEPolicy'),
    referenceRecipe('OS::Neutron::IPsecSiteConnection', 'ipsecpolicy_id', 'OS::Neutron::IPsecPolicy'),
    referenceRecipe('OS::Neutron::IPsecSiteConnection', 'vpnservice_id', 'OS::Neutron::VPNService'),
  ],
  checks: NEUTRON_CHECKS,
  updates: NEUTRON_UPDATES,
  help: { ...NETWORK_HELP, ...ROUTING_HELP, ...SECURITY_HELP },
  network: NEUTRON_NETWORK,
  adminChecks: NEUTRON_ADMIN_CHECKS,
  requestChecks: NEUTRON_REQUEST_CHECKS,
};
