import { describe, expect, test } from 'vitest';
import { a, stack } from '../../../testing/compose';
import { finds, fixes } from '../../../testing/rules';
import { groupOf, SCRIPT, server } from '../../../testing/sample-resources';

const READY = 'user_data_format: SOFTWARE_CONFIG';

describe('uncollected-deployment', () => {
  const toGroup = (member, servers) =>
    stack({
      ...SCRIPT,
      nodes: groupOf(member),
      run: a('deployment-group', `config: <script>, servers: ${servers}`),
    });

  test('sets the format of a group’s member, and of a listed server', () => {
    const refs = '{get_attr: [nodes, refs_map]}';
    fixes('uncollected-deployment', toGroup(server(), `‸${refs}`), toGroup(server(READY), refs));
    const listed = (web, mark) =>
      stack({ web, db: server(READY), run: a('deployment-group', `servers: {a: ${mark}<web>, b: <db>}`) });
    fixes('uncollected-deployment', listed(server('user_data_format: RAW'), '‸'), listed(server(READY), ''));
  });

  test('follows an ID into a nested template', () => {
    const files = (format) => ({
      'node.yaml': stack({ web: server(format) }, { outputs: { id: '{value: {get_resource: web}}' } }),
    });
    const ids = '{get_attr: [nodes, attributes, id]}';
    const [found] = finds('uncollected-deployment', toGroup(a('node.yaml'), `‸${ids}`), { files: files('') });
    expect(found.message).toContain('web in node.yaml');
    finds('uncollected-deployment', toGroup(a('node.yaml'), ids), { files: files(READY) });
    finds('uncollected-deployment', toGroup(a('node.yaml'), ids));
  });

  test('marks a target that is no server, and leaves what Heat refuses or cannot be told', () => {
    finds(
      'uncollected-deployment',
      stack({
        ...SCRIPT,
        web: server(),
        open: server('user_data_format: $format'),
        swapped: a('deployment', 'server: ‸<script>'),
        refused: a('deployment', 'server: <web>'),
        unknown: a('deployment-group', 'servers: {a: <open>, b: $id}'),
      }),
    );
  });

  test('gives a deployed script its group', () => {
    const deployed = (key, group) =>
      stack({
        [key]: a('config', `config: '#!/bin/sh'${group}`),
        run: a('deployment', 'config: <script>, server: id'),
      });
    fixes('uncollected-deployment', deployed('‸script', ''), deployed('script', ', group: script'));
  });
});

describe('deployment-inputs', () => {
  const deployed = (config, values, type = 'config') =>
    stack({ script: a(type, config), run: a('deployment', `server: id, config: <script>, ${values}`) });
  const INPUTS =
    'config: echo $ extra, inputs: [{name: db_host}, {name: port, default: 1}, {name: deploy_action}]';

  test('corrects a misspelt input, and says it once', () => {
    fixes(
      'deployment-inputs',
      deployed(INPUTS, 'input_values: {‸db_hots: a}'),
      deployed(INPUTS, 'input_values: {db_host: a}'),
    );
  });

  test('marks an input without a value, and a value that nothing reads', () => {
    const found = finds('deployment-inputs', deployed(INPUTS, '‸input_values: {‸colour: red}'));
    expect(found.map(({ message }) => message)).toEqual([
      expect.stringContaining('no value for db_host.'),
      expect.stringContaining('colour'),
    ]);
    finds(
      'deployment-inputs',
      deployed(
        'config: {a: {get_input: x}, b: {get_input: y}}',
        '‸input_values: {x: 1}',
        'OS::Heat::StructuredConfig',
      ),
    );
  });

  test.each([
    [INPUTS, 'input_values: {db_host: a, extra: b, update_identifier: 2}'],
    [INPUTS, 'input_values: $values'],
    ['config: $text', 'input_values: {extra: b}'],
    ['inputs: $inputs', 'input_values: {extra: b}'],
  ])('leaves %s with %s', (config, values) => {
    finds('deployment-inputs', deployed(config, values));
  });
});

test('deployment-output corrects an output that the config lacks', () => {
  const reading = (name) =>
    stack(
      {
        script: a('config', 'outputs: [{name: result}]'),
        run: a('deployment', 'server: id, config: <script>'),
      },
      { outputs: { o: `{value: [{get_attr: [run, ${name}]}, {get_attr: [run, deploy_stdout]}]}` } },
    );
  fixes('deployment-output', reading('‸reslut'), reading('result'));
});

