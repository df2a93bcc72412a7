import { describe, expect, test } from 'vitest';
import { cloudFaults } from '../../testing/cloud-faults';
import {
  a,
  add,
  bodyOf,
  edited,
  end,
  offers,
  propertiesOf,
  ref,
  stack,
  templateOf,
  wire,
} from '../../testing/compose';
import { askHeat, hasHeat } from '../../testing/oracle';
import {
  BOUND,
  DISK,
  DMZ,
  EDGE,
  existing,
  FIREWALL,
  FLAGS,
  groupOf,
  IP,
  LAN,
  NIC,
  ROUTED,
  SCRIPT,
  server,
  WEB,
} from '../../testing/sample-resources';
import { connections, edit } from '.';

test.each(
  [
    [{ web: server() }, 'web', 'web', 'web cannot be wired to itself.'],
    [{ web: server() }, 'web', 'gone', 'There is no resource named gone.'],
    [DISK, 'data', existing('router', 'old'), 'Nothing in a template joins data to the router old.'],
    [{ ...LAN, ...NIC, ...WEB }, 'web', 'lan', 'web and lan are already connected.'],
    [{ ...LAN, ...NIC, ...WEB }, 'web', 'lan_subnet', 'web and lan_subnet are already connected.'],
    [
      { ...LAN, web: server('networks: [{subnet: <lan_subnet>}]') },
      'web',
      'lan',
      'web and lan are already connected.',
    ],
    [
      { web: server('networks: [{uuid: old}]') },
      'web',
      existing('network', 'old'),
      'web and old are already connected.',
    ],
    [
      { ...DISK, web: server('block_device_mapping_v2: [{volume_id: <data>}]') },
      'data',
      'web',
      'data and web are already connected.',
    ],
    [
      { ...LAN, ...NIC, ...IP, web: server('networks: [{port: <nic>, floating_ip: <ip>}]') },
      'ip',
      'web',
      'ip and web are already connected.',
    ],
    [{ ...LAN, ...NIC, ...WEB, db: server() }, 'db', 'nic', 'nic already belongs to web.'],
    [{ ...LAN, ...NIC, ...WEB, ...EDGE }, 'edge', 'nic', 'nic already belongs to web.'],
    [
      { ...LAN, ...NIC, ...BOUND, second: IP.ip },
      'second',
      'nic',
      'nic already has a floating IP, through ip.',
    ],
    [
      { ...LAN, ...NIC, ...BOUND, link: a('floating-ip-association') },
      'link',
      'ip',
      'ip is already in use, by its own port_id.',
    ],
    [{ ...ROUTED, other: a('router') }, 'other', 'lan', 'lan_subnet already has a router, through edge_lan.'],
    [
      { ...DISK, web: server('block_device_mapping_v2: [{volume_id: <data>}]'), db: server() },
      'data',
      'db',
      'data is already attached, by web.',
    ],
    [
      { ...IP, nic: a('port', 'network: public') },
      'ip',
      'nic',
      'nic would have a floating IP, which a port on an external network cannot.',
    ],
    [
      { ...IP, nic: a('port', 'network: old') },
      'ip',
      existing('network', 'old'),
      'old is a private network. Wire the floating IP to a server or port on it.',
    ],
    [
      { ...IP, web: server('networks: [{port: old}]') },
      'ip',
      'web',
      'The ports of web are made elsewhere. Wire the floating IP to one of them.',
    ],
    [
      { ...FIREWALL, nic: a('port', 'network: old, port_security_enabled: false') },
      'firewall',
      'nic',
      'nic cannot have a security group while its port security is off.',
    ],
    [
      { ...LAN, nic: a('port', 'network: <lan>, no_fixed_ips: true') },
      'nic',
      'lan_subnet',
      'nic cannot have both fixed_ips and no_fixed_ips.',
    ],
    [
      { ...LAN, web: server('networks: [{allocate_network: auto}]') },
      'web',
      'lan',
      'web uses allocate_network, which allows no other network.',
    ],
    [
      { ...LAN, web: server('networks: $nets') },
      'web',
      'lan',
      'web.networks is computed by get_param, so add to it in the YAML.',
    ],
    [
      { ...LAN, nic: a('port', 'network: {if: [wanted, old, new]}') },
      'nic',
      'lan',
      'nic.network depends on a condition, so change it in the YAML.',
    ],
    [
      { ...LAN, nic: a('port', '', 'external_id: abc') },
      'nic',
      'lan',
      'nic has an external_id, so this template cannot change it.',
    ],
    [
      { lan: a('network', '', 'condition: unwanted'), nic: a('port') },
      'nic',
      'lan',
      'lan is not created, because its condition is false, so nic cannot refer to it.',
    ],
    [
      { site: a('config', 'group: puppet'), boot: a('multipart') },
      'site',
      'boot',
      'site is not a script or cloud-config, so only a deployment can apply it.',
    ],
    [
      { users: a('cloud-config'), web: server('user_data: reboot') },
      'users',
      'web',
      'web already has user_data. Combine the two in a multipart config.',
    ],
    [
      { ...LAN, ...NIC, farm: groupOf(server()) },
      'farm',
      'nic',
      'The members of farm cannot share one port. Put a member and its port in a nested template.',
    ],
    [
      { nics: groupOf(a('port', 'network: old')), web: server() },
      'web',
      'nics',
      'nics is a group, and this wire needs a single port.',
    ],
  ].map(([resources, from, to, reason]) => ({ resources, from, to, reason })),
)('refuses: $reason', ({ resources, from, to, reason }) => {
  expect(offers(stack(resources, FLAGS), from, to)).toBe(reason);
});

