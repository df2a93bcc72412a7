import { describe, expect, test } from 'vitest';
import { read } from '../model';
import { Stack } from '../stack';
import { originsAt, originsOfParameter } from './origins';
import { reachOf } from './reach';

const FILES = {
  'stack.yaml': `heat_template_version: 2021-04-16
parameters:
  size: {type: string, default: small}
  port: {type: number, default: 80}
  stage: {type: string, default: test}
  copies: {type: number, default: 2}
  key: {type: string}
conditions:
  live: {equals: [{get_param: stage}, live]}
resources:
  web:
    type: OS::Heat::ResourceGroup
    properties:
      count: {get_param: copies}
      resource_def:
        type: lib/node.yaml
        properties:
          flavor: {if: [live, large, {get_param: size}]}
          settings: {port: {get_param: port}, key: {get_param: key}}
  backup: {type: OS::Cinder::Volume, condition: live, properties: {size: {get_param: port}}}
  remote:
    type: OS::Heat::Stack
    properties:
      template: {get_file: lib/note.yaml}
      parameters: {text: {get_attr: [web, resource.1.url]}}
outputs:
  urls: {value: {get_attr: [web, url]}}
`,
  'lib/node.yaml': `heat_template_version: 2021-04-16
parameters:
  flavor: {type: string}
  settings: {type: json}
  image: {type: string, default: debian}
  zone: {type: string, default: nova}
resources:
  server:
    type: OS::Nova::Server
    properties:
      flavor: {get_param: flavor}
      image: {get_param: image}
      key_name: {get_param: [settings, key]}
      user_data: {str_replace: {template: listen PORT, params: {PORT: {get_param: [settings, port]}}}}
outputs:
  url:
    value: {list_join: [':', [{get_attr: [server, first_address]}, {get_param: [settings, port]}]]}
`,
  'lib/note.yaml': `heat_template_version: 2021-04-16
parameters:
  text: {type: string}
resources:
  note: {type: OS::Heat::Value, properties: {value: {get_param: text}}}
`,
  'a.yaml': 'parameters:\n  port: 81\nparameter_defaults:\n  image: alma\n',
  'b.yaml': '# Later files win.\nparameters:\n  port: 82\n',
};

const stackWith = (launch = {}) =>
  Stack.root(read(FILES['stack.yaml']).template, {
    path: 'stack.yaml',
    readFile: (path) => FILES[path],
    ...launch,
  });

describe('a parameter reaches', () => {
  const reach = (stack, name) =>
    reachOf(stack, name).map(({ kind, resource, stack: { nesting }, name: last, isChoice }) => {
      const path = [...(resource?.path ?? nesting.owner), last].join('/');
      return `${kind} ${path}${isChoice ? ' (choice)' : ''}`;
    });

  test('properties, scripts and outputs, into and out of groups and remote stacks', () => {
    expect(reach(stackWith(), 'port')).toEqual([
      'script web/*/server/user_data',
      'output web/*/url',
      'property remote/note/value',
      'output urls',
    ]);
  });

  test('only what reads its own part of a map that is passed down', () => {
    expect(reach(stackWith(), 'key')).toEqual(['property web/*/server/key_name']);
  });

  test('what a condition on it chooses, marked as such', () => {
    expect(reach(stackWith(), 'stage')).toEqual([
      'property web/*/server/flavor (choice)',
      'creation backup/condition (choice)',
    ]);
  });

  test('only the branches and resources that the present values select', () => {
    const live = stackWith({ parameters: { stage: 'live' } });
    expect(reach(stackWith(), 'size')).toEqual(['property web/*/server/flavor']);
    expect(reach(live, 'size')).toEqual([]);
    expect(reach(live, 'port')).toContain('property backup/size');
  });

  test('a group’s count, and the lists that the count sizes', () => {
    expect(reach(stackWith(), 'copies')).toEqual(['property web/count', 'output urls']);
  });

  test('the callers above, if it is a parameter of a nested template', () => {
    const member = stackWith().find(['web', '1']).nested.stack;
    expect(reach(member, 'settings')).toContain('output urls');
    expect(reach(member, 'zone')).toEqual([]);
  });

  test('the properties of a nested template whose file is missing', () => {
    const stack = stackWith({ readFile: () => undefined });
    expect(reach(stack, 'size')).toEqual(['property web/*/flavor']);
  });
});

describe('a value comes from', () => {
  const lines = (origins) => origins.map(({ name, text, depth }) => `${'  '.repeat(depth)}${name}: ${text}`);
  const member = (launch) => stackWith(launch).find(['web', '1']).nested.stack;
  const environments = ['a.yaml', 'b.yaml'];

  test('its caller, and from there a condition and a default', () => {
    expect(
      lines(originsAt({ stack: member(), path: ['resources', 'server', 'properties', 'flavor'] })),
    ).toEqual([
      'flavor: passed by web in stack.yaml',
      '  live: a condition, which is false',
      '    stage: its default in stack.yaml',
      '  size: its default in stack.yaml',
    ]);
  });

  test('the last environment that sets it, with its line', () => {
    const [origin] = originsOfParameter(stackWith({ environments }), 'port');
    expect(origin).toMatchObject({ text: 'parameters in b.yaml', place: { file: 'b.yaml', line: 3 } });
    expect(lines(originsOfParameter(member({ environments }), 'image'))).toEqual([
      'image: parameter_defaults in a.yaml',
    ]);
  });

  test.each([
    [{ environments, parameters: { port: '1' } }, 'port', 'the value on trial'],
    [{ clientParameters: { port: '1' } }, 'port', 'the command line'],
    [{ environments, clientParameters: { port: '1' } }, 'port', 'parameters in b.yaml'],
    [{}, 'key', 'nothing gives it a value'],
    [{}, 'OS::stack_name', 'Heat, at launch'],
  ])('with %j, %s has %s', (launch, name, text) => {
    expect(originsOfParameter(stackWith(launch), name).map((origin) => origin.text)).toEqual([text]);
  });

  test('a nested output, which opens in the member that was read', () => {
    const origins = originsOfParameter(stackWith().resource('remote').nested.stack, 'text');
    expect(lines(origins)).toEqual([
      'text: passed by remote in stack.yaml',
      '  web: the output url in lib/node.yaml',
      '    server: the cloud, once it is created',
      '    settings: passed by web in stack.yaml',
      '      port: its default in stack.yaml',
    ]);
    expect(origins[1].place).toEqual({
      file: 'lib/node.yaml',
      path: ['outputs', 'url', 'value'],
      root: 'stack.yaml',
      resourcePath: ['web', '1'],
    });
  });
});
