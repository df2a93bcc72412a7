import { expect, test } from 'vitest';
import { HEADER } from '../../../testing/stacks';
import { answerIn, network, server } from '../../../testing/traffic';
import { check } from '../../check';
import { read } from '../../model';
import { networkOf } from '../../network';
import { Stack } from '../../stack';
import { backendsIn } from '../../traffic';
import { addBalancer } from './add-balancer';
import { joinPool } from './join';
import { poolOffers } from './offers';

const BALANCER = `${HEADER}resources:${network('lan', '10.0.0.0/24')}
  lb: {type: OS::Octavia::LoadBalancer, properties: {vip_subnet: {get_resource: lan_range}}}
  front: {type: OS::Octavia::Listener, properties: {loadbalancer: {get_resource: lb}, protocol: HTTP, protocol_port: 80}}
  pool: {type: OS::Octavia::Pool, properties: {listener: {get_resource: front}, protocol: HTTP, lb_algorithm: ROUND_ROBIN}}`;
const SERVER =
  '{type: OS::Nova::Server, properties: {name: web-%index%, image: debian, flavor: small, networks: [{network: {get_resource: lan}}]}}';
const groupOf = (member) => `
  web: {type: OS::Heat::ResourceGroup, depends_on: lan_range, properties: {count: 3, resource_def: ${member}}}`;
const NODE = `${HEADER}parameters: {lan: {type: string}}
resources:${server('node', 'lan').replace('{get_resource: lan}', '{get_param: lan}')}
`;

const launchOf = (files) => ({ path: 'stack.yaml', readFile: (path) => files[path] });
const stackOf = (files) => Stack.root(read(files['stack.yaml']).template, launchOf(files));

function joined(resources, port = 8080, node = NODE) {
  const files = { 'stack.yaml': `${BALANCER}${resources}\n`, 'node.yaml': node };
  const result = joinPool(stackOf(files), files['stack.yaml'], { servers: 'web', pool: 'pool', port });
  return result.ok ? { ...result, files: { ...files, ...Object.fromEntries(result.texts) } } : result;
}

test.each([
  ['a server', server('web', 'lan'), 1],
  [
    'a server that names only its subnet',
    `\n  web: ${SERVER.replace('network: {get_resource: lan}', 'subnet: {get_resource: lan_range}')}`,
    1,
  ],
  [
    'a server on no network',
    '\n  web: {type: OS::Nova::Server, properties: {image: debian, flavor: small}}',
    1,
  ],
  [
    'a server whose networks are computed',
    `
  nic: {type: OS::Neutron::Port, properties: {network: {get_resource: lan}}}
  web: ${SERVER.replace('[{network: {get_resource: lan}}]', '{list_concat: [[{port: {get_resource: nic}}]]}')}`,
    1,
  ],
  ['a nested template', '\n  web: {type: node.yaml, properties: {lan: {get_resource: lan}}}', 1],
  ['a group of nested templates', groupOf('{type: node.yaml, properties: {lan: {get_resource: lan}}}'), 3],
  ['a group of plain servers', groupOf(SERVER), 3],
  [
    'a scaling group',
    `\n  web: {type: OS::Heat::AutoScalingGroup, properties: {min_size: 2, max_size: 4, resource: ${SERVER.replace('-%index%', '')}}}`,
    2,
  ],
])('%s is put in the pool, and the balancer can reach it', (_, resources, count) => {
  const { files, reason } = joined(resources);
  expect(reason).toBeUndefined();
  const stack = stackOf(files);
  expect(new Set(backendsIn(networkOf(stack)).map((backend) => backend.server)).size).toBe(count);
  expect(answerIn(stack, 'lb web tcp/8080').verdict).toBe('yes');
  expect(poolOffers(networkOf(stack), 'lb', 'web')).toEqual([]);
  const problems = check(files['stack.yaml'], launchOf(files));
  expect(problems.filter(({ severity }) => severity === 'error')).toEqual([]);
});

test('plain servers keep their numbered names, and the attributes that are read of them', () => {
  const { files, sideEffects } = joined(
    `${groupOf(SERVER)}\noutputs: {all: {value: {get_attr: [web, networks]}}}`,
  );
  const names = [...networkOf(stackOf(files)).servers.values()].map(({ name }) => name.value);
  expect(names).toEqual(['web-0', 'web-1', 'web-2']);
  expect([...read(files['web_member.yaml']).template.outputs.keys()]).toEqual(['OS::stack_id', 'networks']);
  expect(sideEffects[0]).toBe(
    'web_member.yaml is new, and an update of a running stack replaces those servers.',
  );
});

test('a member in an OS::Heat::Stack reads its address without a parameter, which Heat would refuse', () => {
  const node = `${HEADER}parameters: {lan: {type: string}}
resources:
  node: ${SERVER.replace('get_resource', 'get_param')}\n`;
  const { files } = joined(
    `
  web: {type: OS::Heat::Stack, properties: {template: {get_file: node.yaml}, parameters: {lan: {get_resource: lan}}}}`,
    8080,
    node,
  );
  expect(files['node.yaml']).toContain('address: {get_attr: [node, first_address]}');
  expect(answerIn(stackOf(files), 'lb web tcp/8080').verdict).toBe('yes');
});

test('a balancer offers its pool, with the port of its listener', () => {
  const stack = stackOf({ 'stack.yaml': `${BALANCER}${server('web', 'lan')}\n` });
  expect(poolOffers(networkOf(stack), 'lb', 'web')).toEqual([{ pool: 'pool', port: 80 }]);
});

const FAR = `${network('far', '10.0.1.0/24')}\n  web: ${SERVER.replace('lan}', 'far}')}`;

test('a member on another network names its subnet, so that Octavia plugs the balancer in there', () => {
  const { files } = joined(FAR);
  expect(files['stack.yaml']).toContain('subnet: {get_resource: far_range}');
  expect(answerIn(stackOf(files), 'lb web tcp/8080').verdict).toBe('yes');
});

test('a server that the balancer has no way to becomes a member, and the notice says what is missing', () => {
  const far = `${FAR}\n  second: {type: OS::Neutron::Subnet, properties: {network: {get_resource: far}, cidr: 10.0.2.0/24}}`;
  expect(joined(far).sideEffects).toEqual([expect.stringMatching(/^The port was not opened\. /)]);
});

test('a port that cannot be is refused', () => {
  expect(joined(server('web', 'lan'), 0).reason).toMatch(/from 1 to 65535/);
});

test.each([
  ['a new group', `${HEADER}resources: {}\n`, 'a new group'],
  [
    'a server',
    `${HEADER}resources:${network('lan', '10.0.0.0/24')}${server('web', 'lan')}\n`,
    { path: 'web' },
  ],
])('a new balancer serves %s to the internet', (_, text, serves) => {
  const request = { serves, protocol: 'HTTPS', port: 443, hasFloatingIp: true, hasMonitor: true };
  const { texts, reason } = addBalancer(stackOf({ 'stack.yaml': text }), text, request);
  expect(reason).toBeUndefined();
  const files = Object.fromEntries(texts);
  expect(networkOf(stackOf(files)).pools.get('pool').monitor.value).toBe('health_monitor');
  expect(answerIn(stackOf(files), 'internet load_balancer tcp/443').verdict).toBe('yes');
  expect(answerIn(stackOf(files), 'load_balancer web tcp/443').verdict).toBe('yes');
  expect(check(files['stack.yaml'], launchOf(files)).filter(({ severity }) => severity !== 'hint')).toEqual(
    [],
  );
});
