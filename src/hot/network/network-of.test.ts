import { describe, expect, test } from 'vitest';
import { filesIn } from '../../testing/project';
import { HEADER, stackOf } from '../../testing/stacks';
import { read } from '../model';
import { Stack } from '../stack';
import { knownValue, networkOf } from '.';

const modelOf = (text, files = {}, options = {}) => networkOf(stackOf(text, { files }), options);
const a = (type, properties = '') => `{type: OS::${type}, properties: {${properties}}}`;
const server = (networks, more = '') => a('Nova::Server', `flavor: small, networks: [${networks}], ${more}`);
const group = (count, member) => a('Heat::ResourceGroup', `count: ${count}, resource_def: ${member}`);
const LAN = `  lan: ${a('Neutron::Net', 'name: lan')}
  range: ${a('Neutron::Subnet', 'network: {get_resource: lan}, cidr: 10.0.0.0/24')}`;

function shop(options) {
  const files = filesIn('examples/shop');
  const launch = { path: 'stack.yaml', environments: ['env/prod.yaml'], readFile: (path) => files.get(path) };
  return networkOf(Stack.root(read(files.get('stack.yaml')).template, launch), options);
}

describe('shop', () => {
  test('each pool member is tied to its server', () => {
    const { poolMembers, ports } = shop();
    const servers = Array.from(poolMembers.values(), ({ address }) =>
      knownValue(ports.get(address.of).device),
    );
    expect(servers).toEqual(['web/0/server', 'web/1/server', 'web/2/server']);
  });

  test('a large group is one typical member with a count', () => {
    const { servers, pools, poolMembers } = shop({ maxListedMembers: 2 });
    expect(servers.get('web/*/server')).toMatchObject({
      count: { value: 3 },
      name: { doubt: { cause: 'member' } },
    });
    expect(pools.get('pool').members).toEqual({ items: ['web/*/member'] });
    expect(poolMembers.get('web/*/member').address.of).toBe('web/*/server:port0');
  });

  test('the model can leave the worker', () => {
    expect(structuredClone(shop())).toEqual(shop());
  });
});

describe('references', () => {
  test('one value names one thing outside the stack, in any file, though the value is not known', () => {
    const child = `${HEADER}parameters: {net: {type: string}}\nresources: {box: ${server('{network: {get_param: net}}')}}`;
    const { networks, ports } = modelOf(
      `parameters: {lan: {type: string}}
resources:
  here: ${server('{network: {get_param: lan}}, {network: other}')}
  there: {type: child.yaml, properties: {net: {get_param: lan}}}`,
      { 'child.yaml': child },
    );
    expect(networks.size).toBe(2);
    expect(ports.get('there/box:port0').network).toEqual(ports.get('here:port0').network);
    expect(networks.get(ports.get('here:port0').network.value)).toMatchObject({
      isOutside: true,
      name: { doubt: { text: 'give `lan` a value' } },
    });
  });

  test('a name leads to the resource that has it, unless several do', () => {
    const { ports } = modelOf(`resources:
${LAN}
  twins: ${group(2, a('Neutron::Net', 'name: twin'))}
  box: ${server('{network: lan}, {network: twin}')}`);
    expect(ports.get('box:port0').fixedIps.items[0].subnet.value).toBe('range');
    expect(ports.get('box:port1').network.doubt.text).toBe('several resources have that name');
  });

  test('a resource with an external_id keeps its path, and its properties mean nothing', () => {
    const { networks, ports } = modelOf(`resources:
  old: {type: OS::Neutron::Net, external_id: abc, properties: {port_security_enabled: false}}
  box: ${server('{network: {get_resource: old}}')}`);
    expect(ports.get('box:port0').network.value).toBe('old');
    expect([...networks.values()]).toMatchObject([{ isOutside: true, portSecurity: { state: 'unknown' } }]);
  });

  test('an undecided `if`, or an ID of the wrong kind, names nothing', () => {
    const { ports, networks } = modelOf(`parameters: {p: {type: string}}
resources:
${LAN}
  box: ${server('{network: {if: [{equals: [{get_param: p}, a]}, {get_resource: lan}, b]}}, {network: {get_resource: range}}')}`);
    expect(ports.get('box:port0').network.doubt.text).toBe('give `p` a value');
    expect(ports.get('box:port1').network.doubt.text).toBe('`range` is no network');
    expect(networks.size).toBe(1);
  });

  test('a plug-in’s resource is what it is used as', () => {
    const { networks, subnets, gaps } = modelOf(`resources:
  known: ${a('Contrail::VirtualNetwork', 'name: front')}
  range: ${a('Contrail::VnSubnet', 'network: {get_resource: known}, ip_prefix: 10.0.0.0/24')}
  odd: {type: Vendor::Wire}
  box: ${server('{network: {get_resource: known}}, {network: {get_resource: odd}}')}`);
    expect([...networks.keys()]).toEqual(['known', 'odd']);
    expect(subnets.get('range').cidr.value).toBe('10.0.0.0/24');
    expect(gaps).toMatchObject([{ key: 'odd', cause: 'unknown-type' }]);
  });

  test('attributes that read each other, in a ring or a long chain, come to an end', () => {
    const port = (index, next) =>
      `  p${index}: ${a('Neutron::Port', `network: {get_attr: [p${next}, network_id]}`)}`;
    const ring = Array.from({ length: 2000 }, (_, index) => port(index, (index + 1) % 2000));
    expect(modelOf(`resources:\n${ring.join('\n')}`).ports.get('p0').network.state).toBe('unknown');
  });

  test('a secret name is in no key', () => {
    const model = modelOf(`parameters: {p: {type: string, hidden: true, default: swordfish}}
resources: {box: ${server('{network: {get_param: p}}')}}`);
    expect([...model.networks.values()]).toMatchObject([{ name: { state: 'secret' } }]);
    expect(JSON.stringify([...model.networks, ...model.ports])).not.toContain('swordfish');
  });
});

