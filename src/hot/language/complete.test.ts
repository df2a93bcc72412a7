import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { cursorIn } from '../../testing/cursor';
import { VERSIONS } from '../catalog';
import { conditionFunctions } from '../evaluate';
import { completionsAt, type Trigger } from './complete';

const complete = (marked, trigger: Trigger = 'asked', options = {}) =>
  completionsAt(...cursorIn(marked), trigger, options);
const labels = (marked, trigger?, options?) => complete(marked, trigger, options).map(({ label }) => label);
const ofKind = (kind, marked, options?) =>
  complete(marked, 'asked', options).flatMap((each) => (each.kind === kind ? each.label : []));

/** The text after a row is taken, with the cursor where it ends up. */
function take(label, marked) {
  const [text] = cursorIn(marked);
  const row = complete(marked).find((each) => each.label === label);
  if (!row) throw new Error(`${label} is not among ${labels(marked)}`);
  return `${text.slice(0, row.start)}${row.text.slice(0, row.cursor)}¦${row.text.slice(row.cursor)}${text.slice(row.end)}`;
}

const HEAD = `heat_template_version: 2021-04-16
parameters:
  size: {type: number}
  key: {type: string}
  image: {type: string}
  sites: {type: json, default: {east: {cidr: x}, west: {}}}
  vault: {type: json, hidden: true, default: {root: x}}
conditions:
  big: {equals: [{get_param: size}, 9]}
  small: {not: big}
resources:
  net: {type: OS::Neutron::Net}
  net_b: {type: OS::Neutron::Net}
  disk: {type: OS::Cinder::Volume}
  later: {type: OS::Heat::None, depends_on: it}
`;
const resource = (type, rest) =>
  `${HEAD}  it:\n    type: ${type}\n    ${rest}\n  last:\n    type: OS::Neutron::Port\n`;
const server = (properties) => resource('OS::Nova::Server', `properties:\n      ${properties}`);
const output = (value, more = '') => `${HEAD}${more}outputs:\n  o:\n    value: ${value}`;

