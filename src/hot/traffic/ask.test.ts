import { describe, expect, test } from 'vitest';
import { stackOf } from '../../testing/stacks';
import {
  answerIn,
  floatingIp,
  fromGroup,
  group,
  groups,
  network,
  router,
  server,
  tcp,
} from '../../testing/traffic';
import { networkOf } from '../network';
import { exposureText } from './changes';
import { exposuresIn } from './exposure';

const LAN = network('lan', '10.0.0.0/24');
const stackWith = (resources, parameters = '') =>
  stackOf(`parameters: {${parameters}}\nresources:${resources}`);
const verdictIn = (resources, question, parameters?) =>
  answerIn(stackWith(resources, parameters), question).verdict;

/** Server a is in the group `own`, and b in the group `guard`, which has the given rules. */
const pair = (rules, { a = '', b = groups('guard'), own = [] } = {}) =>
  LAN +
  group('own', ...own) +
  group('guard', ...rules) +
  server('a', 'lan', [groups('own'), a].filter(Boolean).join()) +
  server('b', 'lan', b);

describe('security groups', () => {
  test.each([
    ['a rule for the port', [tcp(80)], 'tcp/80', 'yes'],
    ['a rule for another port', [tcp(80)], 'tcp/81', 'no'],
    ['a rule for another protocol', [tcp(80)], 'udp/80', 'no'],
    ['a rule without a protocol', ['direction: ingress'], 'udp/80', 'yes'],
    ['a protocol by its number', ['protocol: "17"'], 'udp/80', 'yes'],
    ['one type of ICMP', ['protocol: icmp, port_range_min: 8'], 'icmp', 'yes'],
    ['the source’s group', [tcp(80, fromGroup('own'))], '80', 'yes'],
    ['the group itself', [tcp(80, 'remote_mode: remote_group_id')], '80', 'no'],
    [
      'a remote group without its mode, which opens it to all',
      [tcp(80, 'remote_group_id: other')],
      '80',
      'yes',
    ],
    ['a range that holds the subnet', [tcp(80, 'remote_ip_prefix: 10.0.0.0/16')], '80', 'yes'],
    ['a range that holds part of the subnet', [tcp(80, 'remote_ip_prefix: 10.0.0.0/25')], '80', 'unknown'],
    ['another range', [tcp(80, 'remote_ip_prefix: 10.0.1.0/24')], '80', 'no'],
    [
      'the source’s own address',
      [tcp(80, 'remote_ip_prefix: {get_attr: [a_port, fixed_ips, 0, ip_address]}')],
      '80',
      'yes',
    ],
    ['a rule for IPv6', [tcp(80, 'ethertype: IPv6')], '80', 'no'],
    ['a port that is not known', [tcp('{get_param: later}')], '80', 'unknown'],
    ['a range that is hidden', [tcp(80, 'remote_ip_prefix: {get_param: secret}')], '80', 'unknown'],
  ])('with %s', (_, rules, ports, verdict) => {
    const parameters = 'later: {type: number}, secret: {type: string, hidden: true, default: 10.0.0.0/8}';
    expect(verdictIn(pair(rules), `a b ${ports}`, parameters)).toBe(verdict);
  });

  test('a fixed address settles a range that holds part of the subnet', () => {
    const rules = [tcp(80, 'remote_ip_prefix: 10.0.0.0/25')];
    const verdicts = [9, 200].map((host) =>
      verdictIn(pair(rules, { a: `fixed_ips: [{ip_address: 10.0.0.${host}}]` }), 'a b 80'),
    );
    expect(verdicts).toEqual(['yes', 'no']);
  });

  test('one egress entry takes the default away, but a separate rule does not', () => {
    const separate =
      '\n  extra: {type: OS::Neutron::SecurityGroupRule, properties: {security_group: {get_resource: own}, direction: egress, protocol: udp}}';
    expect(verdictIn(pair([tcp(80)], { own: [tcp(53, 'direction: egress')] }), 'a b 80')).toBe('no');
    expect(verdictIn(pair([tcp(80)]) + separate, 'a b 80')).toBe('yes');
  });

  test('both ends must let the same port through', () => {
    expect(verdictIn(pair([tcp(80)], { own: [tcp(53, 'direction: egress')] }), 'a b tcp')).toBe('no');
  });

  test.each([
    ['no groups', 'security_groups: []', 'no'],
    ['port security off', 'port_security_enabled: false', 'yes'],
    ['a group outside the stack', 'security_groups: [ops]', 'unknown'],
    ['the default group, which the source is not in', '', 'no'],
  ])('a target with %s', (_, b, verdict) => {
    expect(verdictIn(pair([], { b }), 'a b 80')).toBe(verdict);
  });

  test('the default group lets in its own members, and the answer says what it assumes', () => {
    const { verdict, steps } = answerIn(stackWith(LAN + server('a', 'lan') + server('b', 'lan')), 'a b 80');
    expect([verdict, steps.at(-1).text]).toEqual([
      'yes',
      expect.stringContaining('taken as Neutron makes it'),
    ]);
  });

  test('a remote group takes in the address pairs of its ports', () => {
    const third =
      group('third') +
      server('c', 'lan', `${groups('third')}, allowed_address_pairs: [{ip_address: 10.0.0.0/16}]`);
    expect(verdictIn(pair([tcp(80, fromGroup('third'))]) + third, 'a b 80')).toBe('yes');
  });

  test('a stateless group needs a rule for the replies', () => {
    const stateless = (rules) =>
      pair(rules).replace('guard: {type: OS::Neutron::SecurityGroup, properties: {', '$&stateful: false, ');
    expect(verdictIn(stateless([tcp(80)]), 'a b 80')).toBe('yes');
    expect(verdictIn(stateless([tcp(80), tcp(53, 'direction: egress')]), 'a b 80')).toBe('no');
  });
});

