import { expect, test } from 'vitest';
import { analyse } from '../../analyse';
import { CLEAR_LENS, foldTopology, narrow } from '.';

const graphOf = (resources) => analyse(`heat_template_version: 2021-04-16\nresources:${resources}`).graph;

/** Zones, their cards and their rows, as an outline. */
const outline = ({ zones }) =>
  zones.flatMap(({ title, sort, cards }) => [
    ...(sort === 'router' ? [] : [`[${title}]`]),
    ...cards.flatMap(({ node, rows }) => [
      node.name,
      ...rows.map(
        ({ node, depth, note }) => `${'  '.repeat(depth + 1)}${node.name}${note ? ` (${note})` : ''}`,
      ),
    ]),
  ]);
const folded = (resources) => outline(foldTopology(graphOf(resources)));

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

test('folds what only a server uses into its card, in the box of its first network', () => {
  expect(folded(STACK)).toEqual([
    'gate',
    '  link (lan)',
    '[lan]',
    'web',
    '  front',
    '    ip (outside)',
    '  back (storage)',
    '  disk (5 GB)',
    '    mount',
    '  setup',
    '    script',
    'db',
    '  storage (direct)',
    '[outside]',
    '[storage]',
    '[Security groups]',
    'ssh',
    '  rule',
  ]);
});

test('lays cables from routers, and from a box to a further network that no router reaches', () => {
  const { zones, cables } = foldTopology(graphOf(STACK));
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
    folded(`
  a: ${server}
  b: ${server}
  boot: {type: OS::Heat::MultipartMime, properties: {parts: [{config: {get_resource: part}}]}}
  part: {type: OS::Heat::CloudConfig}
  key: {type: OS::Nova::KeyPair}`),
  ).toEqual(['[No network named]', 'a', 'b', '[Software]', 'boot', '  part', '[Nova]', 'key']);
});

test('a plug-in’s network gets a box, with its subnet and a colour', () => {
  const { zones } = foldTopology(
    graphOf(`
  fabric: {type: Acme::Fabric}
  range: {type: OS::Neutron::Subnet, properties: {network: {get_resource: fabric}}}
  vip: {type: OS::Neutron::Port, properties: {fixed_ips: [{subnet: {get_resource: range}}]}}`),
  );
  expect(zones).toMatchObject([
    { title: 'fabric', summary: '1 port', network: { hue: 0, subnets: [{ name: 'range' }] } },
  ]);
});

test('resources that belong to each other in a ring are all drawn', () => {
  const part = (other) =>
    `{type: OS::Heat::MultipartMime, properties: {parts: [{config: {get_resource: ${other}}}]}}`;
  expect(folded(`\n  a: ${part('b')}\n  b: ${part('a')}`)).toEqual(['[Software]', 'a', 'b']);
});

test('a focus keeps a resource and what it is wired to, and counts the rows that it takes off', () => {
  const graph = graphOf(STACK);
  const shown = narrow(foldTopology(graph), graph, { ...CLEAR_LENS, focus: ['resource:ssh'] });
  expect(outline(shown)).toEqual(['[lan]', 'web', '  front', '[Security groups]', 'ssh', '  rule']);
  expect(shown.zones[0].cards[0].omitted).toBe(6);
});

test('a focus on something that is gone hides nothing', () => {
  const graph = graphOf(STACK);
  expect(outline(narrow(foldTopology(graph), graph, { ...CLEAR_LENS, focus: ['resource:gone'] }))).toEqual(
    folded(STACK),
  );
});
