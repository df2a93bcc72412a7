import type { HelpByType } from '../common/help';

export const OCTAVIA_HELP: HelpByType = {
  'OS::Octavia::LoadBalancer': {
    about: 'An address whose traffic is spread over servers. Its listeners and pools say how.',
    properties: {
      name: 'Its name in the cloud.',
      description: 'A note on what it is for.',
      vip_subnet: 'The subnet on which it gets its address.',
      vip_address: 'Its address on that subnet. Left out, Neutron picks a free one.',
      provider: 'The driver that runs it, such as amphora or ovn. Left out, the cloud’s default applies.',
      flavor: 'One of Octavia’s flavors, which sets its size and whether it has a standby.',
      availability_zone: 'One of Octavia’s availability zones, in which it will run.',
      admin_state_up: 'False creates it without letting any traffic through.',
      tenant_id: 'The project that will own it. Only an administrator may name another.',
    },
  },
};