describe('the path', () => {
  const OPEN = 'port_security_enabled: false';
  const two = LAN + network('far', '10.0.1.0/24') + server('a', 'lan', OPEN) + server('b', 'far', OPEN);
  const linked = (there, back) =>
    two +
    network('link', '10.0.9.0/24') +
    router('one', ['lan', 'link'], '') +
    router('two', ['far'], '') +
    `
  leg: {type: OS::Neutron::Port, properties: {network: {get_resource: link}, fixed_ips: [{ip_address: 10.0.9.2}]}}
  two_link: {type: OS::Neutron::RouterInterface, properties: {router: {get_resource: two}, port: {get_resource: leg}}}` +
    [
      ['one', there],
      ['two', back],
    ]
      .map(([name, route]) =>
        route
          ? `
  ${name}_route: {type: OS::Neutron::ExtraRoute, properties: {router_id: {get_resource: ${name}}, ${route}}}`
          : '',
      )
      .join('');
  const [THERE, BACK] = [
    'destination: 10.0.1.0/24, nexthop: 10.0.9.2',
    'destination: 10.0.0.0/24, nexthop: 10.0.9.1',
  ];

  test.each([
    ['no router', two, 'no'],
    ['one router', two + router('edge', ['lan', 'far']), 'yes'],
    ['two routers', two + router('one', ['lan']) + router('two', ['far']), 'no'],
    ['two routers with routes both ways', linked(THERE, BACK), 'yes'],
    ['two routers with no route back', linked(THERE), 'no'],
    ['a missing file that may hold a router', `${two}\n  more: {type: absent.yaml}`, 'unknown'],
    [
      'only a floating IP between them',
      two + router('one', ['lan']) + router('two', ['far']) + floatingIp('b'),
      'unknown',
    ],
  ])('with %s', (_, resources, verdict) => {
    expect(verdictIn(resources, 'a b 80')).toBe(verdict);
  });

  test('IPv6 counts', () => {
    const six = `\n  six: {type: OS::Neutron::Subnet, properties: {network: {get_resource: lan}, ip_version: 6, cidr: 'fd00::/64'}}`;
    expect(verdictIn(pair([tcp(80, "ethertype: IPv6, remote_ip_prefix: 'fd00::/8'")]) + six, 'a b 80')).toBe(
      'yes',
    );
  });

  test('the internet is reached through a router’s gateway', () => {
    const verdicts = ['', router('edge', ['lan'], ''), router('edge', ['lan'])].map((more) =>
      verdictIn(pair([]) + more, 'a internet 443'),
    );
    expect(verdicts).toEqual(['no', 'no', 'yes']);
  });
});

