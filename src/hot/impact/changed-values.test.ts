import { expect, test } from 'vitest';
import { HEADER } from '../../testing/stacks';
import { read } from '../model';
import { Stack } from '../stack';
import { changedIn, changedValueText, hazardSections, hazardsIn, impactOf, withContents } from '.';

const PARAMETERS = `pin: {type: string, hidden: true, default: SECRET0}
  map: {type: json, hidden: true, default: {SECRETKEY: SECRET1}}
  db_password: {type: string, default: SECRET2}`;
const FILES = {
  '/etc/token': 'SECRET3\nSECRET4\n',
  '/etc/config.yaml': `${HEADER}resources: {SECRET5: {type: OS::Heat::CloudConfig, properties: {cloud_config: {SECRET6: a}}}}
outputs: {id: {value: {get_resource: SECRET5}}}`,
  'token.txt': 'SECRET7\n',
  'node.yaml': `${HEADER}parameters: {word: {type: json, hidden: true}}`,
};

/** Each side is its resources, or those with its parameters. */
function impact(...sides) {
  const launch = { readFile: (path) => FILES[path], isOutside: (path) => path.startsWith('/') };
  const [before, after] = sides.map((side) => {
    const [resources, parameters = PARAMETERS] = [side].flat();
    return Stack.root(
      read(`${HEADER}parameters:\n  ${parameters}\nresources: {${resources}}`).template,
      launch,
    );
  });
  return impactOf(before, after);
}

const valuesIn = (...sides) =>
  withContents(impact(...sides).resources).flatMap(({ resourcePath, values = [] }) =>
    values.flatMap((value) => [
      `${resourcePath.join('/')} ${changedValueText(value)}`,
      ...(value.lines ?? []),
    ]),
  );
const server = (properties, name = 'web') =>
  `${name}: {type: OS::Nova::Server, properties: {image: a, user_data_format: RAW, ${properties}}}`;
const script = (text, params = '{}') =>
  `user_data: {str_replace: {template: ${JSON.stringify(text)}, params: ${params}}}`;
const cloudConfig = (data) =>
  `init: {type: OS::Heat::CloudConfig, properties: {cloud_config: ${data}}}, ${server('user_data: {get_resource: init}')}`;

test('lists each part that changes, is set or is unset', () => {
  expect(
    valuesIn(
      server('flavor: small, metadata: {a: x, b: y}, tags: [p, q]'),
      server('flavor: large, metadata: {a: z, c: w}, tags: [o, p, q]'),
    ),
  ).toEqual([
    'web flavor: small → large',
    'web metadata.a: x → z',
    'web metadata.c: (not set) → w',
    'web metadata.b: y → (not set)',
    'web tags[0]: (not set) → o',
  ]);
});

test('compares user data as it is rendered, through configs and for each member', () => {
  expect(
    valuesIn(server(script('a\nport N\nb\n', '{N: 80}')), server(script('a\nport N\nb\n', '{N: 81}'))),
  ).toEqual(['web user_data:', '@@ -1,3 +1,3 @@', ' a', '-port 80', '+port 81', ' b']);
  const lines = ['@@ -1,3 +1,3 @@', ' #cloud-config', ' packages:', '-- vim', '+- nano'];
  expect(valuesIn(cloudConfig('{packages: [vim]}'), cloudConfig('{packages: [nano]}'))).toEqual([
    'init cloud_config:',
    ...lines,
    'web user_data:',
    ...lines,
  ]);
  const group = (word) =>
    `g: {type: OS::Heat::ResourceGroup, properties: {count: 2, ${server(`user_data: "${word} %index%"`, 'resource_def')}}}`;
  expect(valuesIn(group('a'), group('b')).slice(-4)).toEqual([
    'g/1 user_data:',
    '@@ -1,1 +1,1 @@',
    '-a 1',
    '+b 1',
  ]);
});

test('shows the lines around a secret', () => {
  const [old, now] = ['one', 'two'].map((word) => server(script(`${word} PIN\n`, '{PIN: {get_param: pin}}')));
  expect(valuesIn(old, now).slice(2)).toEqual(['-one ******', '+two ******']);
});

const withPin = server(script('pin PIN\nend\n', '{PIN: {get_param: pin}}'));
const port = (properties) => `port: {type: OS::Neutron::Port, properties: {${properties}}}`;