describe('addresses', () => {
  test.each([
    ['[box, networks, lan, 0]', 'box:port1'],
    ['[box, networks, {get_resource: lan}, 0]', 'box:port1'],
    ['[box, networks, lan, 1]', 'ip'],
    ['[box, networks, backend, 0]', 'box:port0'],
    ['[box, addresses, backend, 0, addr]', 'box:port0'],
    ['[box, show, addresses, lan, 0, addr]', 'box:port1'],
    ['[box, first_address]', 'box:port1'],
    ['[box, networks, elsewhere, 0]', 'box'],
    ['[ip, fixed_ip_address]', 'box:port1'],
    ['[ip, floating_ip_address]', 'ip'],
    ['[balancer, vip_address]', 'balancer:port0'],
    ['[old, vip, address]', 'old:port0'],
  ])('%s is the address of %s', (attribute, owner) => {
    const { poolMembers } = modelOf(`resources:
${LAN}
  box: ${server('{network: backend}, {network: {get_resource: lan}}')}
  ip: ${a('Neutron::FloatingIP', 'floating_network: public, port_id: {get_attr: [box, addresses, lan, 0, port]}')}
  balancer: ${a('Neutron::LBaaS::LoadBalancer', 'vip_subnet: {get_resource: range}')}
  old: ${a('Neutron::Pool', 'subnet: {get_resource: range}, protocol: TCP, vip: {protocol_port: 80}')}
  member: ${a('Octavia::PoolMember', `pool: {get_resource: old}, address: {get_attr: ${attribute}}`)}`);
    expect(poolMembers.get('member')).toMatchObject({ address: { of: owner }, pool: { value: 'old:pool' } });
  });

  test('a rule for one host is tied to its port', () => {
    const host = (address) => `{remote_ip_prefix: {list_join: [/, [${address}, '32']]}}`;
    const { securityGroups } = modelOf(`resources:
${LAN}
  box: ${server('{network: lan}, {network: backend, fixed_ip: 10.9.0.5}')}
  guard: ${a('Neutron::SecurityGroup', `rules: [${host('{get_attr: [box, networks, lan, 0]}')}, ${host('10.9.0.5')}]`)}`);
    const written = securityGroups.get('guard').rules.items.filter(({ isDefault }) => !isDefault);
    expect(written.map(({ remote }) => remote.prefix.of)).toEqual(['box:port0', 'box:port1']);
    expect(written[1].source.path).toEqual(['resources', 'guard', 'properties', 'rules', 1]);
  });
});

