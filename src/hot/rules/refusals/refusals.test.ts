import { describe, expect, test } from 'vitest';
import { askHeat, hasHeat } from '../../../testing/oracle';
import { finds, fixes, fixture } from '../../../testing/rules';
import { launchFor } from '../../analyse';
import { lint } from '../../lint';

const one = (type, properties, rest = '') =>
  `resources: {a: {type: OS::${type}, properties: {${properties}}${rest}}}`;
const value = (written) => one('Heat::Value', `value: ${written}`);
const server = (properties) => one('Nova::Server', `image: i, flavor: f, ${properties}`);
const parameter = (definition) => `parameters: {p: {${definition}}}`;
const group = (member, rest = '') => one('Heat::ResourceGroup', `resource_def: {${member}}${rest}`);
const output = (written) => `outputs: {o: {value: ${written}}}`;
const since = (date, body) => `heat_template_version: ${date}\n${body}`;
const NET = 'net: {type: OS::Neutron::Net}';
const also = (resources, other) => resources.replace('resources: {', `resources: {${other}, `);

/** For each rule: templates with one fault, by the severity that it gets, and templates that only look wrong. */
const CASES = {
  'template-version': {
    error: [since('‸mitaka', ''), since('‸2019-01-01', '')],
    fine: [since('wallaby', '')],
  },
  'unknown-key': {
    error: [
      '‸resourcez: {}',
      since('2016-04-08', '‸conditions: {}'),
      since('pike', parameter('type: string, ‸tags: []')),
    ],
    warning: ['outputs: {o: {value: 1, ‸label: x}}'],
  },
  'malformed-section': {
    error: ['‸resources: [a]', '‸conditions:', 'outputs: {‸o: {description: x}}'],
    fine: ['outputs:'],
  },
  'malformed-parameter': {
    error: [
      'parameters: {‸p: {default: 1}}',
      parameter('type: string, constraints: [{range: ‸{min: 1}}]'),
      parameter('type: number, constraints: [{modulo: ‸{step: 2, offset: -1}}]'),
      parameter('type: string, constraints: [{allowed_pattern: ‸"*.x"}]'),
      parameter('type: string, default: x, constraints: [{custom_constraint: ‸nova.flavour}]'),
    ],
  },
  'parameter-value': {
    error: [
      parameter('type: number, default: ‸many'),
      parameter('type: string, default: ‸80, constraints: [{length: {max: 5}}]'),
      parameter('type: comma_delimited_list, default: ‸"a, b", constraints: [{allowed_values: [a, b]}]'),
      parameter('type: string, default: ‸10.0.0.0, constraints: [{custom_constraint: net_cidr}]'),
    ],
    fine: [
      parameter('type: string, default: 1, constraints: [{allowed_values: ["1"]}]'),
      parameter('type: string'),
    ],
  },
  'parameter-group': {
    error: [
      'parameter_groups: [‸{label: x}]',
      `parameter_groups: [{parameters: [p, ‸p]}]\n${parameter('type: json')}`,
    ],
  },
  'malformed-condition': {
    error: [
      'conditions: {c: ‸d, d: true}',
      `${parameter('type: string, default: "true"')}\n${value('{if: [‸{get_param: p}, 1, 2]}')}`,
      `${parameter('type: number, default: 1')}\nconditions: {c: ‸{get_param: p}}\n${value('{if: [c, 1, 2]}')}`,
    ],
    warning: [`${parameter('type: number, default: 1')}\nconditions: {c: ‸{get_param: p}}`],
  },
  'condition-cycle': {
    error: [`conditions: {c: {not: ‸c}}\n${value('{if: [c, 1, 2]}')}`],
    warning: ['conditions: {c: {not: ‸c}}'],
  },
  'malformed-resource': {
    error: [
      'resources: {‸a: {properties: {}}}',
      'resources: {a: {type: OS::Neutron::Net, properties: ‸{if: [true, {name: a}, {}]}}}',
      one('Heat::Value', 'value: 1', ', deletion_policy: ‸Snapshot'),
      one('Heat::Value', 'value: 1', ', condition: false, metadata: ‸[]'),
      also(one('Neutron::Net', '', ', external_id: x, ‸depends_on: net'), NET),
    ],
    fine: [one('Cinder::Volume', 'size: 1', ', deletion_policy: snapshot')],
  },
  'name-clash': { error: [`${parameter('type: string')}\nresources: {‸p: {type: OS::Heat::None}}`] },
  'unknown-type': {
    error: ['resources: {a: {type: ‸OS::Nova::Servr}}', 'resources: {a: {type: ‸child.yml}}'],
  },
  'unknown-property': {
    error: [
      server('networks: [{network: n, ‸netwrk: n}]'),
      group('type: OS::Heat::Value, properties: {value: 1, ‸colour: red}'),
    ],
    warning: [
      also(server('networks: [{network: {get_resource: net}, ‸netwrk: n}]'), NET),
      group('type: OS::Heat::Value, properties: {value: 1, ‸colour: red}', ', count: 0'),
    ],
    fine: [one('Heat::None', 'anything: 1'), one('Neutron::Port', 'network_id: n')],
  },
  'missing-property': {
    error: [
      'resources: {‸a: {type: OS::Neutron::Port}}',
      'resources: {‸a: {type: OS::Heat::Value, properties: {value: {if: [false, 1]}}}}',
    ],
    warning: [one('Heat::ResourceGroup', '‸resource_def: {type: OS::Heat::Value}')],
  },
  'property-type': {
    error: [
      server('name: ‸1.5'),
      one('Heat::Value', 'type: json, value: ‸[a]'),
      `${parameter('type: comma_delimited_list')}\n${server('name: ‸{get_param: p}')}`,
      server('name: {if: [true, ‸[], x]}'),
    ],
    fine: [server('name: 15, config_drive: "True"'), one('Heat::RandomString', 'length: "8"')],
  },
  'property-value': {
    error: [server('user_data_format: ‸XML'), one('Heat::RandomString', 'length: ‸0')],
    warning: [group('type: OS::Neutron::Net, properties: {dns_domain: ‸"n%index%"}')],
  },
  'property-combination': {
    error: [
      one('Neutron::Port', 'network: a, ‸network_id: b'),
      one('Neutron::Subnet', 'network: a, subnetpool: p, ‸cidr: 10.0.0.0/8'),
      'resources: {‸a: {type: OS::Nova::Server, properties: {flavor: f}}}',
      group('type: OS::Neutron::SecurityGroup, properties: {‸name: default}'),
    ],
    fine: [
      one(
        'Neutron::SecurityGroupRule',
        'security_group: g, protocol: icmp, port_range_min: 8, port_range_max: 0',
      ),
    ],
  },
  'security-groups-with-port': {
    error: [server('networks: [{port: p}], ‸security_groups: [g]')],
    fine: [server('networks: [{port: p}], security_groups: []')],
  },
  'deployment-target': {
    error: [
      also(server(''), 'd: {type: OS::Heat::StructuredDeployment, properties: {server: ‸{get_resource: a}}}'),
    ],
  },
  'update-policy': { error: [one('Heat::Value', 'value: 1', ', ‸update_policy: {batch_create: {}}')] },
  'malformed-call': {
    error: [
      value('{‸str_replace: {template: x}}'),
      since('rocky', value('{‸if: [true, 1]}')),
      'conditions: {c: {not: {‸get_file: x}}}',
    ],
    warning: [value('{if: [true, 1, {‸list_join: x}]}')],
  },
  'removed-function': {
    error: [output('{‸Fn::Select: [0, [a]]}')],
    fine: [since('2015-04-30', output('{Fn::Select: [0, [a]]}'))],
  },
  'failing-call': {
    error: [
      value('{‸str_split: [",", a, 1]}'),
      output('{‸if: [1, a, b]}'),
      `${parameter('type: number')}\n${value('{‸list_join: ["", [{get_param: p}]]}')}`,
      also(value('{‸digest: [md5, {get_attr: [net, name]}]}'), NET),
    ],
    warning: [output('{‸str_split: [",", a, 1]}')],
    fine: [value('{if: [true, 1, {str_split: [",", a, 1]}]}')],
  },
  'unknown-name': {
    error: [
      value('{get_param: ‸x}'),
      output('{get_attr: [‸x, name]}'),
      value('{if: [‸x, 1, 2]}'),
      `${value(1)}\n${output('{get_resource: ‸[a]}')}`,
      `${value(1)}\n${output('{get_attr: [a, {get_param: ‸x}]}')}`,
    ],
    warning: [
      output('{get_resource: ‸x}'),
      value('{if: [true, 1, {get_resource: ‸x}]}'),
      value('{if: [{or: [true, ‸x]}, 1, 2]}'),
    ],
    fine: [value('{get_param: OS::stack_name}')],
  },
  'disabled-reference': {
    error: [also(value('{get_resource: ‸b}'), 'b: {type: OS::Heat::None, condition: false}')],
    fine: [
      also(one('Heat::Value', 'value: 1', ', depends_on: b'), 'b: {type: OS::Heat::None, condition: false}'),
    ],
  },
  'unknown-attribute': {
    error: [
      also(value('{get_attr: [net, ‸nme]}'), NET),
      also(value('{get_attr: [net, subnets, ‸{get_parm: p}]}'), NET),
      `${group('type: OS::Neutron::Net')}\n${output('{get_attr: [a, attributes, ‸nme]}')}`,
    ],
    warning: [`${group('type: OS::Neutron::Net')}\n${output('{get_attr: [a, ‸resource.1.nme]}')}`],
    fine: [
      `${group('type: OS::Neutron::Net')}\n${output('[{get_attr: [a, name]}, {get_attr: [a, resource.0]}]')}`,
    ],
  },
  'dependency-cycle': {
    error: [
      value('{get_attr: [‸a, value]}'),
      also(
        one('Neutron::Subnet', 'network: n, cidr: 10.0.0.0/8, name: {get_attr: [‸port, name]}'),
        'port: {type: OS::Neutron::Port, properties: {network: n}}',
      ),
    ],
  },
};