describe('a cycle', () => {
  const CYCLES = [
    [
      {
        first: a('OS::Heat::None', '', 'depends_on: second'),
        second: a('OS::Heat::None', 'about: <third>'),
        third: a('OS::Heat::None'),
      },
      'third',
      'first',
      'third → first → second → third.',
    ],
    [
      { ...LAN, ...NIC, note: a('OS::Heat::None', 'about: <nic>') },
      'lan_subnet',
      'note',
      'lan_subnet → note → nic → lan_subnet. Heat makes nic wait for lan_subnet by itself.',
    ],
    // Before they exist, Heat takes any two new networks for the same one.
    [
      { ...LAN, ...DMZ, ...NIC, note: a('OS::Heat::None', 'about: <nic>') },
      'dmz_subnet',
      'note',
      'dmz_subnet → note → nic → dmz_subnet. Heat makes nic wait for dmz_subnet by itself.',
    ],
    [{ ...EDGE, ...IP }, 'edge', 'ip', 'edge → ip → edge. Heat makes ip wait for edge by itself.'],
  ];

  test.each(CYCLES)('is refused by name (%#)', (resources, from, to, cycle) => {
    expect(offers(stack(resources), from, to)).toBe(`That would make a cycle: ${cycle}`);
  });

  test.skipIf(!hasHeat)('is one for Heat too', () => {
    const texts = CYCLES.map(([resources, from, to]) =>
      stack({ ...resources, [from]: resources[from].replace('{', `{depends_on: ${to}, `) }),
    );
    expect(askHeat(texts).map(({ create }) => create.error?.class)).toEqual(
      texts.map(() => 'CircularDependencyException'),
    );
  });

  test('is refused when a recipe would close it', () => {
    const text = stack({
      web: server(),
      boot: a('cloud-config', 'cloud_config: {fqdn: {get_attr: [web, name]}}'),
    });
    expect(offers(text, 'boot', 'web')).toBe('That would make a cycle: web → boot → web.');
  });

  test('is refused when only the waits that Heat adds are new', () => {
    const text = stack({
      ...LAN,
      lan_subnet: a('subnet', 'network: <lan>', 'depends_on: nic'),
      nic: a('port', 'network: old'),
    });
    expect(offers(text, 'nic', 'lan')).toMatch(/^That would make a cycle: nic → lan_subnet → nic\./);
  });

  test('that is there already stops no other wire', () => {
    const text = stack({ web: server('', 'depends_on: db'), db: server('', 'depends_on: web'), ...FIREWALL });
    expect(offers(text, 'firewall', 'web')).toEqual(['Adds firewall to the security groups of web']);
  });
});

describe('the choices', () => {
  test.each([
    [
      { ...LAN, web: server() },
      'web',
      'lan',
      ['Adds port web_port', 'Attaches web directly, without a port'],
    ],
    [{ web: server(), db: server() }, 'web', 'db', ['Makes web wait for db', 'Makes db wait for web']],
    [
      { web: server('user_data_format: SOFTWARE_CONFIG'), ...SCRIPT },
      'web',
      'script',
      ['Adds software deployment deploy_script', 'Runs script at first boot, as user_data'],
    ],
    [
      { web: server('user_data_format: SOFTWARE_CONFIG'), site: a('config', 'group: puppet') },
      'web',
      'site',
      ['Adds software deployment deploy_site'],
    ],
    [
      { ...FIREWALL, rule: a('security-rule', 'security_group: old') },
      'rule',
      'firewall',
      ['Changes rule.security_group to firewall', 'Sets rule.remote_group to firewall'],
    ],
  ])('come best first (%#)', (resources, from, to, labels) => {
    expect(offers(stack(resources), from, to)).toEqual(labels);
  });

  test('begin with a port of the server that has no network yet', () => {
    const text = edited('', add('network'), add('server'), add('port'), wire('server', 'port'));
    expect(offers(text, 'server', 'network')[0]).toBe('Sets port.network to network');
    expect(cloudFaults(edited(text, wire('server', 'network')))).toEqual([]);
  });

  test('hold on a text that has changed since', () => {
    const text = stack({ ...LAN, web: server() });
    const [{ intent }] = connections(templateOf(text), end('web'), end('lan')).plans;
    const later = stack({ ...LAN, web: server(), web_port: a('OS::Heat::None') });
    expect(propertiesOf(edited(later, intent), 'web').networks).toEqual([{ port: ref('web_port_2') }]);
    expect(edit(stack(LAN), intent)).toMatchObject({ ok: false, reason: 'There is no resource named web.' });
  });
});

test('two servers that are never made together may share a port', () => {
  const text = stack(
    {
      ...LAN,
      ...NIC,
      web: server('networks: [{port: <nic>}]', 'condition: wanted'),
      db: server('', 'condition: unwanted'),
    },
    FLAGS,
  );
  expect(bodyOf(edited(text, wire('db', 'nic')), 'db').properties.networks).toEqual([{ port: ref('nic') }]);
});

test('a wire leaves alone a floating IP that it has nothing to do with', () => {
  const text = stack({ ...LAN, ...NIC, ...BOUND, ...FIREWALL });
  expect(edit(text, wire('firewall', 'nic'))).toMatchObject({
    added: [],
    label: 'Adds firewall to the security groups of nic',
  });
});
