import { describe, expect, test } from 'vitest';
import { launchFor } from './analyse';
import { buildGraph } from './graph';
import { inspect } from './inspect';
import { lint } from './lint';
import { read } from './model';
import { secretRanges } from './secret-ranges';
import { Stack } from './stack';

const HEAD = 'heat_template_version: 2021-04-16\n';
const HIDES = `${HEAD}parameters: {pw: {type: string, hidden: true}, user: {type: string, default: x}}\n`;

const launchWith = (files = {}, more = {}) => ({
  ...launchFor({ path: 't.yaml', files, environments: 'env.yaml' in files ? ['env.yaml'] : [] }),
  isOutside: (path) => path.startsWith('../'),
  ...more,
});

/** The text as an excerpt shows it, with one star for each character of a secret. */
function visible(text, launch) {
  const characters = [...text];
  for (const { start, end } of secretRanges(text, launch)) characters.fill('*', start, end);
  return characters.join('');
}

/** All that lint, inspect and graph can print of a template. */
function printed(text, launch) {
  const { template } = read(text);
  const said = lint(text, launch).map(({ message, fix }) => [message, fix?.label]);
  const { nodes } = buildGraph(Stack.root(template, launch));
  return JSON.stringify([said, inspect(template, launch), nodes, visible(text, launch)]);
}

describe('a rule that quotes a value masks a secret one', () => {
  const P = '{get_param: p}';
  const resource = (type, properties) =>
    `resources:\n  r: {type: OS::${type}, properties: {${properties}}}\n`;
  const subnet = (properties) => resource('Neutron::Subnet', `network: n, ${properties}`);
  const rule = (properties) => resource('Neutron::SecurityGroup', `rules: [{${properties}}]`);
  const output = (value) => `outputs: {o: {value: ${value}}}\n`;
  const replace = (template, params, name = 'str_replace') =>
    output(`{${name}: {template: ${template}, params: ${params}}}`);

  test.each([
    ['property-type', 'CANARY', resource('Cinder::Volume', `size: ${P}`)],
    ['property-value', 'x,CANARY', resource('Heat::Value', `value: 1, type: {str_split: [',', ${P}, 1]}`)],
    ['unknown-property', [{ CANARY: 1 }], resource('Nova::Server', `flavor: f, image: i, networks: ${P}`)],
    ['unknown-name', 'CANARY', output(`{get_resource: ${P}}`)],
    ['unknown-attribute', 'CANARY', resource('Heat::Value', 'value: 1') + output(`{get_attr: [r, ${P}]}`)],
    ['unknown-type', 'My::CANARY', resource('Heat::ResourceGroup', `resource_def: {type: ${P}}`)],
    ['failing-call', 'CANARY', output(`{digest: [${P}, a]}`)],
    ['failing-call', { CANARY: 1 }, replace('a', P, 'str_replace_strict')],
    ['failing-call', { CANARY: 1 }, output(`{repeat: {for_each: ${P}, template: a}}`)],
    [
      'failing-call',
      { a: 'CANARY' },
      output(`{map_replace: [{a: 1, b: 2}, {keys: {a: {get_param: [p, a]}, b: {get_param: [p, a]}}}]}`),
    ],
    ['key-inside-word', 'PORT CANARYPORT', replace(P, '{PORT: 1}')],
    ['empty-look-up', { CANARYS: 1 }, output('{get_param: [p, canarys]}')],
    ['capitalised-boolean', 'CANARY=TLS\n[ $CANARY = true ]', replace(P, '{TLS: true}')],
    ['subnet-layout', 'CANARY', subnet(`cidr: 10.0.0.0/24, dns_nameservers: [${P}]`)],
    ['subnet-layout', '10.177.0.0/24', subnet(`cidr: ${P}, gateway_ip: 10.0.0.1`)],
    ['subnet-layout', '10.177.0.1', subnet(`cidr: 10.0.0.0/24, gateway_ip: ${P}`)],
    [
      'subnet-layout',
      '10.177.0.1',
      subnet(`cidr: 10.0.0.0/24, allocation_pools: [{start: ${P}, end: 10.0.0.9}]`),
    ],
    [
      'subnet-overlap',
      '10.177.0.0/24',
      `${subnet(`cidr: ${P}`)}  s: {type: OS::Neutron::Subnet, properties: {network: n, cidr: 10.0.0.0/8}}\n`,
    ],
    [
      'fixed-address',
      '10.177.0.5',
      `${subnet('cidr: 10.0.0.0/24')}  s: {type: OS::Neutron::Port, properties: {network: n, fixed_ips: [{subnet: {get_resource: r}, ip_address: ${P}}]}}\n`,
    ],
    ['invalid-security-rule', 'CANARY', rule(`protocol: ${P}`)],
    ['invalid-security-rule', '177', rule(`protocol: tcp, port_range_min: ${P}, port_range_max: 1`)],
    [
      'property-combination',
      '177',
      resource('Heat::AutoScalingGroup', `min_size: ${P}, max_size: 1, resource: {type: OS::Heat::None}`),
    ],
    [
      'absent-member',
      '177',
      resource('Heat::ResourceGroup', `count: ${P}, resource_def: {type: OS::Heat::None}`) +
        output('{get_attr: [r, resource.900]}'),
    ],
  ])('%s %j', (id, value, body) => {
    const type = typeof value === 'string' ? 'string' : 'json';
    const template = (hidden) => `${HEAD}parameters: {p: {type: ${type}, hidden: ${hidden}}}\n${body}`;
    const launch = launchWith({}, { clientParameters: { p: value } });
    const messages = (hidden) =>
      lint(template(hidden), launch).flatMap(({ rule, message }) => (rule === id ? message : []));
    expect(messages(false).join()).toMatch(/CANARY|177/);
    expect(messages(true)).toHaveLength(messages(false).length);
    expect(printed(template(true), launch)).not.toMatch(/CANARY|177/);
  });
});

