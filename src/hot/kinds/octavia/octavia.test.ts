import { describe, expect, test } from 'vitest';
import {
  a,
  add,
  bodyOf,
  edited,
  graphOf,
  offers,
  propertiesOf,
  ref,
  stack,
  templateOf,
  wire,
} from '../../../testing/compose';
import { askHeat, hasHeat } from '../../../testing/oracle';
import {
  DMZ,
  existing,
  FLAGS,
  groupOf,
  IP,
  LAN,
  NIC,
  ROUTED,
  server,
  WEB,
} from '../../../testing/sample-resources';
import { outlineOf, topologyOf } from '../../../testing/topology';
import { addBlock, addConnected, edit } from '../../edits';
import { BLOCKS, typeFor } from '..';

const LB = { ...LAN, lb: a('load-balancer', 'vip_subnet: <lan_subnet>') };
const listener = (protocol = 'HTTP', port = 81, balancer = '<lb>') =>
  a('listener', `loadbalancer: ${balancer}, protocol: ${protocol}, protocol_port: ${port}`);
const pool = (owner = 'listener: <door>', protocol = 'HTTP') =>
  a('pool', `${owner}, protocol: ${protocol}, lb_algorithm: ROUND_ROBIN`);
const DOOR = { ...LB, door: listener() };
const POOL = { ...DOOR, backends: pool() };
const CHECK = {
  check: a('health-monitor', 'pool: <backends>, type: HTTP, delay: 9, timeout: 2, max_retries: 3'),
};
const FIXED = { fixed: a('pool-member', 'pool: <backends>, address: 10.0.1.9, protocol_port: 8000') };
const OTHER_LB = { lb2: a('load-balancer', 'vip_subnet: <lan_subnet>') };

const parametersOf = (text) => [...templateOf(text).parameters.keys()];
const drop = (role, resource) => addConnected(typeFor(role), { resource });
const ofPort = (port, field = 'ip_address') => ({ get_attr: [port, 'fixed_ips', 0, field] });
const BLOCK = addBlock(BLOCKS.find(({ id }) => id === 'load-balancer'));
const CHAIN = ['load-balancer', 'listener', 'pool', 'pool-member', 'health-monitor'].map(add);

test('the cards show protocols and ports', () => {
  const { nodes } = graphOf(stack({ ...POOL, ...CHECK, ...FIXED }));
  const chipsOf = (name) => nodes.find((node) => node.name === name).chips.map(({ text }) => text);
  expect(['door', 'backends', 'fixed', 'check'].map(chipsOf)).toEqual([
    ['HTTP', 'port 81'],
    ['HTTP', 'ROUND_ROBIN'],
    ['10.0.1.9', 'port 8000'],
    ['HTTP', 'every 9 s'],
  ]);
});

describe('a starter', () => {
  test('refers to what is there, and asks only for what the user alone knows', () => {
    const text = edited('', ...CHAIN);
    expect(parametersOf(text)).toEqual(['load_balancer_vip_subnet', 'pool_member_address']);
    expect(propertiesOf(text, 'listener').loadbalancer).toEqual(ref('load_balancer'));
    expect(propertiesOf(text, 'pool').listener).toEqual(ref('listener'));
    expect(propertiesOf(text, 'pool_member')).toMatchObject({ pool: ref('pool'), protocol_port: 80 });
    expect(propertiesOf(text, 'health_monitor')).toEqual({
      pool: ref('pool'),
      type: 'HTTP',
      delay: 10,
      timeout: 5,
      max_retries: 3,
    });
  });

  test('takes a free port, and no listener or pool that is taken', () => {
    const taken = stack({ ...POOL, ...CHECK, door: listener('HTTP', 80) });
    expect(propertiesOf(edited(taken, add('listener')), 'listener').protocol_port).toBe(8080);
    expect(propertiesOf(edited(taken, add('pool')), 'pool').loadbalancer).toEqual(ref('lb'));
    expect(parametersOf(edited(taken, add('health-monitor')))).toEqual(['health_monitor_pool']);
  });

  test('does not rely on a resource with a condition', () => {
    const text = stack({ lb: a('load-balancer', 'vip_subnet: office', 'condition: wanted') }, FLAGS);
    expect(parametersOf(edited(text, add('listener')))).toEqual(['listener_loadbalancer']);
  });

  test.each([
    ['UDP', 'UDP', 'UDP-CONNECT', 443],
    ['HTTPS', 'HTTPS', 'TCP', 443],
    ['TERMINATED_HTTPS', 'HTTP', 'HTTP', 80],
  ])('suits a %s listener', (protocol, ...expected) => {
    const text = edited(stack({ ...LB, door: listener(protocol, 443) }), ...CHAIN.slice(2));
    expect([
      propertiesOf(text, 'pool').protocol,
      propertiesOf(text, 'health_monitor').type,
      propertiesOf(text, 'pool_member').protocol_port,
    ]).toEqual(expected);
  });

  test.each([
    ['listener', 'lb', { ...LB, ...OTHER_LB }, 'loadbalancer'],
    ['pool', 'door', { ...DOOR, door2: listener('HTTP', 82) }, 'listener'],
    ['pool', 'lb', { ...DOOR, ...OTHER_LB }, 'loadbalancer'],
    ['listener', 'backends', { ...POOL, ...OTHER_LB }, 'default_pool'],
    ['health-monitor', 'backends', POOL, 'pool'],
  ])('of a %s that is dropped on %s refers to that', (role, target, resources, property) => {
    const { text, added, label } = edit(stack(resources), drop(role, target));
    expect(label).toBe(`Adds ${added[0]}. Sets ${added[0]}.${property} to ${target}`);
    expect(propertiesOf(text, added[0])[property]).toEqual(ref(target));
    expect(parametersOf(text)).toEqual([]);
  });
});