describe('from the internet', () => {
  const exposed = (resources) =>
    exposuresIn(networkOf(stackWith(resources, 'later: {type: string}'))).map(
      (each) => exposureText(each) + (each.doubt ? '?' : ''),
    );
  const balancer = (listener) => `
  lb: {type: OS::Octavia::LoadBalancer, properties: {vip_subnet: {get_resource: lan_range}}}
  lb_ip: {type: OS::Neutron::FloatingIP, properties: {floating_network: public, port_id: {get_attr: [lb, vip_port_id]}}}
  front: {type: OS::Octavia::Listener, properties: {loadbalancer: {get_resource: lb}, protocol: HTTP, protocol_port: 80${listener}}}
  pool: {type: OS::Octavia::Pool, properties: {listener: {get_resource: front}, protocol: HTTP, lb_algorithm: ROUND_ROBIN}}
  member: {type: OS::Octavia::PoolMember, properties: {pool: {get_resource: pool}, address: {get_attr: [b, first_address]}, protocol_port: 8080}}`;

  test('a floating IP opens the rules for public ranges, and no others', () => {
    const rules = [
      tcp(1),
      tcp(2, 'remote_ip_prefix: 203.0.113.0/24'),
      tcp(3, 'remote_ip_prefix: 10.0.0.0/8'),
      tcp(4, fromGroup('own')),
      tcp(5, 'remote_ip_prefix: {get_param: later}'),
    ];
    expect(exposed(pair(rules))).toEqual([]);
    expect(exposed(pair(rules) + floatingIp('b'))).toEqual([
      'b on tcp 1 from anywhere',
      'b on tcp 2 from 203.0.113.0/24',
      'b on tcp 5 from a range that is not known?',
    ]);
  });

  test.each([
    ['internet', 'yes'],
    ['203.0.113.7', 'yes'],
    ['203.0.0.0/16', 'unknown'],
    ['198.51.100.0/24', 'no'],
  ])('a rule for an office is asked about from %s', (from, verdict) => {
    expect(
      verdictIn(pair([tcp(22, 'remote_ip_prefix: 203.0.113.0/24')]) + floatingIp('b'), `${from} b 22`),
    ).toBe(verdict);
  });

  test('a port forwarding opens its outer port', () => {
    const forwarding = `${pair([tcp(22), tcp(80)])}
  ip: {type: OS::Neutron::FloatingIP, properties: {floating_network: public}}
  forward:
    type: OS::Neutron::FloatingIPPortForward
    properties: {floating_ip: {get_resource: ip}, internal_port: {get_resource: b_port}, protocol: tcp, external_port: 2222, internal_port_number: 22, internal_ip_address: 10.0.0.5}`;
    expect(exposed(forwarding)).toEqual(['b on tcp 2222 from anywhere']);
    expect([2222, 22, 80].map((port) => verdictIn(forwarding, `internet b ${port}`))).toEqual([
      'yes',
      'no',
      'no',
    ]);
  });

  test('a load balancer opens its listeners to their ranges, and passes on to members that let it in', () => {
    expect(exposed(pair([]) + balancer(', allowed_cidrs: [203.0.113.0/24]'))).toEqual([
      'lb on tcp 80 from 203.0.113.0/24',
    ]);
    const verdicts = [[], [tcp(8080, fromGroup('own'))], [tcp(8080, 'remote_ip_prefix: 10.0.0.0/24')]].map(
      (rules) => verdictIn(pair(rules) + balancer(''), 'internet b 80'),
    );
    expect(verdicts).toEqual(['no', 'no', 'yes']);
  });

  test('a floating IP on a shared address may lead to the servers that can take it over', () => {
    const shared = `\n  vip_port: {type: OS::Neutron::Port, properties: {network: {get_resource: lan}}}${floatingIp('vip')}`;
    const b = `${groups('guard')}, allowed_address_pairs: [{ip_address: {get_attr: [vip_port, fixed_ips, 0, ip_address]}}]`;
    expect(exposed(pair([tcp(80)], { b }) + shared)).toEqual(['b on tcp 80 from anywhere?']);
  });

  test('a global IPv6 address behind a gateway may be reached without a floating IP', () => {
    const six = `${network('lan', '2001:db8::/64', ', ip_version: 6')}${router('edge', ['lan'])}`;
    expect(
      exposed(six + group('guard', tcp(22, 'ethertype: IPv6')) + server('b', 'lan', groups('guard'))),
    ).toEqual(['b on tcp 22 from anywhere over IPv6?']);
  });
});

