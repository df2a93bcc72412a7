import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { launchFor } from '../analyse';
import { read } from '../model';
import { Stack } from '../stack';
import { formatPath, parse } from '../syntax';
import { userDataOf } from './user-data';

const PARAMETERS = `
  site: {type: string, default: shop}
  port: {type: number, default: 80}
  token: {type: string, default: s3cret, hidden: true}
  later: {type: string}`;

function stackOf(resources, files = {}) {
  const { template } = read(
    `heat_template_version: 2021-04-16\nparameters:${PARAMETERS}\nresources:${resources}`,
  );
  return Stack.root(template, launchFor({ files }));
}

const server = (data, format = 'RAW') =>
  `\n  web: {type: OS::Nova::Server, properties: {user_data_format: ${format}, user_data: ${data}}}`;

/** Each part's text by its title, with substitutions in brackets. */
const shown = ({ parts }) =>
  parts.map(({ title, spans }) => [
    title,
    spans.map(({ text, mark }) => (mark === 'substituted' ? `[${text}]` : text)).join(''),
  ]);

describe('a script', () => {
  const script = server(`{str_replace: {template: {get_file: boot.sh}, params: {
    SITE: {get_param: site}, KEY: {get_param: token}, IP: {get_attr: [db, first_address]}, WHO: {get_param: later}}}}`);

  test('shows what is substituted, what is unknown, and no secret', () => {
    const data = userDataOf(stackOf(script, { 'boot.sh': 'run SITE KEY IP WHO' }), 'web');
    expect(shown(data)).toEqual([['user_data', 'run [shop] •••••• ‹db.first_address› ‹$later›']]);
    expect(formatPath(data.parts[0].spans[1].path)).toBe(
      'resources.web.properties.user_data.str_replace.params.SITE',
    );
  });

  test('names a file that is not there', () => {
    expect(shown(userDataOf(stackOf(server('{get_file: boot.sh}')), 'web'))).toEqual([
      ['user_data', '‹the file boot.sh›'],
    ]);
  });

  test('keeps a secret that comes by way of other functions', () => {
    const roundabout = server(
      `{str_replace: {template: a KEY, params: {map_merge: [{KEY: {list_join: ['', [x, {get_param: token}]]}}]}}}`,
    );
    expect(JSON.stringify(userDataOf(stackOf(roundabout), 'web'))).not.toContain('s3cret');
  });
});

describe('a config', () => {
  const CONFIGS = `
  all: {type: OS::Heat::MultipartMime, properties: {parts: [{config: {get_resource: cloud}}, {config: {get_resource: script}}, {config: inline}, {config: {get_resource: all}}]}}
  script: {type: OS::Heat::SoftwareConfig, properties: {config: "#!/bin/sh"}}
  cloud:
    type: OS::Heat::CloudConfig
    properties:
      cloud_config:
        write_files: [{path: /etc/site, content: {list_join: ["\\n", [name, {get_param: site}, '']]}}]
        port: {get_param: port}
        password: {get_param: token}
        flag: 'yes'`;

  test('is followed through multipart and cloud-config', () => {
    expect(shown(userDataOf(stackOf(server('{get_resource: all}') + CONFIGS), 'web'))).toEqual([
      [
        'cloud',
        '#cloud-config\nflag: "yes"\npassword: ••••••\nport: [80]\nwrite_files:\n- content: |\n    name\n    [shop]\n  path: /etc/site\n',
      ],
      ['script', '#!/bin/sh'],
      ['all, part 3', 'inline'],
      ['all, part 4', '‹ID of all›'],
    ]);
  });

  test('is only an ID in the default format', () => {
    const data = userDataOf(stackOf(server('{get_resource: script}', 'HEAT_CFNTOOLS') + CONFIGS), 'web');
    expect(shown(data)).toEqual([['user_data', '‹ID of script›']]);
  });

  test('any cloud-config reads back as its data', () => {
    const text = fc.string({ unit: fc.constantFrom(...'ab1 \n:#-"\'\\|') });
    const { data } = fc.letrec((tie) => ({
      data: fc.oneof(
        { maxDepth: 3 },
        text,
        fc.nat(),
        fc.boolean(),
        fc.constant(null),
        fc.array(tie('data'), { maxLength: 3 }),
        fc.dictionary(text, tie('data'), { maxKeys: 3 }),
      ),
    }));
    fc.assert(
      fc.property(data, (content) => {
        const cloud = `\n  cloud: {type: OS::Heat::CloudConfig, properties: {cloud_config: ${JSON.stringify({ content })}}}`;
        const [[, written]] = shown(userDataOf(stackOf(server('{get_resource: cloud}') + cloud), 'web'));
        expect(parse(written).document?.root.data).toEqual({ content });
      }),
      { seed: 4, numRuns: 500 },
    );
  });
});

describe('a group', () => {
  const stack = stackOf(`
  farm:
    type: OS::Heat::ResourceGroup
    properties:
      count: 3
      resource_def: {type: OS::Nova::Server, properties: {user_data: 'hostname node-%index%'}}`);

  test('fills in a member’s index', () => {
    expect(shown(userDataOf(stack, 'farm', '2'))).toEqual([['user_data', 'hostname node-[2]']]);
  });
});

test('a config that a nested template hands out is shown, with its secrets masked', () => {
  const files = {
    'boot.yaml': `heat_template_version: 2021-04-16
parameters: {key: {type: string}}
resources:
  script:
    type: OS::Heat::SoftwareConfig
    properties: {config: {list_join: [' ', [login, {get_param: key}]]}}
outputs: {OS::stack_id: {value: {get_resource: script}}}`,
  };
  const boot = '\n  boot: {type: boot.yaml, properties: {key: {get_param: token}}}';
  const [part] = userDataOf(stackOf(boot + server('{get_resource: boot}'), files), 'web').parts;
  expect([part.title, part.spans.map(({ text }) => text).join('')]).toEqual([
    'script in boot.yaml',
    'login ••••••',
  ]);
});