describe('keys', () => {
  test('sections follow the version, without those that are there', () => {
    expect(labels('¦')[0]).toBe('heat_template_version');
    expect(labels('heat_template_version: 2015-04-30\nresources: {}\n¦')).toEqual([
      'description',
      'parameter_groups',
      'parameters',
      'outputs',
    ]);
    expect(labels('heat_template_version: newton\nc¦\nresources: {}')).toContain('conditions');
  });

  test('of a cloud-config, with the shape that each takes', () => {
    const config = (rest) =>
      resource('OS::Heat::CloudConfig', `properties:\n      cloud_config:\n        ${rest}`);
    expect(labels(config('¦'))).toEqual(expect.arrayContaining(['packages', 'runcmd', 'merge_how']));
    expect(take('packages', config('pack¦'))).toMatch(/packages:\n +- ¦/);
    expect(labels(config('write_files:\n          - ¦'))[0]).toBe('path');
  });

  test('of a cloud-config that is a block of text, and of no other script', () => {
    const script = (first, ...rest) => server(['user_data: |', first, ...rest].join('\n        '));
    const config = (...lines) => script('#cloud-config', ...lines);
    expect(take('packages', config('hostname: a', 'pack¦', 'locale: C'))).toBe(
      config('hostname: a', 'packages:', '  - ¦', 'locale: C'),
    );
    expect(labels(config('hostname: a', '¦'))).toContain('runcmd');
    expect(labels(config('hostname: a', '¦'))).not.toContain('hostname');
    expect(labels(config('power_state:', '  mode: ¦'))).toEqual(['reboot', 'poweroff', 'halt']);
    expect(labels(config('runcmd:', '  - get_¦'))).toEqual([]);
    expect(labels(config('bootcmd:', '  - |', '    pack¦'))).toEqual([]);
    expect(labels(script('#!/bin/sh', 'pack¦'))).toEqual([]);
  });

  test('of parameters, constraints and outputs', () => {
    expect(labels('parameters:\n  p:\n    ¦')[0]).toBe('type');
    expect(labels('parameters:\n  p:\n    type: number\n    constraints:\n      - ¦')).toEqual([
      'allowed_values',
      'range',
      'modulo',
      'custom_constraint',
      'description',
    ]);
    expect(labels('parameters:\n  p:\n    type: number\n    constraints:\n    - range: {min: 1, ¦')).toEqual([
      'max',
    ]);
    expect(labels('heat_template_version: 2015-04-30\noutputs:\n  o:\n    ¦')).toEqual([
      'value',
      'description',
    ]);
  });

  test('of a resource follow the version', () => {
    const body = '\nresources:\n  r:\n    type: X\n    ¦';
    expect(labels(`heat_template_version: rocky${body}`)).toEqual(
      expect.arrayContaining(['properties', 'condition']),
    );
    expect(labels(`heat_template_version: 2015-04-30${body}`)).not.toContain('condition');
  });

  test('required properties come first, and none is offered twice or under an old name', () => {
    expect(ofKind('key', server('¦'))[0]).toBe('flavor');
    const keys = labels(server('image: a\n      ¦\n      flavor: b'));
    expect(keys).toContain('networks');
    expect(keys.filter((key) => ['image', 'flavor', 'get_param'].includes(key))).toEqual([]);
    const port = labels(resource('OS::Neutron::Port', 'properties: {network_id: a, ¦}'));
    expect(port).toContain('fixed_ips');
    expect(port.filter((key) => /^network/.test(key))).toEqual([]);
  });

  test.each([
    ['a list item', server('networks:\n        - ¦')],
    ['a list whose dash is not typed', server('networks:\n        ¦')],
    ['an item’s second key', server('networks:\n      - network: a\n        po¦')],
    ['open brackets', server('networks: [{po¦')],
    ['above a finished key', server('networks:\n        - po¦\n          network: a')],
    ['a branch of if', server('networks:\n        if:\n          - big\n          - [{¦}]')],
    ['the template of repeat', server('networks:\n        repeat:\n          template:\n            ¦')],
    [
      'a group’s member',
      resource(
        'OS::Heat::ResourceGroup',
        'properties:\n      resource_def:\n        properties: {networks: [{¦}]}\n        type: OS::Nova::Server',
      ),
    ],
    ['JSON', '{"resources": {"a": {"type": "OS::Nova::Server",\n "properties": {"networks": [{"po¦\n}]}}}}'],
    [
      'a text that is broken above',
      server('name: {get_param: [a\n      image: "x\n      networks:\n        - ¦'),
    ],
  ])('inner properties, in %s', (_, marked) => {
    expect(ofKind('key', marked)).toContain('port');
  });

  test('of a function’s arguments', () => {
    expect(
      ofKind('key', server('user_data:\n        str_replace:\n          template: a\n          ¦')),
    ).toEqual(['params']);
  });

  test('leave out what a merge brings', () => {
    const marked =
      'resources:\n  a: {type: OS::Nova::Server, properties: &p {image: x}}\n  b:\n    type: OS::Nova::Server\n    properties:\n      <<: *p\n      ¦';
    expect(labels(marked)).toContain('flavor');
    expect(labels(marked)).not.toContain('image');
  });
});

describe('values', () => {
  test('types leave out the retired and mark the deprecated', () => {
    const types = complete(resource('¦', ''));
    const find = (type) => types.find(({ label }) => label === type);
    expect(find('OS::Nova::Server')?.isDeprecated).toBe(false);
    expect(find('OS::Neutron::Pool')).toBeUndefined();
    expect(find('OS::Neutron::LBaaS::Pool')).toBeUndefined();
    expect(types.at(-1)).toMatchObject({ isDeprecated: true, detail: 'deprecated' });
  });

  test.each([
    [server('user_data_format: ¦'), ['HEAT_CFNTOOLS', 'RAW', 'SOFTWARE_CONFIG']],
    [server('config_drive: ¦'), ['true', 'false']],
    [resource('OS::Nova::Server', 'deletion_policy: ¦'), ['Delete', 'Retain', 'Snapshot']],
    ['parameters:\n  p: {type: ¦', ['string', 'number', 'boolean', 'comma_delimited_list', 'json']],
    [server('name: {get_param: [sites, ¦]}'), ['east', 'west']],
    [server('name: {get_param: [sites, east, ¦]}'), ['cidr']],
    [server('name: {get_param: [vault, ¦]}'), []],
  ])('from a fixed set %#', (marked, expected) => {
    expect(ofKind('value', marked)).toEqual(expected);
  });

  test.each(VERSIONS)('functions are those of $date', (version) => {
    const head = `heat_template_version: ${version.date}\n`;
    expect(ofKind('function', `${head}outputs:\n  o:\n    value: ¦`).sort()).toEqual(
      [...version.functions].sort(),
    );
    expect(ofKind('function', `${head}conditions:\n  c: ¦`).sort()).toEqual(
      [...conditionFunctions(version)].sort(),
    );
  });
});

