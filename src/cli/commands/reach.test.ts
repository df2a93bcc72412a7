import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { builtCommand } from '../../testing/command';
import { HEADER } from '../../testing/stacks';
import { network } from '../../testing/traffic';

const { hotplate, folder } = builtCommand();

function shopIn(name) {
  cpSync('examples/shop', join(folder, name), { recursive: true });
  return [`${name}/stack.yaml`, '-e', `${name}/env/prod.yaml`];
}

describe('reach', () => {
  test('lists what is open, with Neutron’s names for the fields', () => {
    const { exposed, flows } = JSON.parse(hotplate(['reach', ...shopIn('list'), '--format', 'json']).stdout);
    expect(exposed).toMatchObject([
      {
        path: 'bastion',
        protocol: 'tcp',
        port_range_min: 22,
        port_range_max: 22,
        source: '203.0.113.0/24',
        line: 20,
      },
      { path: 'shop_lb', protocol: 'tcp', port_range_min: 443, port_range_max: 443, source: '0.0.0.0/0' },
    ]);
    expect(flows).toContainEqual(
      expect.objectContaining({
        from: 'web/*/server',
        to: 'db/server',
        port_range_min: 5432,
        file: 'list/db.yaml',
      }),
    );
  });

  test('answers a question step by step', () => {
    expect(hotplate(['reach', ...shopIn('ask'), 'web', 'cache', 'tcp/6379'])).toMatchObject({
      status: 0,
      stdout: `no
  + web_rules lets everything out. (ask/stack.yaml:62)
  + nets/edge routes nets/front_subnet to nets/data_subnet. (ask/network.yaml:20)
  - No ingress rule of cache/cache_rules is for tcp 6379 from web/0/server. (ask/cache.yaml:6)
`,
    });
  });

  test.each([
    [['web', 'db', 'tcp/5432', '--expect', 'yes'], 0],
    [['web', 'db', 'tcp/5432', '--expect', 'no'], 1],
    [['203.0.0.0/8', 'bastion', 'tcp/22', '--expect', 'no'], 1],
    [['wbe', 'db', 'tcp/5432'], 2],
    [['web', 'db'], 2],
  ])('%j exits with %i', (words, status) => {
    expect(hotplate(['reach', ...shopIn('exits'), ...words]).status).toBe(status);
  });
});

test('edit allow needs --write for several files, and keeps their line ends', () => {
  const shop = shopIn('allow');
  const cache = join(folder, 'allow/cache.yaml');
  writeFileSync(cache, readFileSync(cache, 'utf8').replaceAll('\n', '\r\n'));
  const words = ['allow', 'web', 'cache', 'tcp/6379'];
  expect(hotplate(['edit', ...shop, ...words])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('needs --write'),
  });
  expect(hotplate(['edit', ...shop, '--write', ...words]).status).toBe(0);
  expect(hotplate(['reach', ...shop, ...words.slice(1), '--expect', 'yes']).status).toBe(0);
  expect(readFileSync(cache, 'utf8')).not.toMatch(/[^\r]\n/);
});

test('edit connect puts a server or a group in a pool, and opens the port', () => {
  const server = '{type: OS::Nova::Server, properties: {networks: [{network: {get_resource: lan}}]}}';
  writeFileSync(
    join(folder, 'pool.yaml'),
    `${HEADER}resources:${network('lan', '10.0.0.0/24')}
  lb: {type: OS::Octavia::LoadBalancer, properties: {vip_subnet: {get_resource: lan_range}}}
  front: {type: OS::Octavia::Listener, properties: {loadbalancer: {get_resource: lb}, protocol: HTTP, protocol_port: 80}}
  pool: {type: OS::Octavia::Pool, properties: {listener: {get_resource: front}, protocol: HTTP, lb_algorithm: ROUND_ROBIN}}
  web: ${server}
  farm: {type: OS::Heat::ResourceGroup, properties: {count: 2, resource_def: ${server}}}\n`,
  );
  const verdict = (to) => hotplate(['reach', 'pool.yaml', 'lb', to, 'tcp/80']).stdout.split('\n')[0];
  expect(verdict('web')).toBe('no');
  expect(hotplate(['edit', 'pool.yaml', '--write', 'connect', 'web', 'pool']).status).toBe(0);
  expect(verdict('web')).toBe('yes');

  expect(hotplate(['edit', 'pool.yaml', 'connect', 'lb', 'farm']).stderr).toContain('needs --write');
  expect(hotplate(['edit', 'pool.yaml', '--write', 'connect', 'lb', 'farm']).status).toBe(0);
  expect(readFileSync(join(folder, 'farm_member.yaml'), 'utf8')).toContain('OS::Octavia::PoolMember');
  expect(verdict('farm')).toBe('yes');
});

describe('diff', () => {
  function compared(change, ...flags) {
    for (const side of ['old', 'new']) shopIn(side);
    for (const [side, edit] of [
      ['old', change.old],
      ['new', change.new],
    ]) {
      const root = join(folder, side, 'stack.yaml');
      if (edit) writeFileSync(root, readFileSync(root, 'utf8').replace(...edit));
    }
    return hotplate(['diff', 'old', 'new', '--fail-on', 'exposed', ...flags]);
  }

  test('says which rule changed and what that exposes, and --fail-on exposed stops it', () => {
    const { status, stdout } = compared({ new: ['203.0.113.0/24', '0.0.0.0/0'] });
    expect(status).toBe(1);
    expect(stdout).toContain('Newly exposed:\n    bastion on tcp 22 from anywhere');
    expect(stdout).toContain('bastion_rules loses tcp 22 from 203.0.113.0/24');
  });

  test('passes a narrower range and a larger group, and says what is no longer reachable', () => {
    const { status, stdout } = compared(
      { new: ['203.0.113.0/24', '203.0.113.0/25'] },
      '--format',
      'json',
      '--new-parameter',
      'web_count=5',
    );
    expect([status, JSON.parse(stdout).traffic]).toMatchObject([
      0,
      { exposed: [], unreachable: ['bastion on tcp 22 from 203.0.113.0/24'] },
    ]);
  });

  test('stops a hidden range that widens, without printing it', () => {
    const hidden = (range) => ['default: 203.0.113.0/24', `hidden: true, default: ${range}`];
    const { status, stdout, stderr } = compared({
      old: hidden('203.0.113.0/24'),
      new: hidden('203.0.0.0/8'),
    });
    expect([status, stdout + stderr]).toEqual([1, expect.not.stringContaining('203.0.')]);
  });
});
