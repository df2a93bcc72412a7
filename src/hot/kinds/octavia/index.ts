import { atLeastOne, atLeastOneLimit, type Checks, onlyWhen, requiredWhen, within } from '../common/checks';
import type { Service } from '../common/kind';
import { cookieName } from '../neutron/checks';
import { HEALTH_MONITOR, LISTENER, LOAD_BALANCER, POOL, POOL_MEMBER } from './cards';
import { OCTAVIA_HELP } from './help';
import { MEMBER_RECIPES } from './member-recipes';
import { OCTAVIA_NETWORK } from './network-parts';
import { BALANCER_RECIPES } from './recipes';
import { OCTAVIA_REQUEST_CHECKS } from './request-checks';
import { OCTAVIA_UPDATES } from './updates';

/** These checks are the same for Octavia's types and for their namesakes in Neutron's LBaaS. */
const BALANCING: Checks = {
  L7Policy: [
    onlyWhen('has', 'redirect_pool', 'action', 'REDIRECT_TO_POOL'),
    onlyWhen('has', 'redirect_url', 'action', 'REDIRECT_TO_URL'),
    requiredWhen('has', 'redirect_pool', 'action', 'REDIRECT_TO_POOL'),
    requiredWhen('has', 'redirect_url', 'action', 'REDIRECT_TO_URL'),
  ],
  L7Rule: [requiredWhen('has', 'key', 'type', 'HEADER', 'COOKIE')],
  Listener: [
    atLeastOne('has', 'loadbalancer', 'default_pool'),
    requiredWhen('has', 'default_tls_container_ref', 'protocol', 'TERMINATED_HTTPS'),
  ],
  Pool: [
    atLeastOne('has', 'listener', 'loadbalancer'),
    within(
      'session_persistence',
      cookieName,
      onlyWhen('filled', 'cookie_name', 'type', 'APP_COOKIE', 'HTTP_COOKIE'),
    ),
  ],
};

export const OCTAVIA: Service<'load-balancer' | 'listener' | 'pool' | 'pool-member' | 'health-monitor'> = {
  kinds: [LOAD_BALANCER, LISTENER, POOL, POOL_MEMBER, HEALTH_MONITOR],
  recipes: [...BALANCER_RECIPES, ...MEMBER_RECIPES],
  checks: {
    ...Object.fromEntries(
      Object.entries(BALANCING).flatMap(([name, checks]) => [
        [`OS::Octavia::${name}`, checks],
        [`OS::Neutron::LBaaS::${name}`, checks],
      ]),
    ),
    'OS::Octavia::Quota': [atLeastOneLimit],
  },
  updates: OCTAVIA_UPDATES,
  network: OCTAVIA_NETWORK,
  requestChecks: OCTAVIA_REQUEST_CHECKS,
  help: OCTAVIA_HELP,
};
