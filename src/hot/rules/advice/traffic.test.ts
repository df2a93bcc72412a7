import { describe, expect, test } from 'vitest';
import { finds } from '../../../testing/rules';
import { HEADER } from '../../../testing/stacks';
import { floatingIp, fromGroup, group, groups, network, server, tcp } from '../../../testing/traffic';

const LAN = network('lan', '10.0.0.0/24');
const host = (...rules) =>
  `resources:${LAN}${group('guard', ...rules)}${server('web', 'lan', groups('guard'))}`;
const ANYWHERE = 'remote_ip_prefix: ‸0.0.0.0/0';

describe('open-ssh', () => {
  test('warns of the servers that are really exposed, also on a database’s port', () => {
    const found = finds(
      'open-ssh',
      host(tcp(22, ANYWHERE), tcp(5432, ANYWHERE), tcp(443)) + floatingIp('web'),
    );
    expect(found.map(({ severity, message }) => `${severity} ${message.split('. ')[0]}`)).toEqual([
      'warning Every address on the internet can reach SSH on web',
      'warning Every address on the internet can reach PostgreSQL on web',
    ]);
  });

  test('is silent about a server that the internet cannot reach, and about a narrow range', () => {
    finds('open-ssh', host(tcp(22)));
    finds('open-ssh', host(tcp(22, 'remote_ip_prefix: 203.0.113.0/24')) + floatingIp('web'));
  });

  test('follows a nested file, in which a comment can silence it', () => {
    const child = HEADER + host(tcp(22)) + floatingIp('web');
    const root = 'resources:\n  app: {type: ‸child.yaml}';
    const [found] = finds('open-ssh', root, { path: 'main.yaml', files: { 'child.yaml': child } });
    expect(found).toMatchObject({
      message: expect.stringMatching(/^In child.yaml:5: .* on app\/web\./),
      origin: { line: 5 },
    });
    finds('open-ssh', root.replace('‸', ''), {
      files: { 'child.yaml': `${child}\n# hotplate: ignore-file open-ssh\n` },
    });
  });
});

const balanced = (rules, more = '', [listener, member] = ['', '']) => `${host(...rules)}
  lb: {type: OS::Octavia::LoadBalancer, properties: {vip_subnet: {get_resource: lan_range}}}
  front: ${listener}{type: OS::Octavia::Listener, properties: {loadbalancer: {get_resource: lb}, protocol: HTTP, protocol_port: 80}}
  pool: {type: OS::Octavia::Pool, properties: {listener: {get_resource: front}, protocol: HTTP, lb_algorithm: ROUND_ROBIN}}
  member: ${member}{type: OS::Octavia::PoolMember, properties: {pool: {get_resource: pool}, address: {get_attr: [web, first_address]}, protocol_port: 8080}}${more}`;

describe('unreachable-member', () => {
  test.each([[[]], [[tcp(80)]], [[tcp(8080, fromGroup('guard'))]]])(
    'marks a member with the rules %j',
    (rules) => {
      finds('unreachable-member', balanced(rules, '', ['', '‸']));
    },
  );

  test.each([[tcp(8080)], [tcp(8080, 'remote_ip_prefix: 10.0.0.0/25')]])('leaves %s alone', (rule) => {
    finds('unreachable-member', balanced([rule]));
  });

  test('marks a monitor that pings a member which only takes its own port', () => {
    const monitor = (mark) =>
      `\n  check: ${mark}{type: OS::Octavia::HealthMonitor, properties: {pool: {get_resource: pool}, type: PING}}`;
    finds('unreachable-member', balanced([tcp(8080)], monitor('‸')));
    finds('unreachable-member', balanced([tcp(8080), 'protocol: icmp'], monitor('')));
  });
});

describe('closed-entrance', () => {
  test('marks a floating IP whose server only admits a group', () => {
    finds(
      'closed-entrance',
      host(tcp(80, fromGroup('guard'))) + floatingIp('web').replace('port_id: ', '$&‸'),
    );
    finds('closed-entrance', host(tcp(80, 'remote_ip_prefix: 10.9.0.0/16')) + floatingIp('web'));
    finds('closed-entrance', `resources:${LAN}${server('web', 'lan')}${floatingIp('web')}`);
  });

  test('marks a listener whose pool is empty, unless the pool is handed out', () => {
    const empty = (mark) => balanced([], '', [mark, '']).replace(/\n {2}member:.*/, '');
    finds('closed-entrance', balanced([]));
    finds('closed-entrance', empty('‸'));
    finds('closed-entrance', `${empty('')}\noutputs: {pool: {value: {get_resource: pool}}}`);
  });
});

describe('blocked-metadata', () => {
  const DNS = 'direction: egress, protocol: udp, port_range_min: 53, port_range_max: 53';

  test('marks the egress rule that takes the default away', () => {
    finds('blocked-metadata', host(DNS).replace('[{direction', '[‸{direction'));
  });

  test('is silent with a rule for the service, or with a config drive', () => {
    finds('blocked-metadata', host(DNS, tcp(80, 'direction: egress, remote_ip_prefix: 169.254.169.254')));
    finds('blocked-metadata', host(DNS).replace('flavor: small', '$&, config_drive: true'));
  });
});