describe('names', () => {
  test('parameters that fit come first', () => {
    expect(ofKind('parameter', server('image: {get_param: ¦}'))[0]).toBe('image');
    expect(
      ofKind('parameter', resource('OS::Cinder::Volume', 'properties:\n      size: {get_param: ¦'))[0],
    ).toBe('size');
  });

  test('resources are of the type that the property names', () => {
    expect(ofKind('resource', server('networks:\n        - network: {get_resource: ¦'))).toEqual([
      'net',
      'net_b',
    ]);
    expect(ofKind('resource', server('networks:\n        - port:\n            get_resource: ¦'))).toEqual([
      'last',
    ]);
    expect(labels(server('networks:\n        - network: ¦'))[0]).toBe('get_resource: net');
  });

  test('depends_on leaves out itself, what needs it, and what is listed', () => {
    expect(labels(resource('X', 'depends_on: [net, ¦]'))).toEqual(['net_b', 'disk', 'last']);
  });

  test.each([resource('X', 'condition: ¦'), server('name: {if: [¦'), output('{if: [{and: [big, {not: ¦')])(
    'conditions %#',
    (marked) => {
      expect(ofKind('condition', marked)).toEqual(['big', 'small']);
    },
  );

  test('a condition does not offer itself, nor a group what is grouped', () => {
    expect(labels('conditions:\n  a: true\n  b: {not: ¦}', 'typing')).toEqual(['a']);
    expect(
      labels(`${HEAD}parameter_groups:\n- parameters: [size, sites]\n- parameters:\n  - vault\n  - ¦`),
    ).toEqual(['key', 'image']);
  });

  test('attributes, also through a group', () => {
    const groups = `  pool: {type: OS::Heat::ResourceGroup, properties: {resource_def: {type: OS::Nova::Server}}}
  auto: {type: OS::Heat::AutoScalingGroup, properties: {resource: {type: OS::Nova::Server}}}\n`;
    const attributes = (args) => ofKind('attribute', output(`{get_attr: [${args}`, groups));
    expect(attributes('net, ¦')).toContain('subnets');
    expect(attributes('pool, ¦')).toEqual(expect.arrayContaining(['refs', 'networks']));
    for (const way of ['pool, attributes', 'pool, resource.0', 'auto, outputs_list'])
      expect(attributes(`${way}, ¦`)).toContain('networks');
    expect(attributes('auto, ¦')).not.toContain('networks');
    expect(attributes('net, subnets, ¦')).toEqual([]);
    expect(attributes('nothing, ¦')).toEqual([]);
  });
});

describe('other files', () => {
  const options = {
    path: 'app/main.yaml',
    environments: ['env.yaml'],
    files: {
      'lib/db.yaml':
        'heat_template_version: rocky\nparameters:\n  a: {type: string, default: x}\n  b: {type: string}\noutputs:\n  url: {value: 1}\n',
      'app/boot.sh': 'true',
      'env.yaml': 'resource_registry:\n  My::Db: lib/db.yaml\n',
    },
  };

  test.each(['../lib/db.yaml', 'My::Db'])('%s gives its parameters and outputs', (type) => {
    expect(labels(resource('¦', ''), 'asked', options)).toContain(type);
    expect(ofKind('key', resource(type, 'properties:\n      ¦'), options)).toEqual(['b', 'a']);
    const users = `  db: {type: ${type}}\n  dbs: {type: OS::Heat::ResourceGroup, properties: {resource_def: {type: ${type}}}}\n`;
    expect(ofKind('attribute', output('{get_attr: [db, ¦]}', users), options)).toEqual(['url']);
    expect(ofKind('attribute', output('{get_attr: [dbs, ¦]}', users), options)).toContain('url');
  });

  test('get_file names them from the template', () => {
    expect(labels(server('user_data: {get_file: ¦}'), 'asked', options)).toEqual([
      '../lib/db.yaml',
      'boot.sh',
      '../env.yaml',
    ]);
  });
});