const cases = Object.entries(CASES).flatMap(([rule, bySeverity]) =>
  Object.entries(bySeverity).flatMap(([severity, sources]) =>
    sources.map((source) => ({ rule, severity, source })),
  ),
);

test.each(cases)('$rule, $severity: $source', ({ rule, severity, source }) => {
  const severities = finds(rule, source).map((diagnostic) => diagnostic.severity);
  expect(severities).toEqual(severity === 'fine' ? [] : [severity]);
});

describe.skipIf(!hasHeat)('Heat', () => {
  test('refuses just the cases that are errors', () => {
    askHeat(cases.map(({ source }) => fixture(source).text)).forEach(({ create }, index) => {
      const { severity, source } = cases[index];
      // Heat's verdict is withheld where a value that was made up for a parameter may be to blame.
      const isRefused = create.valid === false || /made-up value/.test(create.unjudged);
      expect.soft(isRefused, `${source} ${JSON.stringify(create)}`).toBe(severity === 'error');
    });
  });
});

test.each([
  ['malformed-parameter', parameter('type: ‸integer'), parameter('type: number')],
  ['unknown-key', parameter('type: string, ‸defualt: x'), parameter('type: string, default: x')],
  ['property-type', server('name: ‸1.10'), server("name: '1.10'")],
  ['property-type', server('security_groups: ‸web'), server('security_groups: [web]')],
  ['property-value', server('user_data_format: ‸raw'), server('user_data_format: RAW')],
  ['removed-function', output('{‸Fn::Join: [a, []]}'), output('{list_join: [a, []]}')],
  ['unknown-name', also(value('{get_param: ‸net}'), NET), also(value('{get_resource: net}'), NET)],
  [
    'security-groups-with-port',
    also(
      server('networks: [{port: {get_resource: p}}], ‸security_groups: [g]'),
      'p: {type: OS::Neutron::Port, properties: {network: n}}',
    ),
    also(
      server('networks: [{port: {get_resource: p}}]'),
      'p: {type: OS::Neutron::Port, properties: {network: n, security_groups: [g]}}',
    ),
  ],
])('%s fixes %s', (rule, before, after) => {
  fixes(rule, before, after);
});

