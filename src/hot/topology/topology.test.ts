import { expect, test } from 'vitest';
import { filesIn } from '../../testing/project';
import { outlineOf, topologyOf } from '../../testing/topology';
import { applyFilter, NO_FILTER } from '.';

const template = (resources, parameters = '{}') =>
  `heat_template_version: 2021-04-16\nparameters: ${parameters}\nresources:${resources}`;
const topologyWith = (resources, files) => topologyOf(template(resources), { files });
const outline = (resources, files) => outlineOf(topologyWith(resources, files)).join('\n');

const STACK = `
  lan: {type: OS::Neutron::Net}
  range: {type: OS::Neutron::Subnet, properties: {network: {get_resource: lan}}}
  gate: {type: OS::Neutron::Router, properties: {external_gateway_info: {network: outside}}}
  link: {type: OS::Neutron::RouterInterface, properties: {router: {get_resource: gate}, subnet: {get_resource: range}}}
  ssh: {type: OS::Neutron::SecurityGroup}
  rule: {type: OS::Neutron::SecurityGroupRule, properties: {security_group: {get_resource: ssh}}}
  script: {type: OS::Heat::SoftwareConfig}
  setup: {type: OS::Heat::SoftwareDeployment, properties: {server: {get_resource: web}, config: {get_resource: script}}}
  mount: {type: OS::Cinder::VolumeAttachment, properties: {instance_uuid: {get_resource: web}, volume_id: {get_resource: disk}}}
  disk: {type: OS::Cinder::Volume, properties: {size: 5}}
  back: {type: OS::Neutron::Port, properties: {network: storage}}
  front: {type: OS::Neutron::Port, properties: {network: {get_resource: lan}, security_groups: [{get_resource: ssh}]}}
  ip: {type: OS::Neutron::FloatingIP, properties: {floating_network: outside, port_id: {get_resource: front}}}
  web: {type: OS::Nova::Server, properties: {networks: [{port: {get_resource: front}}, {port: {get_resource: back}}]}}
  db: {type: OS::Nova::Server, properties: {networks: [{network: {get_resource: lan}}, {network: storage}]}}`;

test('a server is in the box of its first network, with a row for each thing that it has', () => {
  expect(outline(STACK)).toMatchInlineSnapshot(`
    "gate {link}
    [lan range]
    web
      lan (DHCP)
      floating IP (outside)
      storage (DHCP)
      ssh {rule}
      disk (5 GB) {mount}
      setup
        script
    db
      lan (DHCP)
      storage (DHCP)
    [storage]
    [outside]"
  `);
});

test('shop is drawn through all its files', () => {
  const files = Object.fromEntries(filesIn('examples/shop'));
  const topology = topologyOf(files['stack.yaml'], { files, environments: ['env/prod.yaml'] });
  expect(outlineOf(topology).join('\n')).toMatchInlineSnapshot(`
    "edge from network.yaml
    [front 10.0.1.0/24] {nets}
    bastion
      front (10.0.1.10)
      floating IP (public)
      bastion_rules
    shop_lb
      floating IP (public)
      HTTPS 443 (3 members) {pool}
    web ×3 from web.yaml {web}
      front (DHCP)
      web_rules
      web-0, web-1, web-2
    [data 10.0.2.0/24]
    db from db.yaml {db}
      data (10.0.2.20)
      db_rules
      records (200 GB)
    cache from cache.yaml {cache}
      data (DHCP)
      cache_rules
    [public]"
  `);
  expect(topology.links).toMatchObject([
    { from: 'resource:shop_lb', to: 'nested:web/*/resource:server', label: '8080' },
  ]);
  expect(topology.zones.flatMap(({ cards }) => cards.flatMap(({ server }) => server ?? []))).toEqual([
    { path: 'bastion', network: 'nets/front' },
    { path: 'web/0/server', network: 'nets/front' },
    { path: 'db/server', network: 'nets/data' },
    { path: 'cache/server', network: 'nets/data' },
  ]);
});