describe('what is inserted', () => {
  test.each([
    ['flavor', 'fl¦', 'flavor: ¦'],
    ['flavor', 'fl¦av: a', 'flavor¦: a'],
    ['networks', '¦', 'networks:\n        - ¦'],
    ['metadata', '¦', 'metadata:\n        ¦'],
    ['port', 'networks:\n      - p¦', 'networks:\n      - port: ¦'],
    ['port', 'networks:\n        p¦', 'networks:\n        - port: ¦'],
    ['port', 'networks: [p¦]', 'networks: [{port: ¦}]'],
    ['get_param', 'name: ¦ # why', 'name: {get_param: ¦} # why'],
    ['get_param', 'name: { g¦}', 'name: { get_param: ¦ }'],
    ['get_attr', 'name:\n        g¦', 'name:\n        get_attr: [¦]'],
    ['get_resource', 'security_groups:\n        - g¦', 'security_groups:\n        - {get_resource: ¦}'],
    ['get_param: key', 'key_name: ¦', 'key_name: {get_param: key}¦'],
    [
      'str_replace',
      'user_data: str¦',
      'user_data:\n        str_replace:\n          template: ¦\n          params:',
    ],
    ['key', 'name: { get_param: k¦}', 'name: { get_param: key¦ }'],
    ['key', 'name: {get_param: "k¦"}', 'name: {get_param: "key"¦}'],
  ])('%s at %j', (label, before, after) => {
    expect(take(label, server(before))).toBe(server(after));
  });

  test('follows a file with wide indents, flush dashes and block calls', () => {
    const file = (line) =>
      `resources:\n    a:\n        type: OS::Nova::Server\n        depends_on:\n        - b\n        properties:\n            name:\n                get_param: n\n            ${line}\n`;
    expect(take('networks', file('¦'))).toBe(file('networks:\n            - ¦'));
    expect(take('get_param', file('image: ¦'))).toBe(file('image:\n                get_param: ¦'));
  });

  test('follows padded braces, and JSON', () => {
    const padded = (value) => `outputs:\n  a:\n    value: { get_param: x }\n  b:\n    value: ${value}`;
    expect(take('get_file', padded('¦'))).toBe(padded('{ get_file: ¦ }'));
    expect(take('get_file', padded('{g¦}'))).toBe(padded('{ get_file: ¦ }'));
    const json = (body) => `{"resources": {"a": {"type": "X", ${body}}}}`;
    expect(take('properties', json('"pro¦"'))).toBe(json('"properties": {¦}'));
    expect(take('deletion_policy', json('¦'))).toBe(json('"deletion_policy": "¦"'));
  });

  test('quotes a name that YAML would retype', () => {
    expect(take('on', 'parameters: {"on": {}}\noutputs: {o: {value: {get_param: ¦}}}')).toContain(
      "get_param: 'on'¦",
    );
  });
});

