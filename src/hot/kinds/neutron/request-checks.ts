/** What Neutron refuses in a request that Heat has accepted, as far as one resource's properties tell. */
import { type Check, type Checks, each, refuse } from '../common/checks';
import { atMostItems, MAX_TEXT, noRepeats, refuseEntries, shortTexts } from '../common/request-checks';

const NAMED: readonly Check[] = [
  ...shortTexts('Neutron', 'name', 'description'),
  refuseEntries(
    'tags',
    `Neutron refuses a tag of more than ${MAX_TEXT} characters. Shorten it.`,
    (tag) => String(tag).length > MAX_TEXT,
  ),
];

const PORT: readonly Check[] = [
  each(
    'fixed_ips',
    refuse(
      undefined,
      'Neutron refuses an entry of fixed_ips that is empty. Give it a subnet or an ip_address.',
      (entry) => entry.keys().length === 0,
    ),
  ),
  refuse('mac_address', 'Neutron refuses this MAC address. Give another, or leave it out.', (port) =>
    /^(00([:-]00){5}|ff([:-]ff){5})$/i.test(port.text('mac_address')),
  ),
  noRepeats(
    'allowed_address_pairs',
    'Neutron refuses an address pair that is listed twice. Remove one.',
    (pair) => `${pair.text('ip_address')} ${pair.text('mac_address')}`,
  ),
  atMostItems(
    'allowed_address_pairs',
    10,
    'By default Neutron refuses more than 10 address pairs. Join some into a range.',
  ),
];

const SUBNET: readonly Check[] = [
  atMostItems('dns_nameservers', 5, 'By default Neutron refuses more than 5 name servers. Remove some.'),
  atMostItems('host_routes', 20, 'By default Neutron refuses more than 20 host routes. Remove some.'),
  noRepeats(
    'host_routes',
    'Neutron refuses a host route that is listed twice. Remove one.',
    (route) => `${route.text('destination')} ${route.text('nexthop')}`,
  ),
  ...['ipv6_address_mode', 'ipv6_ra_mode'].map((mode) =>
    refuse(
      mode,
      `Neutron refuses ${mode} while enable_dhcp is false. Remove one of the two.`,
      (subnet) => subnet.filled(mode) && subnet.is('enable_dhcp', false),
    ),
  ),
];

export const NEUTRON_REQUEST_CHECKS: Checks = {
  'OS::Neutron::Net': NAMED,
  'OS::Neutron::Router': NAMED,
  'OS::Neutron::SecurityGroup': NAMED,
  'OS::Neutron::SecurityGroupRule': NAMED,
  'OS::Neutron::Port': [...NAMED, ...PORT],
  'OS::Neutron::Subnet': [...NAMED, ...SUBNET],
  'OS::Neutron::Trunk': [
    ...NAMED,
    noRepeats(
      'sub_ports',
      'Neutron refuses two subports with one segmentation_id. Give each its own.',
      (subport) => subport.text('segmentation_id'),
    ),
  ],
};
