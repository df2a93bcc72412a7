import { expect, test } from 'vitest';
import { HEADER, stackOf } from '../../testing/stacks';
import { answerIn } from '../../testing/traffic';
import { withoutResources } from '../evaluate';
import { buildTopology } from '../topology';

const NETWORKS = {
  lan: '10.0.0',
  back: '10.0.1',
  island: '10.0.2',
  bare: '10.0.3',
  lent: '10.0.4',
  direct: '203.0.113',
};
const rule = (id, direction, more = {}) => ({
  id,
  direction,
  ethertype: 'IPv4',
  protocol: '',
  portMin: null,
  portMax: null,
  remotePrefix: '',
  remoteGroup: '',
  hasAddressGroup: false,
  ...more,
});
const tcp = (port, more) =>
  rule(`rule-${port}`, 'ingress', { protocol: 'tcp', portMin: port, portMax: port, ...more });
const group = (name, ...rules) => ({ id: `${name}-id`, name, isStateful: true, rules });
const OUT = rule('out', 'egress');

const NETWORKING = {
  networks: [
    { id: 'public-id', name: 'public', isExternal: true, portSecurity: true, hasUnseenSubnets: true },
    ...Object.keys(NETWORKS).map((name) => ({
      id: `${name}-id`,
      name,
      isExternal: false,
      portSecurity: name !== 'bare',
      hasUnseenSubnets: false,
    })),
  ],
  subnets: Object.entries(NETWORKS).map(([name, start]) => ({
    id: `${name}-range`,
    name: `${name}-subnet`,
    network: `${name}-id`,
    cidr: `${start}.0/24`,
    ipVersion: 4,
    gatewayIp: `${start}.1`,
    allocationPools: [{ start: `${start}.2`, end: `${start}.254` }],
    hasDhcp: true,
    ipv6Modes: [],
    hostRoutes: [],
    hasUnseenRouters: name === 'lent' || name === 'direct',
  })),
  routers: [
    {
      id: 'r1',
      name: 'edge',
      gateway: 'public-id',
      hasSnat: true,
      subnets: ['lan-range', 'back-range', 'bare-range'],
      routes: [],
    },
  ],
  securityGroups: [
    group('default', OUT, tcp(80)),
    group('office', OUT, tcp(22, { remotePrefix: '10.0.0.0/24' }), tcp(25, { hasAddressGroup: true })),
    group('db', tcp(5432, { remoteGroup: 'office-id' })),
    group('twin'),
    { ...group('twin'), id: 'other-twin' },
  ],
};

const server = (name, network, groups = '') => `
  ${name}: {type: OS::Nova::Server, properties: {image: i, flavor: f, networks: [{${network}}], security_groups: [${groups}]}}`;
const TEXT = `${HEADER}parameters: {secret: {type: string, hidden: true, default: office}}
resources:${[
  server('web', 'network: lan', 'office'),
  server('by_id', 'subnet: lan-range', 'office-id'),
  server('db', 'network: back-id', 'db'),
  server('plain', 'network: lan'),
  server('open', 'network: bare'),
  server('alone', 'network: island'),
  server('guest', 'network: lent'),
  server('front', 'network: direct'),
  server('edge', 'network: public'),
  server('hidden', 'network: lan', '{get_param: secret}'),
  server('twin', 'network: lan', 'twin'),
].join('')}
  extra: {type: OS::Neutron::SecurityGroupRule, properties: {security_group: office, port_range_min: 81, port_range_max: 81}}
`;

const stackIn = (networking, text = TEXT) => stackOf(text, { cloud: { name: 'lab', lists: {}, networking } });

test.each([
  ['plain web tcp/22', 'yes', 'a rule for the range of an existing network'],
  ['plain web tcp/23', 'no', 'all rules of an existing group are known'],
  ['plain by_id tcp/81', 'yes', 'a group is the same by its name and by its ID'],
  ['by_id db tcp/5432', 'yes', 'an existing router, and a remote group'],
  ['plain db tcp/5432', 'no', 'the sender is not in that group'],
  ['db plain tcp/80', 'no', 'an existing group has no egress rule'],
  ['web plain tcp/80', 'yes', 'the default group has been changed'],
  ['web open tcp/1', 'yes', 'port security is off on a network'],
  ['web alone tcp/80', 'no', 'a subnet is on no router'],
  ['web internet tcp/443', 'yes', 'an existing router has a gateway'],
  ['alone internet tcp/443', 'no', 'there is no way out'],
  ['internet plain tcp/80', 'no', 'a network is not external'],
  ['internet edge tcp/80', 'yes', 'a network is external'],
  ['internet front tcp/80', 'unknown', 'the operator may route public addresses'],
  ['web guest tcp/80', 'unknown', 'the routers of another project are hidden'],
  ['plain web tcp/25', 'unknown', 'an address group'],
  ['plain hidden tcp/22', 'unknown', 'a hidden name is not looked up'],
  ['plain twin tcp/22', 'unknown', 'two groups have one name'],
])('%s is %s: %s', (question, verdict) => {
  expect(answerIn(stackIn(NETWORKING), question).verdict).toBe(verdict);
});

test('what the running stack has made is left to its templates', () => {
  const own = withoutResources(NETWORKING, ['rule-22', 'r1:subnet_id=back-range']);
  const verdicts = ['plain web tcp/22', 'by_id db tcp/5432'].map(
    (question) => answerIn(stackIn(own), question).verdict,
  );
  expect(verdicts).toEqual(['no', 'no']);
});

test('the stack’s own network joins an existing router, which may be given by external_id', () => {
  const text = `${HEADER}resources:
  edge: {type: OS::Neutron::Router, external_id: r1}
  net: {type: OS::Neutron::Net}
  range: {type: OS::Neutron::Subnet, properties: {network: {get_resource: net}, cidr: 10.9.0.0/24}}
  plug: {type: OS::Neutron::RouterInterface, properties: {router: {get_resource: edge}, subnet: {get_resource: range}}}${server('own', 'network: {get_resource: net}')}${server('web', 'network: lan')}`;
  const verdictIn = (networking) => answerIn(stackIn(networking, text), 'own web tcp/80').verdict;
  expect([verdictIn(undefined), verdictIn(NETWORKING)]).toEqual(['unknown', 'yes']);
});

test('the picture gains no cards, and its arrows offer to delete only rules that are written', () => {
  const [without, filledIn] = [undefined, NETWORKING].map((each) =>
    buildTopology(stackIn(each), undefined, {}),
  );
  expect(filledIn.graph).toEqual(without.graph);
  const causes = filledIn.traffic.entries.flatMap((entry) => entry.causes);
  expect(causes.map(({ text }) => text)).toContain('default: tcp 80 from anywhere');
  expect([
    ...new Set(causes.flatMap(({ isRemovable, source }) => (isRemovable ? source.resource : []))),
  ]).toEqual(['extra']);
});
