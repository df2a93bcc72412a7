import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { builtBy, compareBuilt } from '../testing/built';
import { filesIn } from '../testing/project';
import { HEADER } from '../testing/stacks';
import { inspectBuilt } from './inspect-built';
import { read } from './model';

const PROJECTS = 'src/testing/built';

function builtIn(folder, environments) {
  const files = filesIn(folder);
  const launch = { path: 'stack.yaml', readFile: (path) => files.get(path) };
  return builtBy(files.get('stack.yaml'), {
    ...launch,
    environments: environments.filter((path) => files.has(path)),
  });
}

const recorded = (path) => JSON.parse(readFileSync(path, 'utf8'));

test('shop is what a real cloud made of it', () => {
  const built = builtIn('examples/shop', ['env/prod.yaml']);
  const { wrong, joinsLeftOut } = compareBuilt(built, recorded('src/testing/shop-built.json'));
  expect(wrong).toEqual([]);
  expect(joinsLeftOut.sort()).toEqual(['port.security_groups', 'volume.attachments.device']);
});

test('each entry has the file and line where it is written', () => {
  const files = filesIn('examples/shop');
  const built = builtIn('examples/shop', ['env/prod.yaml']);
  const textAt = ({ file, line }) => `${file}: ${files.get(file).split('\n')[line - 1].trim()}`;
  const paths = ['bastion', 'db/server', 'cache/server', 'web/1', 'web/1/server:port0'];
  expect(paths.map((path) => textAt(built[path]))).toMatchInlineSnapshot(`
    [
      "stack.yaml: bastion:",
      "db.yaml: server:",
      "cache.yaml: server:",
      "stack.yaml: resource_def:",
      "web.yaml: networks: [{network: {get_param: network}}]",
    ]
  `);
});

test.each(readdirSync(PROJECTS))('%s is what a real cloud made of it', (name) => {
  const folder = `${PROJECTS}/${name}`;
  expect(compareBuilt(builtIn(folder, ['env.yaml']), recorded(`${folder}/built.json`)).wrong).toEqual([]);
});

test('joins are left out only where the cloud or something outside the stack decides them', () => {
  const leftOut = readdirSync(PROJECTS).map((name) => {
    const folder = `${PROJECTS}/${name}`;
    const { joinsLeftOut } = compareBuilt(builtIn(folder, ['env.yaml']), recorded(`${folder}/built.json`));
    return `${name}: ${joinsLeftOut.sort().join(' ')}`;
  });
  expect(leftOut).toMatchInlineSnapshot(`
    [
      "aws: router.gateway volume.attachments.device",
      "balancers: port.security_groups",
      "by-name: port.subnets",
      "computed: port.security_groups port.security_groups",
      "disks: port.subnets port.subnets port.subnets volume.attachments.device volume.attachments.device volume.attachments.device volume.attachments.device volume.attachments.device volume.attachments.device",
      "dual-stack: port.fixed_ips.subnet port.subnets",
      "external: port.fixed_ips.subnet port.subnets",
      "groups: volume.attachments.device",
      "interfaces: port.network",
      "old-spellings: floating_ip.network",
      "routers: port.device port.subnets",
      "rules: ",
    ]
  `);
});

const deep = (body, launch = {}, options = {}) =>
  inspectBuilt(read(HEADER + body).template, HEADER + body, { path: 'stack.yaml', ...launch }, options);

const SECRETS = `parameters:
  range: {type: string, hidden: true, default: 10.77.0.0/24}
  word: {type: string, hidden: true, default: swordfish}
  size: {type: number, hidden: true, default: 2}
resources:
  subnet: {type: OS::Neutron::Subnet, properties: {network: {get_param: word}, cidr: {get_param: range}}}
  port: {type: OS::Neutron::Port, properties: {fixed_ips: [{subnet: {get_resource: subnet}}], network: {get_param: word}}}
  group:
    type: OS::Neutron::SecurityGroup
    properties: {rules: [{remote_ip_prefix: {get_attr: [port, subnets, 0, cidr]}}]}
  server:
    type: OS::Nova::Server
    properties: {flavor: small, name: {get_param: word}, metadata: {key: {get_param: word}}}
  farm: {type: OS::Heat::ResourceGroup, properties: {count: {get_param: size}, resource_def: {type: OS::Neutron::Net}}}
`;

test('secrets are masked, with all that is worked out from them', () => {
  const inspection = deep(SECRETS);
  expect(JSON.stringify(inspection)).not.toMatch(/swordfish|10\.77|farm\/0/);
  expect(inspection.built.subnet).toMatchObject({ network: '******', cidr: '******', gateway_ip: '******' });
  expect(inspection.built.server).toMatchObject({ flavor: 'small', name: '******' });
  const { built } = deep(SECRETS, {}, { showHidden: true });
  expect(built.subnet).toMatchObject({ network: 'swordfish', gateway_ip: '10.77.0.1' });
  expect(built['farm/1'].kind).toBe('network');
});

test('nothing is printed of a template outside the project', () => {
  const readFile = () => `${HEADER}resources: {classified: {type: OS::Neutron::Net}}`;
  const inspection = deep('resources: {far: {type: ../far.yaml}}', {
    readFile,
    isOutside: (path) => path.startsWith('..'),
  });
  expect(JSON.stringify(inspection)).not.toContain('classified');
  expect(inspection.gaps).toMatchObject([
    { path: 'far', message: expect.stringContaining('outside the project') },
  ]);
});

test('addresses are left out if their order depends on a range that the cloud chooses', () => {
  const { built } = deep(`resources:
  net: {type: OS::Neutron::Net}
  v4: {type: OS::Neutron::Subnet, properties: {network: {get_resource: net}, cidr: 10.0.0.0/24}}
  v6: {type: OS::Neutron::Subnet, properties: {network: {get_resource: net}, subnetpool: pool, ip_version: 6}}
  port: {type: OS::Neutron::Port, properties: {network: {get_resource: net}}}`);
  expect([built.port.subnets, built.port.fixed_ips]).toEqual([['v4', 'v6'], undefined]);
});

test('a list that may hold more is left out, and what may not exist says so', () => {
  const { built, gaps } = deep(`parameters: {size: {type: number}}
resources:
  net: {type: OS::Neutron::Net}
  other: {type: OS::Neutron::Net}
  lent: {type: OS::Neutron::Net}
  subnet:
    type: OS::Neutron::Subnet
    condition: {equals: [{get_param: size}, 1]}
    properties: {network: {get_resource: net}, cidr: 10.0.0.0/24}
  lost: {type: lost.yaml, properties: {network: {get_resource: lent}}}`);
  expect([built.net.subnets, built.other.subnets, built.lent.subnets]).toEqual([undefined, [], undefined]);
  expect(built.subnet.uncertain).toBe('give `size` a value');
  expect(gaps).toEqual([
    { path: 'lost', message: 'lost uses lost.yaml, which is missing.', file: 'stack.yaml', line: 11 },
  ]);
});