describe('stays out of the way', () => {
  test.each([
    ['a script', server('user_data: |\n        #!/bin/sh\n        get_¦\n        true')],
    ['a script’s last, empty line', server('user_data: |\n        a\n\n        ¦')],
    ['a script in quotes', server('user_data: "a\n        get_¦\n        b"')],
    ['a comment', server('# fla¦')],
    ['a comment beside a value', server('user_data_format: RAW # R¦')],
    ['a comment in brackets', server('networks: [ # ¦\n      ]')],
    ['a description', 'description: res¦'],
    ['a description’s next line', 'description:\n  Makes\n  res¦'],
    ['a parameter’s description', 'parameters:\n  p:\n    description: ¦'],
    ['a parameter’s default', 'parameters:\n  p:\n    type: json\n    default: {get_¦}'],
    ['a sentence', server('name: to get_¦')],
    ['a new resource’s name', `${HEAD}  ty¦`],
    ['a key’s colon', server('flavor:¦')],
  ])('in %s, even when asked', (_, marked) => {
    expect(labels(marked)).toEqual([]);
  });

  test.each([
    server('user_data_format: RAW¦'),
    server('config_drive: True¦'),
    server('name: map¦'),
    server('name: web_1¦'),
    server('name: ¦'),
    server('networks: ¦'),
    server('networks:\n        - network:\n            get_resource: net¦'),
    server('security_groups:\n        - d¦'),
    server('security_groups:\n        - default¦'),
    server('security_groups:\n        - list¦'),
    resource('OS::Neutron::Pool¦', ''),
    resource('X', 'depends_on: ¦'),
    resource('X', 'depends_on: net¦'),
    resource('X', 'condition: true¦'),
    'conditions:\n  a: true\n  b: ¦',
  ])('where Enter is for a new line %#', (marked) => {
    expect(labels(marked, 'typing')).toEqual([]);
  });

  test.each(['web-server', 'two-tier', 'load-balanced', 'autoscaling'])(
    'at the end of every line of the %s example',
    (name) => {
      const text = readFileSync(`public/examples/${name}.yaml`, 'utf8');
      const open = [...text.matchAll(/^.*\S$/gm)].filter(({ 0: line, index }) => {
        const typed = line.split(' ').at(-1) ?? '';
        return completionsAt(text, index + line.length, 'typing').some(({ label }) => label.includes(typed));
      });
      expect(open.flat()).toEqual([]);
    },
  );

  test('a space opens names and fixed values, but not keys', () => {
    expect(labels(server('name: {get_param: ¦}'), 'punctuation')).toContain('key');
    expect(labels(server('¦'), 'punctuation')).toEqual([]);
    expect(labels(server('¦'), 'typing')).toContain('flavor');
  });

  test('a function opens by itself once it cannot be plain text', () => {
    expect(labels(server('name: get_p¦'), 'typing')).toEqual(['get_param']);
    expect(labels(server('name: {i¦}'), 'typing')).toEqual(['if']);
  });
});

test('offers the names that a cloud has, and writes the ID of one that is shared', () => {
  const items = [
    { id: 'n1', name: 'lan' },
    { id: 'n2', name: 'lan' },
    { id: 'n3', name: 'on' },
  ];
  const cloud = { name: 'lab', lists: { 'neutron.network': { noun: 'network', items } } };
  const marked =
    'heat_template_version: rocky\nresources:\n  p:\n    type: OS::Neutron::Port\n    properties:\n      network: ¦\n';
  const rows = complete(marked, 'asked', { cloud }).filter(({ kind }) => kind === 'value');
  expect(rows.map(({ label, text }) => `${label} ${text}`)).toEqual(['lan n1', 'lan n2', "on 'on'"]);
});

test.each([
  ['server', 'OS::Nova::Server'],
  ['subnet', 'OS::Neutron::Subnet'],
  ['volume', 'OS::Cinder::Volume'],
  ['port', 'OS::Neutron::Port'],
  ['network', 'OS::Neutron::Net'],
])('the first type that matches %s in full is %s', (typed, type) => {
  const text = `heat_template_version: 2021-04-16\nresources:\n  one:\n    type: ${typed}`;
  const rows = completionsAt(text, text.length, 'typing');
  expect(rows.find(({ filterText }) => filterText === typed)?.label).toBe(type);
});

test('the allowed values of a hidden parameter are not offered', () => {
  const parameter = (hidden) =>
    `heat_template_version: rocky\nparameters:\n  pin:\n    type: string\n    hidden: ${hidden}\n    constraints: [{allowed_values: [a1, b2]}]\n    default: ¦`;
  expect(labels(parameter(false))).toEqual(['a1', 'b2']);
  expect(labels(parameter(true))).toEqual([]);
});
