import { beneath, type HelpByType, type PropertyHelp } from '../../common/help';

const RULE: PropertyHelp = {
  direction: 'Whether it lets traffic in (ingress) or out (egress).',
  ethertype: 'Whether it is about IPv4 or IPv6. To allow both, write two rules.',
  port_range_min: 'The lowest port allowed; for ICMP, the message type. Left out, all are.',
  port_range_max: 'The highest port allowed; for ICMP, the code. For one port, repeat the lowest.',
  remote_ip_prefix: 'The addresses allowed at the other end. 0.0.0.0/0, or none, means anyone.',
};

export const SECURITY_HELP: HelpByType = {
  'OS::Neutron::SecurityGroup': {
    about: 'A firewall for ports and servers. Only what a rule allows comes in.',
    properties: {
      name: 'What the cloud lists it as. Anything but “default”, which is taken.',
      description: 'A note on what the group is for.',
      rules: 'The traffic to allow. All may go out, until you write an egress rule.',
      ...beneath('rules', {
        ...RULE,
        protocol: 'Such as tcp, udp or icmp. Left out, all protocols are allowed.',
        remote_mode: 'Whether the other end is given as addresses or as a security group.',
        remote_group_id: 'Allows the members of this group; left out, of its own. Set remote_mode too.',
      }),
    },
  },
  'OS::Neutron::SecurityGroupRule': {
    about: 'One more rule for a security group. Lets two groups admit each other.',
    properties: {
      ...RULE,
      security_group: 'The group that gets the rule.',
      description: 'A note on why this traffic is allowed.',
      protocol: 'A name such as tcp, udp or icmp, or an IP protocol number.',
      remote_group: 'Allows the members of this group. Rules out remote_ip_prefix.',
    },
  },
};
