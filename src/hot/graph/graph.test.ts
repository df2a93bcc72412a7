import { describe, expect, test } from 'vitest';
import { a, graphOf, stack, wiresOf } from '../../testing/compose';
import { BOUND, DMZ, FLAGS, groupOf, LAN, NIC, ROUTED, server, WEB } from '../../testing/sample-resources';
import { allNodes } from '.';

const nodeOf = (text, name) => allNodes(graphOf(text)).find((node) => node.name === name);
const chipsOf = (text, name) => nodeOf(text, name).chips.map((chip) => chip.text);

describe('wires', () => {
  test('follow the cables, with a subnet drawn on its network', () => {
    const text = stack({ ...ROUTED, ...NIC, ...WEB, ...BOUND });
    expect(wiresOf(text)).toEqual([
      'edge attachment public',
      'edge_lan attachment edge',
      'edge_lan attachment lan',
      'ip attachment nic',
      'ip attachment public',
      'nic attachment lan',
      'web attachment nic',
    ]);
    expect(nodeOf(text, 'lan').subnets).toMatchObject([
      { name: 'lan_subnet', chips: [{ text: '10.0.1.0/24' }] },
    ]);
    expect(graphOf(text).nodes.map(({ name }) => name)).not.toContain('lan_subnet');
  });

  test('between two nodes are one, which looks like the strongest and knows every cause', () => {
    const text = stack({
      ...LAN,
      nic: a('port', 'network: <lan>, fixed_ips: [{subnet_id: <lan_subnet>}]', 'depends_on: [lan]'),
    });
    expect(graphOf(text).edges).toMatchObject([
      {
        kind: 'attachment',
        structural: true,
        paths: [
          ['resources', 'nic', 'depends_on', 0],
          ['resources', 'nic', 'properties', 'network'],
          ['resources', 'nic', 'properties', 'fixed_ips', 0, 'subnet_id'],
        ],
      },
    ]);
  });

  test('come from any depth, from metadata and from a group’s member', () => {
    const text = stack({
      ...LAN,
      db: server(),
      farm: groupOf(server('networks: [{network: <lan>}]')),
      web: server(
        'user_data: {str_replace: {template: X, params: {X: {get_attr: [db, name]}}}}',
        'metadata: {peers: {get_resource: farm}}',
      ),
    });
    expect(wiresOf(text)).toEqual(['farm attachment lan', 'web reference db', 'web reference farm']);
  });

  test('take the colour of their network', () => {
    const text = stack({
      ...LAN,
      ...DMZ,
      ...NIC,
      ...WEB,
      ...BOUND,
      db: server('networks: [{network: <dmz>}]'),
    });
    const hues = Object.fromEntries(
      graphOf(text).edges.map(({ id, hue }) => [id.replaceAll('resource:', ''), hue]),
    );
    expect(hues).toMatchObject({
      'nic -> lan': 0,
      'web -> nic': 0,
      'db -> dmz': 1,
      'ip -> network:"public"': 'external',
    });
  });

  test('include the waits that Heat adds, which nothing in the text causes', () => {
    const { edges } = graphOf(stack({ ...LAN, ...DMZ, ...NIC, web: server('networks: [{port: <nic>}]') }));
    expect(edges.filter(({ kind }) => kind === 'implicit')).toMatchObject([
      { from: 'resource:web', to: 'resource:lan', paths: [] },
      { from: 'resource:web', to: 'resource:dmz', paths: [] },
    ]);
  });
});

describe('a stand-in', () => {
  test('is shared by all that name the same parameter or literal', () => {
    const text = stack(
      {
        nic: a('port', 'network_id: {Ref: net}'),
        web: server('networks: [{network: $net}, {uuid: old}]'),
        db: server('networks: [{network: old}]'),
      },
      { version: '2013-05-23' },
    );
    expect(wiresOf(text)).toEqual([
      'db attachment old',
      'nic attachment $net',
      'web attachment $net',
      'web attachment old',
    ]);
    expect(graphOf(text).nodes.filter(({ nature }) => nature === 'stand-in')).toMatchObject([
      {
        role: 'network',
        subtitle: 'from a parameter',
        path: ['resources', 'nic', 'properties', 'network_id'],
      },
      { role: 'network', subtitle: 'existing', value: 'old' },
    ]);
  });

  test('for a subnet beside its network is wired only if something else draws it', () => {
    const nic = a('port', 'network: old, fixed_ips: [{subnet: low}]');
    expect(wiresOf(stack({ nic }))).toEqual(['nic attachment old']);
    expect(wiresOf(stack({ nic, link: a('router-interface', 'subnet: low') }))).toContain(
      'nic attachment low',
    );
  });

  test('for a list of networks, or one for each member, is drawn but cannot be wired', () => {
    const text = stack({
      web: server('networks: {repeat: {for_each: {NET: $nets}, template: {network: NET}}}'),
      farm: groupOf(server('networks: [{network: "rack%index%"}]')),
    });
    expect(wiresOf(text)).toEqual(['farm attachment rack%index%', 'web attachment $nets']);
    expect([nodeOf(text, '$nets').value, nodeOf(text, 'rack%index%').value]).toEqual([undefined, undefined]);
  });

  test('is external if addresses come from it, as is a network that says so', () => {
    const text = stack({
      ...NIC,
      ...LAN,
      ...BOUND,
      wan: a('network', 'value_specs: {"router:external": true}'),
    });
    expect(['public', 'wan', 'lan'].map((name) => nodeOf(text, name).layoutRow)).toEqual([
      'external',
      'external',
      'network',
    ]);
  });
});