test('a question about several servers is unknown if they differ, and says how', () => {
  const files = {
    'two.yaml': `heat_template_version: 2021-04-16\nresources:${pair([tcp(80)])}`,
  };
  const { verdict, steps } = answerIn(
    stackOf('resources:\n  two: {type: two.yaml}', { files }),
    'two two 80',
  );
  expect([verdict, steps[0].text]).toEqual([
    'unknown',
    'It differs between them: two/a reaches two/b, but two/b does not reach two/a.',
  ]);
});

test.each([
  ['a c 80', /^c is no server or load balancer.*The stack has a, b\.$/],
  ['a b tcp/70000', /^tcp\/70000 is not a protocol and port/],
  ['a a 80', /^Name two different ends/],
])('%s cannot be asked', (question, message) => {
  expect(answerIn(stackWith(pair([])), question)).toMatch(message);
});

test('a rule or listener that may not exist leaves only its own port in doubt', () => {
  const condition = 'condition: {equals: [{get_param: mode}, debug]}';
  const resources = `${LAN}${router('gate', ['lan'])}${group('front')}${server('web', 'lan', groups('front'))}${floatingIp('web')}
  debug: {type: OS::Neutron::SecurityGroupRule, ${condition}, properties: {security_group: {get_resource: front}, port_range_min: 22, port_range_max: 22}}
  lb: {type: OS::Octavia::LoadBalancer, properties: {vip_subnet: {get_resource: lan_range}}}
  stats: {type: OS::Octavia::Listener, ${condition}, properties: {loadbalancer: {get_resource: lb}, protocol: TCP, protocol_port: 22}}`;
  const questions = ['internet web tcp/22', 'internet web tcp/80', 'web lb tcp/22', 'web lb tcp/80'];
  expect(questions.map((question) => verdictIn(resources, question, 'mode: {type: string}'))).toEqual([
    'unknown',
    'no',
    'unknown',
    'no',
  ]);
});

test('a rule that may not exist does not hide that others are not known', () => {
  const resources = `${LAN}${router('gate', ['lan'])}${server('web', 'lan', groups('front'))}${floatingIp('web')}
  front: {type: OS::Neutron::SecurityGroup, properties: {rules: {get_param: rules}}}
  debug: {type: OS::Neutron::SecurityGroupRule, condition: {equals: [{get_param: rules}, []]}, properties: {security_group: {get_resource: front}, protocol: udp}}`;
  expect(verdictIn(resources, 'internet web tcp/80', 'rules: {type: json}')).toBe('unknown');
});