const HOST = template(
  `
  port: {type: OS::Neutron::Port, properties: {network: {get_param: network}}}
  server: {type: OS::Nova::Server, properties: {flavor: {get_param: flavor}, networks: [{port: {get_resource: port}}]}}
  ip: {type: OS::Neutron::FloatingIP, properties: {floating_network: {get_param: public}, port_id: {get_resource: port}}}`,
  '{public: {type: string, default: outside}, network: {type: string, default: lan}, flavor: {type: string}}',
);
const group = (count, flavor) => `
  farm: {type: OS::Heat::ResourceGroup, properties: {count: ${count}, resource_def: {type: host.yaml, properties: {public: outside, flavor: ${flavor}}}}}`;

test('being passed the external network for a floating IP does not put a server on it', () => {
  expect(outline(group(1000, 'small'), { 'host.yaml': HOST })).toMatchInlineSnapshot(`
    "[lan]
    farm ×1,000 from host.yaml {farm}
      lan (DHCP)
      floating IP (outside)
    [outside]"
  `);
});

test('members that differ get cards of their own', () => {
  expect(outline(group(2, 'size-%index%'), { 'host.yaml': HOST })).toMatchInlineSnapshot(`
    "[lan]
    farm/0 ×1 from host.yaml {farm}
      lan (DHCP)
      floating IP (outside)
    farm/1 ×1 from host.yaml
      lan (DHCP)
      floating IP (outside)
    [outside]"
  `);
});

test('networks and security groups that are made from one file are told apart by their callers', () => {
  const zone = `${template(`
  net: {type: OS::Neutron::Net}
  rules: {type: OS::Neutron::SecurityGroup}`)}
outputs: {net: {value: {get_resource: net}}, rules: {value: {get_resource: rules}}}`;
  const resources = `
  front: {type: zone.yaml}
  back: {type: zone.yaml}
  web: {type: OS::Nova::Server, properties: {networks: [{network: {get_attr: [front, net]}}], security_groups: [{get_attr: [front, rules]}, {get_attr: [back, rules]}]}}`;
  expect(outline(resources, { 'zone.yaml': zone })).toMatchInlineSnapshot(`
    "[front/net] {front}
    web
      front/net (no address)
      front/rules
      back/rules
    [back/net] {back}"
  `);
});

test('a balancer shows each listener that a group makes', () => {
  const resources = `
  lb: {type: OS::Octavia::LoadBalancer, properties: {vip_subnet: lan}}
  listeners:
    type: OS::Heat::ResourceGroup
    properties:
      count: 2
      resource_def: {type: OS::Octavia::Listener, properties: {loadbalancer: {get_resource: lb}, protocol: TCP, protocol_port: 808%index%}}`;
  expect(outline(resources)).toMatchInlineSnapshot(`
    "[lan]
    lb
      TCP 8080 (no pool)
      TCP 8081 (no pool)"
  `);
});

test('a network that only an untaken branch names is not drawn', () => {
  const resources = `
  lan: {type: OS::Neutron::Net}
  web: {type: OS::Nova::Server, properties: {networks: [{network: {if: [true, {get_resource: lan}, existing]}}]}}`;
  expect(topologyWith(resources).zones.map(({ title }) => title)).toEqual(['lan']);
});

test('a network counts each member that is attached to it', () => {
  const { zones } = topologyWith(group(3, 'small'), {
    'host.yaml': HOST.replace('port}}]', 'port}}, {network: storage}]'),
  });
  expect(zones.find(({ title }) => title === 'storage').summary).toBe('existing · 3 attached');
});

test('a pool of LBaaS v1 shows the port that it listens on', () => {
  const pool =
    '{type: OS::Neutron::Pool, properties: {subnet: lan, protocol: HTTP, vip: {protocol_port: 80}}}';
  expect(outline(`\n  pool: ${pool}`)).toContain('HTTP 80');
});