test('a reference to nothing is one stub', () => {
  const text = stack({ nic: a('port', 'network: <gone>'), web: server('', 'depends_on: gone') });
  expect(wiresOf(text)).toEqual(['nic reference gone', 'web depends gone']);
  expect(graphOf(text).nodes.filter(({ nature }) => nature === 'stub')).toMatchObject([{ name: 'gone' }]);
});

test('a false condition fades a card, its wires and the branch not taken', () => {
  const text = stack(
    {
      ...LAN,
      ...DMZ,
      spare: server('networks: [{network: <lan>}]', 'condition: unwanted'),
      nic: a('port', 'network: {if: [wanted, <lan>, <dmz>]}'),
    },
    FLAGS,
  );
  expect(nodeOf(text, 'spare')).toMatchObject({ enabled: false, chips: [{ text: 'if unwanted' }, {}, {}] });
  const written = graphOf(text).edges.filter(({ kind }) => kind !== 'implicit');
  expect(written.map(({ id, active }) => [id.replaceAll('resource:', ''), active])).toEqual([
    ['spare -> lan', false],
    ['nic -> lan', true],
    ['nic -> dmz', false],
  ]);
});

test('a condition that cannot be known fades nothing', () => {
  const text = stack(
    { web: server('', 'condition: big') },
    { parameters: { size: '{type: number}' }, conditions: { big: '{equals: [{get_param: size}, 9]}' } },
  );
  expect(nodeOf(text, 'web').enabled).toBe(true);
});

describe('chips', () => {
  const parameters = {
    size: '{type: number, default: 40}',
    image: '{type: string, default: debian}',
    open: '{type: number}',
  };

  test.each([
    [a('server', 'image: $image, flavor: small'), ['$image', 'small']],
    [
      a('server', 'image: {get_param: [images, web]}, flavor: {list_join: [., [m1, small]]}'),
      ['$images[web]', 'm1.small'],
    ],
    [a('volume', 'size: $size, volume_type: ssd'), ['40 GB', 'ssd']],
    [a('volume', 'size: $open'), ['$open']],
    [a('security-group'), ['nothing allowed in']],
    [
      a(
        'security-group',
        'rules: [{protocol: tcp, port_range_min: 80, port_range_max: 90}, {direction: egress}]',
      ),
      ['tcp 80–90 from anywhere', 'out any to anywhere'],
    ],
    [
      a('config', 'group: script, config: {get_file: scripts/install.sh}, inputs: [{name: port}]'),
      ['script', 'install.sh', '1 input'],
    ],
    [a('cloud-config', 'cloud_config: {packages: [git], runcmd: []}'), ['packages', 'runcmd']],
    [a('multipart', 'parts: [{config: one}, {config: two}]'), ['2 parts']],
    [a('scaling-group', 'min_size: 1, max_size: $size'), ['1 to 40']],
  ])('of %s', (body, texts) => {
    expect(chipsOf(stack({ card: body }, { parameters }), 'card')).toEqual(texts);
  });

  test.each([
    ['count: 3', '3'],
    ['count: "3"', '3'],
    ['count: $size', '40'],
    ['count: $open', '?'],
    ['count: "@param:size"', '?'],
    ['index_var: N_N', '1'],
  ])('count a group with %s as %s', (property, text) => {
    expect(nodeOf(stack({ farm: a('group', property) }, { parameters }), 'farm').count.text).toBe(text);
  });

  test.each(['true', '"True"'])('never show the value of a parameter with hidden: %s', (hidden) => {
    const secrets = {
      word: `{type: string, default: swordfish, hidden: ${hidden}}`,
      number: `{type: number, default: 31337, hidden: ${hidden}}`,
      map: `{type: json, default: {key: swordfish}, hidden: ${hidden}}`,
      which: '{type: string, default: word}',
    };
    const ways = [
      '$word',
      '{get_param: [map, key]}',
      '{if: [true, $word, other]}',
      '{get_param: $which}',
      '{list_join: ["", [$word]]}',
    ];
    for (const secret of ways) {
      const text = stack(
        {
          web: a('server', `image: ${secret}, networks: [{network: ${secret}}]`),
          subnet: a('subnet', `cidr: ${secret}`),
          disk: a('volume', `size: ${secret}`),
          firewall: a('security-group', `rules: [{protocol: ${secret}, port_range_min: $number}]`),
          install: a('deployment', `actions: [${secret}], config: {get_resource: ${secret}}`),
          farm: a('scaling-group', 'min_size: $number, max_size: {if: [true, $number, 1]}'),
        },
        { parameters: secrets },
      );
      expect(JSON.stringify(graphOf(text)), secret).not.toMatch(/swordfish|31337/);
    }
  });
});

test('malformed resources are still drawn', () => {
  const resources = {
    empty: 'null',
    word: 'text',
    list: '[1]',
    typeless: '{properties: 3}',
    odd: a('server', 'networks: [3, null, [], {port: []}]'),
    hollow: a('group', 'resource_def: 3'),
  };
  expect(graphOf(stack(resources)).nodes.map(({ name }) => name)).toEqual(Object.keys(resources));
});