describe('unsignalled-wait', () => {
  const CURL = '{get_attr: [handle, curl_cli]}';
  const waiting = (mark, resources, sections) =>
    stack(
      {
        handle: a('OS::Heat::WaitConditionHandle'),
        wait: a('OS::Heat::WaitCondition', `timeout: 60, handle: ${mark}<handle>`),
        ...resources,
      },
      sections,
    );
  const script = { script: a('config', `config: ${CURL}`) };

  test('a handle’s bare name is not the handle', () => {
    const wait = a('OS::Heat::WaitCondition', 'timeout: 60, handle: ‸handle');
    expect(finds('unsignalled-wait', waiting('', { wait }))[0].message).toContain('Use get_resource');
  });

  test.each([
    ['nothing signals', { web: server('', 'depends_on: handle') }],
    ['nothing signals', script],
    [
      'nothing signals',
      { web: server(`user_data: {str_replace: {template: reboot, params: {notify: ${CURL}}}}`) },
    ],
    ['also waits for it', { ...script, web: server('user_data: <script>', 'depends_on: wait') }],
    ['not a wait handle', { handle: a('OS::Heat::RandomString') }],
  ])('%s in %j', (words, resources) => {
    expect(finds('unsignalled-wait', waiting('‸', resources))[0].message).toContain(words);
  });

  test.each([
    [
      {
        ...script,
        web: server('user_data: <script>'),
        next: server('user_data: <script>', 'depends_on: wait'),
      },
    ],
    [{ node: a('node.yaml', `notify: ${CURL}`) }],
    [{}, { outputs: { signal: `{value: ${CURL}}` } }],
  ])('not in %j', (resources, sections = {}) => {
    finds('unsignalled-wait', waiting('', resources, sections));
  });
});

describe('invalid-cloud-config', () => {
  const booting = (...lines) => `
    resources:
      web:
        type: OS::Nova::Server
        properties:
          user_data:
            str_replace:
              params: {_open_: {get_attr: [db, name]}, _lines_: "a\\nb"}
              template: |
                ${lines.join('\n                ')}`;

  test.each([
    [['#cloud-config', 'fqdn: _open_', '‸motd: Note: hello']],
    [['#cloud-config', '‸- reboot']],
    [['‸# cloud-config', 'fqdn: a']],
  ])('marks the line in %j', (lines) => {
    finds('invalid-cloud-config', booting(...lines));
  });

  test('marks a value that breaks the text once it is put in', () => {
    const source = booting('#cloud-config', 'motd: |', '  _lines_', 'fqdn: a');
    finds('invalid-cloud-config', source.replace('a\\nb', 'a\\n‸b'));
  });

  test.each([
    [['#cloud-config', 'runcmd:', '  - ping _open_']],
    [['#cloud-config', 'a: 1', '_open_']],
    [['#cloud-config']],
    [['#cloud-config', 'hostname: %index%']],
    [['#!/bin/sh', 'echo a: b: c']],
  ])('leaves %j', (lines) => {
    finds('invalid-cloud-config', booting(...lines));
  });

  test('leaves a config that is filled in later', () => {
    const base = (mark) => a('config', `config: "#cloud-config\\n${mark}fqdn: %name%"`);
    const web = server(
      "user_data: {str_replace: {template: {get_attr: [base, config]}, params: {'%name%': a}}}",
    );
    finds('invalid-cloud-config', stack({ base: base('‸') }));
    finds('invalid-cloud-config', stack({ base: base(''), web }));
  });

  test('reads the files of a multipart', () => {
    const text = stack({ parts: a('multipart', 'parts: [{config: ‸{get_file: init.yaml}}]') });
    const [{ message }] = finds('invalid-cloud-config', text, {
      files: { 'init.yaml': '#cloud-config\na: [\n' },
    });
    expect(message).toContain('Line 2');
  });
});

test('ignored-user-data sets a format in which cloud-init sees the config', () => {
  const booting = (properties) => stack({ ...SCRIPT, web: server(properties) });
  for (const data of ['<script>', "'#cloud-config'"])
    fixes(
      'ignored-user-data',
      booting(`‸user_data: ${data}`),
      booting(`user_data: ${data}, user_data_format: RAW`),
    );
  finds('ignored-user-data', booting("user_data: '#!/bin/sh'"));
});

test('unused-config marks a config that nothing reads', () => {
  finds(
    'unused-config',
    stack({ ...SCRIPT, '‸spare': a('cloud-config'), web: server('user_data: <script>') }),
  );
});