const summary = (source, options = {}) =>
  lint(fixture(source).text, launchFor(options)).map(({ severity, rule }) => `${severity} ${rule}`);

test('what is newer than the catalog is no error', () => {
  expect(summary(one('Aodh::PrometheusAlarm', 'query: up'))).toEqual(['hint unknown-type']);
  expect(summary(one('Neutron::Router', 'tenant_id: t'))).toEqual([]);
  expect(summary(one('Neutron::Subnet', 'network: n, cidr: 10.0.0.0/8, gateway_ip: auto'))).toEqual([]);
});

test('a type in a namespace of its own is not taken for a misspelling', () => {
  expect(finds('unknown-type', 'resources: {a: {type: ‸My::Nova::Server}}')).toMatchObject([
    { severity: 'warning', fix: undefined },
  ]);
});

test('a fault under a condition that is not known yet is a warning', () => {
  const source = `${parameter('type: boolean')}\n${one('Heat::Value', '', ', condition: {get_param: p}')}`;
  expect(summary(source)).toEqual(['warning missing-property']);
  expect(summary(source, { parameters: { p: 'true' } })).toEqual(['error missing-property']);
});

test('a message never shows a hidden value', () => {
  const source = `${parameter('type: string, hidden: true, default: hunter2')}\n${server('user_data_format: ‸{get_param: p}')}`;
  expect(finds('property-value', source)[0].message).not.toContain('hunter2');
});