describe('a wire from a balancer', () => {
  test('to a network takes its subnet, or a parameter for one', () => {
    const text = stack({ ...LB, ...DMZ, bare: a('network') });
    expect(offers(text, 'lb', 'dmz')).toEqual(['Changes lb.vip_subnet to dmz_subnet']);
    expect(offers(text, 'lb', 'bare')).toEqual(['Adds bare_subnet. Changes lb.vip_subnet to bare_subnet']);
    expect(offers(text, 'lb', existing('network', 'office'))).toEqual([
      'Changes lb.vip_subnet to $office_subnet',
    ]);
  });

  test('to a subnet makes its floating IP wait for the interface there', () => {
    const bound = edited(stack({ ...ROUTED, ...IP }), add('load-balancer'), wire('ip', 'load_balancer'));
    expect(bodyOf(edited(bound, wire('load_balancer', 'lan_subnet')), 'ip')).toMatchObject({
      depends_on: 'edge_lan',
      properties: { port_id: { get_attr: ['load_balancer', 'vip_port_id'] } },
    });
  });
});

test.each([
  [{ ...POOL, spare: pool('loadbalancer: <lb>') }, 'spare', 'door', /already has a default pool, backends/],
  [
    { ...POOL, ...OTHER_LB, far: listener('HTTP', 80, '<lb2>') },
    'backends',
    'far',
    /different load balancers/,
  ],
  [{ ...POOL, ...OTHER_LB }, 'backends', 'lb2', /Wire that listener instead/],
  [POOL, 'backends', 'lb', /already connected/],
  [{ ...POOL, ...CHECK, second: a('health-monitor') }, 'second', 'backends', /already has a health monitor/],
  [{ ...POOL, ...NIC, ...WEB, spare: pool('loadbalancer: <lb>') }, 'web', 'lb', /several pools/],
  [{ ...POOL, web: server('networks: $nets') }, 'web', 'backends', /are computed/],
])('refuses a wire that Octavia would not take (%#)', (resources, from, to, reason) => {
  expect(offers(stack(resources), from, to)).toMatch(reason);
});

test('a wire from an L7 policy to a pool sets the action that Heat asks for', () => {
  const policy = (more) => stack({ ...POOL, rule: a('OS::Octavia::L7Policy', `listener: <door>, ${more}`) });
  expect(propertiesOf(edited(policy('action: REJECT'), wire('rule', 'backends')), 'rule')).toMatchObject({
    action: 'REDIRECT_TO_POOL',
    redirect_pool: ref('backends'),
  });
  expect(offers(policy('action: REDIRECT_TO_URL, redirect_url: x'), 'rule', 'backends')).toMatch(/to a URL/);
});