test.each([
  ['a hidden value', server('flavor: a'), server('flavor: {get_param: pin}')],
  ['the keys of a hidden map', server('metadata: {a: b}'), server('metadata: {get_param: map}')],
  [
    'a part of one under an old name',
    port('network: a'),
    port('network_id: {str_split: [T, {get_param: pin}, 0]}'),
  ],
  [
    'one in a new item',
    server('networks: []'),
    server('networks: [{uuid: {str_split: [T, {get_param: pin}, 0]}}]'),
  ],
  [
    'what is passed to a hidden parameter',
    'n: {type: node.yaml, properties: {word: {SECRETA: 1}}}',
    'n: {type: node.yaml, properties: {word: {SECRETB: 2}}}',
  ],
  ['a password that is written out', server('admin_pass: SECRETA'), server('admin_pass: SECRETB')],
  ['one in a map', server('flavor: a'), server('metadata: {db_password: SECRETA}, flavor: a')],
  [
    'a password that is not hidden',
    server(script('a\n')),
    server(script('P\n', '{P: {get_param: db_password}}')),
  ],
  ['a hidden value that the script used to spell', server(script('pin SECRET0\n')), withPin],
  ['a value that is no longer hidden', withPin, [withPin, 'pin: {type: string, default: SECRETB}']],
  ['a value that was not hidden yet', [withPin, 'pin: {type: string, default: SECRETA}'], withPin],
  ['an outside file', server('user_data: a'), server('user_data: {get_file: /etc/token}')],
  [
    'an outside file as a template',
    server('user_data: a'),
    server('user_data: {str_replace: {template: {get_file: /etc/token}, params: {E: E}}}'),
  ],
  ['a hidden map in a cloud-config', cloudConfig('{a: b}'), cloudConfig('{a: {get_param: map}}')],
  [
    'an outside config',
    server('user_data: a'),
    `o: {type: /etc/config.yaml}, ${server('user_data: {get_attr: [o, id]}')}`,
  ],
])('says that a value changes, without %s', (_, before, after) => {
  const printed = valuesIn(before, after).join('\n');
  expect(printed).not.toBe('');
  expect(printed).not.toMatch(/SECRE/);
});

test.each([
  'mysql -u root -p«» -h db',
  'export DB_PASSWORD="«»"; run',
  'password: «»',
  'join --token «» host',
  'sshpass -p «» ssh host',
  'curl -u admin:«» https://host',
  'url=postgres://app:«»@db/app',
  "CREATE USER app IDENTIFIED BY '«»';",
  'echo "root:«»" | chpasswd',
])('lists the change of a password that is typed in as %s, and masks it', (line) => {
  const sides = ['hunter2', 'hunter3'].map((word) => server(script(`cd /\n${line.replace('«»', word)}\n`)));
  const masked = line.replace('«»', '******');
  expect(valuesIn(...sides).slice(2)).toEqual([' cd /', `-${masked}`, `+${masked}`]);
});

test('shows what only stands for a password', () => {
  const lines = [
    'mysql -p"$DB_PASSWORD" -P3306',
    'PASSWORD=$(cat /run/word)',
    'mkdir -p /srv',
    'lock_passwd: false',
    'public_key: ssh-rsa AAAAB3Nza',
  ];
  const shown = valuesIn(server(script('')), server(script(`${lines.join('\n')}\n`)));
  expect(shown.slice(2)).toEqual(lines.map((line) => `+${line}`));
});

test('masks a private key, a file of credentials and a password in a short value', () => {
  const key = `-----BEGIN RSA PRIVATE KEY-----\n${'SECRET8'.repeat(9)}\nSECRET9=\n-----END RSA PRIVATE KEY-----\n`;
  const sides = [
    server(`${script('a\n')}, metadata: {db: 'mysql://a:SECRETa@db'}`),
    server(
      `${script(`${key}use WORD`, '{WORD: {get_file: token.txt}}')}, metadata: {db: 'mysql://a:SECRETb@db'}`,
    ),
  ];
  expect(valuesIn(...sides)).toEqual(
    expect.arrayContaining(['+use ******', '+-----END RSA PRIVATE KEY-----']),
  );
  expect(JSON.stringify(impact(...sides))).not.toContain('SECRET');
});

test('puts what loses data or reboots before other replacements', () => {
  const stack = (word, flavor) =>
    [
      ...['a', 'b'].map((name) => `${name}: {type: OS::Heat::SoftwareConfig, properties: {config: ${word}}}`),
      server(`flavor: ${flavor}`),
      `g: {type: OS::Heat::ResourceGroup, properties: {count: 2, ${server(`user_data: ${word}`, 'resource_def')}}}`,
    ].join(', ');
  const found = impact(stack('one', 'small'), stack('two', 'large'));
  expect(changedIn(found.resources).map(({ name }) => name)).toEqual(['g', 'web', 'a', 'b']);
  expect(hazardSections(hazardsIn(found)).map(({ heading, lines }) => [heading, ...lines])).toEqual([
    ['Loses data', 'g/0 and g/1: It is replaced. Everything on its local disks is lost.'],
    ['Reboots', 'web: It is resized, which reboots it.'],
  ]);
});