describe('security groups', () => {
  test('`default` lets everything out and its own members in, beside what the stack adds', () => {
    const { securityGroups, ports } = modelOf(`resources:
  box: ${server('{network: lan}')}
  ssh: ${a('Neutron::SecurityGroupRule', 'security_group: default, port_range_min: 22, port_range_max: 22')}`);
    const [{ key }] = ports.get('box:port0').securityGroups.items;
    const { rules } = securityGroups.get(key);
    expect(rules.more).toBeUndefined();
    expect(rules.items.map(({ direction, remote }) => `${direction.value} ${remote.kind}`)).toEqual([
      ...['egress any', 'egress any', 'ingress group', 'ingress group', 'ingress any'],
    ]);
  });

  test('rules that are not known may remove the default ones', () => {
    const { securityGroups } = modelOf(`parameters: {more: {type: json}}
resources: {guard: ${a('Neutron::SecurityGroup', 'stateful: false, rules: {list_concat: [[{protocol: tcp}], {get_param: more}]}')}}`);
    const { rules, isStateful } = securityGroups.get('guard');
    expect(rules.more.name).toBe('more');
    expect(rules.items.map(({ mayNotExist }) => mayNotExist?.name)).toEqual(['more', 'more', undefined]);
    expect(isStateful.value).toBe(false);
  });
});

test('a group of unknown size is seen through its typical member', () => {
  const { servers, gaps } = modelOf(`parameters: {size: {type: number}}
resources: {farm: ${group('{get_param: size}', server('{network: lan}'))}}`);
  expect(servers.get('farm/*')).toMatchObject({ count: { state: 'unknown' }, mayNotExist: { name: 'size' } });
  expect(gaps.map(({ text }) => text)).toEqual([
    'farm has a count that is not known yet: give `size` a value.',
  ]);
});

test('large groups that index each other stay joined', () => {
  const host = `${HEADER}parameters: {ports: {type: comma_delimited_list}, index: {type: number}}
resources: {box: ${server('{port: {get_param: [ports, {get_param: index}]}}')}}`;
  const text = `resources:
  ports: ${group(60, a('Neutron::Port', 'network: lan'))}
  hosts: ${group(60, '{type: host.yaml, properties: {index: "%index%", ports: {get_attr: [ports, refs]}}}')}`;
  const { ports } = modelOf(text, { 'host.yaml': host }, { maxListedMembers: 50 });
  expect(ports.get('ports/*').device.value).toBe('hosts/*/box');
});

test('a server has its configs and its deployments', () => {
  const { servers } = modelOf(`resources:
  script: ${a('Heat::SoftwareConfig', 'config: x')}
  boot: ${a('Heat::MultipartMime', 'parts: [{config: {get_resource: script}}]')}
  farm: ${group(2, server('{network: lan}', 'user_data: {get_resource: boot}'))}
  one: ${a('Heat::SoftwareDeployment', 'config: {get_resource: script}, server: {get_attr: [farm, resource.1]}')}
  all: ${a('Heat::SoftwareDeploymentGroup', 'config: {get_resource: script}, servers: {get_attr: [farm, refs_map]}')}`);
  expect(servers.get('farm/0')).toMatchObject({ configs: ['boot', 'script'], deployments: ['all'] });
  expect(servers.get('farm/1').deployments).toEqual(['one', 'all']);
});

test('a floating IP has its port forwardings', () => {
  const { floatingIps } = modelOf(`resources:
  nic: ${a('Neutron::Port', 'network: lan')}
  ip: ${a('Neutron::FloatingIP', 'floating_network: public')}
  ssh: ${a('Neutron::FloatingIPPortForward', 'floating_ip: {get_resource: ip}, internal_port: {get_resource: nic}, protocol: tcp, external_port: 2222, internal_port_number: 22')}`);
  expect(floatingIps.get('ip')).toMatchObject({
    port: { value: null },
    forwardings: {
      items: [{ port: { value: 'nic' }, externalPort: { value: 2222 }, internalPort: { value: 22 } }],
    },
  });
});