describe('a secret stays one', () => {
  const parent = (resource, more = '') => `${HEAD}${more}resources:\n  r: ${resource}\n`;
  const files = {
    'hides.yaml': HIDES,
    'middle.yaml': parent(
      '{type: hides.yaml, properties: {pw: {get_param: key}}}',
      'parameters: {key: {type: string}}\n',
    ),
    'shows.yaml': parent(
      '{type: OS::Neutron::SecurityGroup, properties: {rules: [{protocol: {get_param: pw}}]}}',
      'parameters: {pw: {type: string}}\n',
    ),
    'broken.yaml': `${HIDES}resources: [\n`,
  };

  test.each([
    ['written for a nested template', '{type: hides.yaml, properties: {pw: CANARY, usr: x}}'],
    ['written for one further down', '{type: middle.yaml, properties: {key: CANARY}}'],
    ['written for a template that is broken', '{type: broken.yaml, properties: {pw: CANARY}}'],
    ['written under a misspelt name', '{type: hides.yaml, properties: {pwd: CANARY}}'],
    ['written beside the properties', '{type: hides.yaml, properties: , pw: CANARY}'],
    ['written twice', '{type: hides.yaml, properties: {pw: CANARY1, pw: CANARY2}}'],
    ['written in a call', "{type: hides.yaml, properties: {pw: {list_join: ['', [CANARY, x]]}}}"],
    ['written in an if', '{type: hides.yaml, properties: {if: [true, {pw: CANARY}, {pw: CANARY2}]}}'],
    ['written for a mapped type', '{type: Site::Db, properties: {pw: CANARY}}'],
    [
      'written for a member',
      '{type: OS::Heat::ResourceGroup, properties: {resource_def: {type: hides.yaml, properties: {pw: CANARY}}}}',
    ],
    [
      'written for a chain',
      '{type: OS::Heat::ResourceChain, properties: {resources: [hides.yaml], resource_properties: {pw: CANARY}}}',
    ],
    [
      'written for a remote stack',
      '{type: OS::Heat::Stack, properties: {template: {get_file: hides.yaml}, parameters: {pw: CANARY}}}',
    ],
  ])('when it is %s', (_, resource) => {
    const launch = launchWith({ ...files, 'env.yaml': 'resource_registry: {Site::Db: hides.yaml}' });
    expect(printed(parent(resource), launch)).not.toContain('CANARY');
  });

  test.each([
    ['hidden above and not below', 'shows.yaml', true],
    ['hidden below and not above', 'hides.yaml', false],
  ])('when it is %s', (_, child, hidden) => {
    const declared = `parameters: {pw: {type: string, hidden: ${hidden}}}\n`;
    const passed = parent(`{type: ${child}, properties: {pw: {get_param: pw}}}`, declared);
    expect(printed(passed, launchWith({ ...files, 'env.yaml': 'parameters: {pw: CANARY}' }))).not.toContain(
      'CANARY',
    );
    const launch = launchWith({ ...files, 'env.yaml': 'parameter_defaults: {pw: CANARY}' });
    expect(printed(parent(`{type: ${child}}`, declared), launch)).not.toContain('CANARY');
  });

  test.each([
    'p: {type: string, hidden: true, default: &a CANARY}\n  q: {type: string, default: *a}',
    'q: {type: string, default: &a CANARY}\n  p: {type: string, hidden: true, default: *a}',
    'p: {type: string, hidden: true, defualt: CANARY}',
    'p: {type: string, hidden: true, default: CANARY1, default: CANARY2}',
    'p: {type: string, hidden: true, default:CANARY}',
    'p: {type: string, hidden: true, default: &CANARY }',
    'p:\n    type: string\n    hidden: true\n  default: CANARY',
    'p: {type: json, hidden: true, default: {CANARY: 1, CANARY: 2}}',
    'p: {type: string, hidden: true, default: x, constraints: [{allowed_values: [CANARY]}]}',
    'p:\n    type: string\n    hidden: true\n    default: abc #CANARY',
  ])('when it is declared as %j', (declared) => {
    expect(printed(`${HEAD}parameters:\n  ${declared}\n`, launchWith())).not.toContain('CANARY');
  });
});