test('in the Topology view, the parts of an existing balancer are rows of their listener', () => {
  const text = stack({ door: listener('HTTP', 80, 'shared'), backends: pool(), ...CHECK });
  expect(outlineOf(topologyOf(text))).toEqual(['[Load balancers]', 'door', '  backends', '    check']);
});

/** Each: the server and what it is on, and the address and subnet of its member. */
const SERVERS = {
  'a port': [{ ...NIC, ...WEB }, ofPort('nic'), ref('lan_subnet')],
  'a second port beside the balancer': [
    {
      ...DMZ,
      ...NIC,
      far: a('port', 'network: <dmz>'),
      web: server('networks: [{port: <far>}, {port: <nic>}]'),
    },
    ofPort('nic'),
    ref('lan_subnet'),
  ],
  'a port on an existing network': [
    { nic: a('port', 'network: office'), ...WEB },
    ofPort('nic'),
    ofPort('nic', 'subnet_id'),
  ],
  'a direct attachment': [
    { web: server('networks: [{network: <lan>}]') },
    { get_attr: ['web', 'networks', ref('lan'), 0] },
    ref('lan_subnet'),
  ],
  'an existing port': [
    { web: server('networks: [{port: mine}]') },
    { get_attr: ['web', 'first_address'] },
    undefined,
  ],
  'no network': [{ web: server() }, ofPort('web_port'), ref('lan_subnet')],
};

describe('a wire from a server', () => {
  test.each(Object.entries(SERVERS))('with %s makes a member', (_, [resources, address, subnet]) => {
    for (const target of ['backends', 'lb']) {
      const text = edited(stack({ ...POOL, ...resources }), wire('web', target));
      expect(bodyOf(text, 'web_member')).toEqual({
        type: 'OS::Octavia::PoolMember',
        properties: { pool: ref('backends'), address, protocol_port: 81, subnet },
      });
      expect(offers(text, 'web', target)).toMatch(/already connected/);
    }
  });

  test('that is new gives it a port beside the balancer, in place of the parameter for a network', () => {
    const text = edited(stack(POOL), add('server'), wire('server', 'backends'));
    expect(propertiesOf(text, 'server').networks).toEqual([{ port: ref('server_port') }]);
    expect(parametersOf(text)).not.toContain('network_id');
  });

  test('takes the port of the other members, and the server’s condition', () => {
    const web = server('networks: [{port: <nic>}]', 'condition: wanted');
    const text = edited(stack({ ...POOL, ...FIXED, ...NIC, web }, FLAGS), wire('web', 'backends'));
    expect(bodyOf(text, 'web_member')).toMatchObject({
      condition: 'wanted',
      properties: { protocol_port: 8000 },
    });
  });

  test.each(['backends', 'pool_member'])('to %s completes a new member', (target) => {
    const text = edited(stack({ ...POOL, ...NIC, ...WEB }), add('pool-member'), wire('web', target));
    expect(propertiesOf(text, 'pool_member')).toMatchObject({
      address: ofPort('nic'),
      subnet: ref('lan_subnet'),
    });
    expect([bodyOf(text, 'web_member'), parametersOf(text)]).toEqual([undefined, []]);
  });

  test('only orders a group, or a balancer without a pool', () => {
    expect(offers(stack({ ...POOL, farm: groupOf(server()) }), 'farm', 'backends')[0]).toMatch(
      /^Makes farm wait/,
    );
    expect(offers(stack({ ...DOOR, web: server() }), 'web', 'lb')[0]).toMatch(/^Makes web wait/);
  });
});

test('each load balancer block monitors its own pool', () => {
  const text = edited('', BLOCK, BLOCK);
  expect(['health_monitor', 'health_monitor_2'].map((name) => propertiesOf(text, name).pool)).toEqual([
    ref('pool'),
    ref('pool_2'),
  ]);
  expect(parametersOf(text)).toEqual(['image', 'flavor']);
});

describe.skipIf(!hasHeat)('Heat', () => {
  test('accepts the starters and each member', () => {
    const texts = [
      edited('', ...CHAIN),
      edited(stack(POOL), drop('listener', 'backends'), drop('pool', 'lb')),
      ...Object.values(SERVERS).map(([resources]) =>
        edited(stack({ ...POOL, ...resources }), wire('web', 'lb')),
      ),
    ];
    expect(askHeat(texts).map(({ create }) => create.error?.message ?? create.valid)).toEqual(
      texts.map(() => true),
    );
  });
});