test('a card says what would settle what is not known', () => {
  const text = template(
    '\n  web: {type: host.yaml, properties: {flavor: {get_param: size}}}\n  lost: {type: lost.yaml}',
    '{size: {type: string}}',
  );
  expect(outlineOf(topologyOf(text, { files: { 'host.yaml': HOST } })).join('\n')).toMatchInlineSnapshot(`
    "[lan]
    web from host.yaml {web}
      lan (DHCP)
      floating IP (outside)
      give \`size\` a value
    [outside]
    [No network named]
    lost
      lost uses lost.yaml, which is missing."
  `);
});

test('past a limit, the picture says what it leaves out', () => {
  const text = template('\n  again: {type: stack.yaml}');
  expect(topologyOf(text, { files: { 'stack.yaml': text } }).omissions).toEqual([
    'again/again/again/again/again/again nests stacks past Heat’s limit of 5 levels.',
  ]);
});

test('a hidden value is nowhere in the picture', () => {
  const text = template(
    '\n  web: {type: host.yaml, properties: {flavor: {get_param: word}, network: {get_param: word}, public: {get_param: word}}}',
    '{word: {type: string, hidden: true, default: swordfish}}',
  );
  expect(JSON.stringify(topologyOf(text, { files: { 'host.yaml': HOST } }))).not.toContain('swordfish');
});

test('lays cables from routers, and from a box to a further network that no router reaches', () => {
  const { zones, cables } = topologyWith(STACK);
  const title = (id) => zones.find((zone) => zone.id === id).title;
  expect(cables.map(({ from, to }) => `${title(from)} ${title(to)}`)).toEqual([
    'gate outside',
    'gate lan',
    'lan storage',
  ]);
});

test('what two servers share gets a card, among its like', () => {
  const server =
    '{type: OS::Nova::Server, properties: {user_data: {get_resource: boot}, key_name: {get_resource: key}}}';
  expect(
    outline(`
  a: ${server}
  b: ${server}
  boot: {type: OS::Heat::MultipartMime, properties: {parts: [{config: {get_resource: part}}]}}
  part: {type: OS::Heat::CloudConfig}
  key: {type: OS::Nova::KeyPair}`),
  ).toMatchInlineSnapshot(`
    "[the project’s network]
    a
      the project’s network (DHCP)
    b
      the project’s network (DHCP)
    [Software]
    boot
      part
    [Nova]
    key"
  `);
});

test('a plug-in’s network gets a box, with its subnet and a colour', () => {
  const { zones } = topologyWith(
    `
  fabric: {type: Acme::Fabric}
  range: {type: OS::Neutron::Subnet, properties: {network: {get_resource: fabric}}}
  vip: {type: OS::Neutron::Port, properties: {fixed_ips: [{subnet: {get_resource: range}}]}}`,
  );
  expect(zones).toMatchObject([{ title: 'fabric', network: { hue: 0, subnets: [{ name: 'range' }] } }]);
});

test('resources that belong to each other in a ring are all drawn', () => {
  const part = (other) =>
    `{type: OS::Heat::MultipartMime, properties: {parts: [{config: {get_resource: ${other}}}]}}`;
  expect(outline(`\n  a: ${part('b')}\n  b: ${part('a')}`)).toBe('[Software]\na\nb');
});

function focusedOn(id) {
  const topology = topologyWith(STACK);
  return applyFilter(topology, topology.graph, { ...NO_FILTER, focus: [id] });
}

test('a focus keeps a resource and what it is wired to, and counts the rows that it takes off', () => {
  const shown = focusedOn('resource:ssh');
  expect(outlineOf(shown)).toEqual(['[lan range]', 'web', '  lan (DHCP)', '  ssh {rule}']);
  expect(shown.zones[0].cards[0].omitted).toBe(5);
});

test('a focus on something that is gone hides nothing', () => {
  expect(outlineOf(focusedOn('resource:gone')).join('\n')).toBe(outline(STACK));
});