test('a secret count is on no card, not even of the deployments that follow the group', () => {
  const text = `${HEAD}parameters: {n: {type: number, hidden: true, default: 177}}
resources:
  g: {type: OS::Heat::ResourceGroup, properties: {count: {get_param: n}, resource_def: {type: OS::Nova::Server}}}
  d: {type: OS::Heat::SoftwareDeploymentGroup, properties: {servers: {get_attr: [g, refs_map]}}}
`;
  expect(printed(text, launchWith())).not.toContain('177');
  expect(printed(`${HEAD}resources: {r: {type: a.yaml}}`, launchWith({ 'a.yaml': text }))).not.toContain(
    '177',
  );
});

test('inspect masks no more than is built from a secret', () => {
  const { template } = read(`${HIDES}resources:
  r:
    type: OS::Heat::Value
    properties:
      value:
        list: [{get_param: user}, {if: [false, gone]}, {get_param: pw}]
        chosen: {if: [true, open, {get_param: pw}]}
        digest: {digest: [md5, {get_param: pw}]}
`);
  expect(inspect(template, { clientParameters: { pw: 'CANARY' } })).toMatchObject({
    parameters: { pw: '******', user: 'x' },
    properties: { r: { value: { list: ['x', '******'], chosen: 'open', digest: '******' } } },
  });
});

test('of a nested template outside the project, lint tells only the places', () => {
  const child = `${HEAD}parameters:
  CANARY1: {type: string}
  size: {type: string, constraints: [{allowed_values: [CANARY2]}]}
resources:
  CANARY3: {type: OS::Nova::Server, properties: {CANARY4: 1}}
outputs:
  CANARY5: {value: 1}
`;
  const text = `${HEAD}resources:
  r: {type: ../child.yaml, properties: {size: canary2, canary1: x}}
outputs:
  o: {value: {get_attr: [r, other]}}
`;
  const launch = launchWith({ '../child.yaml': child });
  expect(lint(text, launch).map(({ rule }) => rule)).toEqual(
    expect.arrayContaining([
      'missing-property',
      'nested-template',
      'property-value',
      'unknown-attribute',
      'unknown-property',
    ]),
  );
  expect(printed(text, launch)).not.toContain('CANARY');
});

test('of a script outside the project, lint quotes no word', () => {
  const text = `${HEAD}outputs:\n  o: {value: {str_replace: {template: {get_file: ../a.sh}, params: {$canary: 1}}}}\n`;
  const launch = launchWith({ '../a.sh': 'echo $CANARY' });
  expect(lint(text, launch)).toMatchObject([{ rule: 'unmatched-key' }]);
  expect(printed(text, launch)).not.toContain('CANARY');
});

describe('of a text that cannot be read', () => {
  test('the values that may be hidden are masked, and no others', () => {
    const text = `${HEAD}parameters:\n  pw:\n    hidden: true\n    default: "abc\nresources:\n  a: {type: X}\n`;
    expect(visible(text, launchWith())).toBe(text.replace('"abc', '****'));
  });

  test('so are those for a nested template with hidden parameters', () => {
    const text = `${HEAD}resources:\n  a:\n    type: a.yaml\n    properties:\n      pw: "abc\n`;
    expect(visible(text, launchWith({ 'a.yaml': HIDES }))).toBe(text.replace('"abc', '****'));
    expect(visible(text, launchWith({ 'a.yaml': HEAD }))).toBe(text);
  });
});
