import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { builtCommand } from '../../testing/command';
import { makeRepository } from '../../testing/repository';

const { hotplate, folder } = builtCommand();

const HEADER = 'heat_template_version: 2021-04-16\n';
const FORMATS = ['markdown', 'html'];

function shop() {
  const repository = makeRepository(folder, { 'README.md': '' });
  cpSync('examples/shop', join(repository.top, 'shop'), { recursive: true });
  return repository;
}

test('describes the whole stack', () => {
  const { stdout, status } = hotplate(
    ['report', 'shop/stack.yaml', '-e', 'shop/env/prod.yaml'],
    '',
    shop().top,
  );
  expect(status).toBe(0);
  expect(stdout.match(/(?<=^## ).*/gm)).toEqual([
    'Topology',
    'Servers',
    'Networks',
    'Exposure',
    'Flows',
    'Parameters',
    'Order of deployment',
    'Totals',
    'Open problems',
  ]);
  for (const line of [
    '```mermaid',
    '| web/\\*/server | 3 | m1.medium | cirros | nets/front | web_rules |  | web.yaml |',
    '| shop_lb | 1 | nets/front, floating IP | HTTPS 443 to web/\\*/server on 8080 |',
    '| nets/data | nets/data_subnet | 10.0.2.0/24 | 10.0.2.1 | nets/edge, to public |',
    '| bastion | tcp 22 | 203.0.113.0/24 |',
    '| web/\\*/server | db/server | tcp 5432 |',
    '| bastion, web/\\*/server, db/server, cache/server | shop_lb | tcp 443 |',
    '| web_count | number | 3 | env/prod.yaml |',
    '| 2 | nets/front_subnet, nets/data_subnet |',
    '| Gigabytes in volumes | 200 |',
  ])
    expect(stdout.split('\n')).toContain(line);
});

test.each(FORMATS)(
  'as %s, can be kept in git: it changes with the stack, and not with the checkout or the folder',
  (format) => {
    const [repository, other] = [shop(), shop()];
    const keep = (path, cwd, ...more) => {
      const args = ['report', `${path}stack.yaml`, '-e', `${path}env/prod.yaml`, '--format', format, ...more];
      repository.write({ report: hotplate(args, '', cwd).stdout });
    };
    keep('shop/', repository.top);
    repository.commit();
    keep('', join(other.top, 'shop'));
    expect(repository.git('status', '--porcelain')).toBe('');
    keep(`${other.top}/shop/`, folder, '-Poffice=198.51.100.0/24');
    const changed = repository.git('diff', '--unified=0').match(/^[+-](?![+-]).*/gm);
    expect(changed.join('\n')).toContain('198.51.100.0/24');
    expect(changed.length).toBeLessThan(20);
  },
);

test('lists each problem of a nested template once, says what is unknown, and exits with 1 for errors', () => {
  const { top } = makeRepository(folder, {
    'main.yaml': `${HEADER}parameters: {size: {type: string}}
resources:
  node: {type: node.yaml}
  lost: {type: absent.yaml}
  web: {type: OS::Nova::Server, properties: {image: a, flavor: {get_param: size}, networks: [{network: lan}]}}`,
    'node.yaml': `${HEADER}resources:\n  a: {type: OS::Neutron::Net, properties: {nme: a}}\n  b: {type: OS::Neutron::Net, properties: {shard: true}}\n`,
  });
  const { stdout, status } = hotplate(['report', 'main.yaml'], '', top);
  expect(status).toBe(1);
  expect(stdout.match(/(?<=^\| error \| )node\S+/gm)).toEqual(['node.yaml:3', 'node.yaml:4']);
  expect(stdout).not.toContain('In node.yaml');
  expect(stdout).toContain('| web | 1 | ‹size› |');
  expect(stdout).toContain('| size | string | still needs a value |');
  expect(stdout).toMatch(/from the internet:\n\nNone that is known\./);
  expect(hotplate(['report', '-'], 'a: [')).toMatchObject({ status: 1, stdout: '' });
});

test.each(FORMATS)('as %s, shows no hidden value and nothing from outside the project', (format) => {
  writeFileSync(join(folder, 'token'), 'SECRET1');
  writeFileSync(
    join(folder, 'outside.yaml'),
    `${HEADER}description: SECRET2
resources:
  SECRET3: {type: OS::Nova::Server, properties: {flavor: SECRET4, SECRET5: a}}
  SECRET6: {type: OS::Neutron::Net}
outputs: {net: {value: {get_resource: SECRET6}}, address: {value: {get_attr: [SECRET3, first_address]}}}`,
  );
  const { top } = makeRepository(folder, {
    'main.yaml': `${HEADER}parameters:
  word: {type: string, hidden: true, default: SECRET7}
  range: {type: string, hidden: true}
  names: {type: json, hidden: true, default: {SECRET8: a}}
  passed: {type: string, default: SECRET9}
  db_password: {type: string, default: SECRET10}
resources:
  other: {type: ../outside.yaml}
  node: {type: node.yaml, properties: {image: {get_param: passed}, flavor: SECRET11}}
  deploy: {type: OS::Heat::SoftwareDeploymentGroup, properties: {servers: {get_param: names}}}
  copy: {type: OS::Nova::Server, properties: {flavor: {get_attr: [other, address]}, image: {get_attr: [other, net]}}}
  subnet: {type: OS::Neutron::Subnet, properties: {network: {get_param: word}, cidr: {get_param: range}}}
  rules: {type: OS::Neutron::SecurityGroup, properties: {rules: [{remote_ip_prefix: {get_param: range}}, {remote_ip_prefix: {get_attr: [other, address]}}]}}
  port: {type: OS::Neutron::Port, properties: {network: {get_param: word}, security_groups: [{get_resource: rules}, {get_param: word}]}}
  ip: {type: OS::Neutron::FloatingIP, properties: {floating_network: {get_param: word}, port_id: {get_resource: port}}}
  web:
    type: OS::Nova::Server
    properties:
      name: {get_param: word}
      flavor: {get_file: ../token}
      image: {get_param: word}
      networks: [{port: {get_resource: port}}, {network: {get_attr: [other, net]}}]`,
    'node.yaml': `${HEADER}parameters: {image: {type: string, hidden: true}, flavor: {type: string, hidden: true}}
resources: {db: {type: OS::Nova::Server, properties: {image: {get_param: image}, flavor: {get_param: flavor}}}}`,
  });
  const { stdout, stderr } = hotplate(
    ['report', 'main.yaml', '-Prange=198.51.100.0/24', '--format', format],
    '',
    top,
  );
  expect(stdout).toContain('node/db');
  expect((stdout + stderr).match(/.*(SECRET|198\.51).*/g)).toBeNull();
});

test('keeps names, values and descriptions as text', () => {
  const text = JSON.stringify('<img src=x>|[a](b) ```\n# @all');
  const template = `${HEADER}description: "# Title\\n\\n1. <script>a</script>\\n\\n    - https://example.org"
parameters: {${text}: {type: string, default: ${text}, description: ${text}}}
resources: {${text}: {type: OS::Nova::Server, properties: {image: ${text}, flavor: ${text}, networks: [{network: ${text}}]}}}`;
  const [markdown, html] = FORMATS.map(
    (format) => hotplate(['report', '-', '--format', format], template).stdout,
  );
  expect(markdown).toContain(
    '\\# Title\n\n1\\. &lt;script&gt;a&lt;/script&gt;\n\n\\- https:&#8203;//example.org',
  );
  expect(markdown).toContain('| &lt;img src=x&gt;\\|\\[a\\](b) \\`\\`\\`␊# @&#8203;all | 1 |');
  expect(markdown.match(/```/g)).toHaveLength(2);
  expect(html).toContain('&lt;img src=x&gt;|[a](b)');
  for (const report of [markdown, html]) expect(report).not.toMatch(/<img|<script/);
});