describe('given values and environments', () => {
  const source = parameter('type: number, default: 1');
  const withEnvironment = (text) => ({ files: { 'env.yaml': text }, environments: ['env.yaml'] });
  test.each([
    [{ parameters: { p: 'x' } }, 'error parameter-value'],
    [{ parameters: { q: '1' } }, 'error undeclared-parameter'],
    [withEnvironment('parameters: {q: 1}'), 'error undeclared-parameter'],
    [{ ...withEnvironment('parameters: {q: 1}'), parameters: { p: '2' } }, 'warning undeclared-parameter'],
    [withEnvironment('parameter_default: {}'), 'error malformed-environment'],
    [withEnvironment('parameters:'), 'error malformed-environment'],
    [
      withEnvironment('resource_registry: {resources: {a: {hooks: pre-creat}, b: {hooks: [pre-update]}}}'),
      'error malformed-environment',
    ],
    [
      withEnvironment('resource_registry: {resources: {a: {restricted_actions: [update, delete]}}}'),
      'error malformed-environment',
    ],
  ])('%j', (options, expected) => {
    expect(summary(source, options).filter((line) => !line.startsWith('hint'))).toEqual([expected]);
  });
});

describe('a nested template', () => {
  const caller = (properties, type = 'child.yaml') =>
    `resources: {a: {type: ${type}, properties: {${properties}}}}`;
  const withChild = (child, environment = '{}') => ({
    files: { 'child.yaml': fixture(child).text, 'env.yaml': environment },
    environments: ['env.yaml'],
  });
  const named = `${parameter('type: string')}\n${one('Neutron::SecurityGroup', 'name: {get_param: p}')}`;
  const listed = parameter('type: comma_delimited_list');

  test.each(['', 'p: 2'])('must take its entry in parameter_defaults, given {%s}', (properties) => {
    const child = parameter('type: number, default: 0, constraints: [{range: {min: 1}}]');
    const given = (value) =>
      summary(caller(properties), withChild(child, `parameter_defaults: {p: ${value}}`));
    expect(given(0)).toEqual(['error nested-template']);
    expect(given(1)).toEqual([]);
  });

  test.each([
    ['needs its parameters', caller(''), withChild(named), ['error missing-property']],
    ['takes parameter_defaults', caller(''), withChild(named, 'parameter_defaults: {p: web}'), []],
    ['is judged by what it is passed', caller('p: default'), withChild(named), ['error nested-template']],
    [
      'is not refused for a value',
      caller(''),
      withChild(one('Heat::Value', 'value: 1, type: text')),
      ['warning nested-template'],
    ],
    [
      'tells of a file that it lacks',
      caller(''),
      withChild(output('{get_file: up.sh}')),
      ['warning nested-template'],
    ],
    ['is silent on a URL', caller(''), withChild(output('{get_file: "http://example.org/a"}')), []],
    ['cannot use itself', caller(''), withChild(caller('')), ['error nested-template']],
    ['takes no numbers in a list', caller('p: [1]'), withChild(listed), ['error nested-interface']],
    [
      'has only its outputs',
      `${caller('')}\n${output('{get_attr: [a, x]}')}`,
      withChild(''),
      ['warning unknown-attribute'],
    ],
    [
      'must fit the type that it replaces',
      caller('', 'OS::Heat::Value'),
      withChild('', 'resource_registry: {OS::Heat::Value: child.yaml}'),
      ['error nested-interface'],
    ],
  ])('%s', (_, source, options, expected) => {
    expect(summary(source, options)).toEqual(expected);
  });
});

test('a function is not called removed from a version that the template does not name', () => {
  expect(summary(since('23.05.2013', output('{Fn::Base64: a}')))).toEqual(['error template-version']);
});
