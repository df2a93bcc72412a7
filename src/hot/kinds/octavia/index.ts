import { atLeastOne, atLeastOneLimit, type Checks, onlyWhen, requiredWhen, within } from '../common/checks';
import type { Service } from '../common/kind';
import { cookieName } from '../neutron/checks';
import { bind } from '../neutron/recipes/floating-ips';
import { LOAD_BALANCER } from './cards';
import { OCTAVIA_HELP } from './help';
import { OCTAVIA_NETWORK } from './network-parts';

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

export const OCTAVIA: Service<'load-balancer'> = {
  kinds: [LOAD_BALANCER],
  recipes: [
    {
      between: [['floating-ip'], ['load-balancer']],
      write: (draft, address, balancer) =>
        bind(draft, address, { ...balancer, value: { get_attr: [balancer.name, 'vip_port_id'] } }),
    },
  ],
  checks: {
    ...Object.fromEntries(
      Object.entries(BALANCING).flatMap(([name, checks]) => [
        [`OS::Octavia::${name}`, checks],
        [`OS::Neutron::LBaaS::${name}`, checks],
      ]),
    ),
    'OS::Octavia::Quota': [atLeastOneLimit],
  },
  network: OCTAVIA_NETWORK,
  help: OCTAVIA_HELP,
};
