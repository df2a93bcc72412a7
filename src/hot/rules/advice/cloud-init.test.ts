import { describe, expect, test } from 'vitest';
import { finds, fixes } from '../../../testing/rules';

const config = (name, settings) =>
  `  ${name}: {type: OS::Heat::CloudConfig, properties: {cloud_config: ${settings}}}\n`;
const server = (userData, format = 'RAW') =>
  `  vm: {type: OS::Nova::Server, properties: {user_data_format: ${format}, ${userData}}}\n`;

describe('invalid-cloud-config', () => {
  test.each([
    ['{‸packages: nginx}', 'packages to be a list, but it is text'],
    ['{‸write_files: {path: /a}}', 'write_files to be a list, but it is a map'],
    ['{write_files: [‸{content: a}]}', 'needs path'],
    ['{write_files: [{path: /a, ‸content: {a: b}}]}', 'write_files[0].content to be text'],
    ['{write_files: [{path: /a, ‸permissions: 755}]}', 'decimal'],
    ['{runcmd: [ls, ‸{echo a: b}]}', 'runs nothing of runcmd'],
    ['{bootcmd: [‸true]}', 'runs nothing of bootcmd'],
    ['{users: [default, {name: a, ‸ssh_authorized_keys: ssh-rsa A}]}', 'to be a list'],
    ['{mounts: [‸/dev/vdb, ‸/mnt]}', 'mounts[0] to be a list'],
    ['{power_state: {‸mode: restart}}', 'one of reboot'],
    ['{‸run_cmd: [ls]}', 'Did you mean runcmd?'],
    ['{‸ssh_authorized_keys: {get_param: key}}', 'to be a list, but it is text'],
  ])('marks %s', (settings, words) => {
    const source = `parameters: {key: {type: string}}\nresources:\n${config('a', settings)}`;
    expect(finds('invalid-cloud-config', source)[0].message).toContain(words);
  });

  test.each([
    '{packages: [a, [b, 1], {apt: [c]}], runcmd: [[ls, -l], ls, null], user: a, snap: {}, bootcmd: null}',
    "{write_files: [{path: /a, permissions: 0644}, {path: /b, permissions: '755', source: {uri: a}}]}",
    '{users: default, groups: {admins: [a]}, ssh_pwauth: unchanged, packages: {get_attr: [b, c]}}',
    '{coreos: {}, write-files: []}',
  ])('leaves %s', (settings) => {
    finds('invalid-cloud-config', `resources:\n${config('a', settings)}`);
  });

  test('makes a list of a single name', () => {
    const [before, after] = ['{‸packages: nginx}', '{packages: [nginx]}'].map(
      (settings) => `resources:\n${config('a', settings)}`,
    );
    fixes('invalid-cloud-config', before, after);
  });

  test('finds the line in a text, and leaves what is not known yet', () => {
    finds(
      'invalid-cloud-config',
      `
      parameters: {list: {type: string}}
      resources:
        vm:
          type: OS::Nova::Server
          properties:
            user_data:
              str_replace:
                params: {LIST: {get_param: list}}
                template: |
                  #cloud-config
                  packages: LIST
                  runcmd:
                    ‸- echo ready: yes`,
    );
  });

  test('names a key of params that is also a setting', () => {
    const text = '"#cloud-config\\nruncmd:\\n- ls\\n"';
    const [{ message }] = finds(
      'invalid-cloud-config',
      `resources:\n${server(`user_data: {str_replace: {template: ${text}, params: {runcmd: ‸[pwd]}}}`)}`,
    );
    expect(message).toContain('Move its items into the template');
  });
});

describe('overwritten-cloud-config', () => {
  const stack = (first, second, mark = '‸') =>
    `resources:\n${config('one', first)}${config('two', second)}  both:
    type: OS::Heat::MultipartMime
    properties: {parts: [{config: {get_resource: one}}, {config: ${mark}{get_resource: two}}]}`;
  const merged = (how) => `{runcmd: [b], merge_how: ${how}}`;

  test.each([
    ['{runcmd: [a]}', '{runcmd: [b]}', 'replaces the runcmd of one'],
    ['{apt: {sources: {a: 1}}}', '{apt: {sources: {b: 1}}}', 'replaces the apt of one'],
    [merged("'list(append)+dict(recurse_list)'"), '{runcmd: [a]}', 'replaces the runcmd'],
    ['{runcmd: [a]}', merged('list(append)+dict(replace)'), 'replaces the runcmd'],
    ['{runcmd: [a]}', merged('list(append)+dict()'), 'drops the runcmd of two'],
    ['{hostname: a}', merged('list(append)'), 'drops the runcmd of two'],
    ['{runcmd: [a]}', merged('append'), 'cannot read the merge_how'],
  ])('%s and then %s', (first, second, words) => {
    expect(finds('overwritten-cloud-config', stack(first, second))[0].message).toContain(words);
  });

  test.each([
    ['{runcmd: [a]}', '{bootcmd: [b]}'],
    ['{runcmd: [a], hostname: a}', '{runcmd: [a, b], hostname: b}'],
    ['{runcmd: [a]}', merged("'list(prepend)+dict(recurse_array)+str()'")],
    ['{runcmd: [a]}', merged('[{name: list, settings: [append]}, {name: dict, settings: [recurse_list]}]')],
    ['{runcmd: [a]}', merged('{get_attr: [a, b]}')],
  ])('nothing is lost of %s and then %s', (first, second) => {
    finds('overwritten-cloud-config', stack(first, second, ''));
  });

  test('the fix keeps both', () => {
    fixes(
      'overwritten-cloud-config',
      stack('{runcmd: [a]}', '{runcmd: [b]}'),
      stack('{runcmd: [a]}', merged("'list(append)+dict(no_replace,recurse_list)'"), ''),
    );
  });

  test('reads parts that are text, and those of an inner multipart', () => {
    finds(
      'overwritten-cloud-config',
      `
      resources:
        inner: {type: OS::Heat::MultipartMime, properties: {parts: [{config: {get_file: base.cfg}}]}}
        outer:
          type: OS::Heat::MultipartMime
          properties:
            parts:
              - {config: {get_resource: inner}, type: multipart}
              - {config: "#!/bin/sh\\npackages: [c]"}
              - {config: ‸"#cloud-config\\npackages: [b]"}`,
      { files: { 'base.cfg': '#cloud-config\npackages: [a]\n' } },
    );
  });
});

test('overwritten-cloud-config follows a part that is read with get_attr', () => {
  finds(
    'overwritten-cloud-config',
    `
    resources:
      a: {type: OS::Heat::CloudConfig, properties: {cloud_config: {runcmd: [a]}}}
      b: {type: OS::Heat::CloudConfig, properties: {cloud_config: {runcmd: [b]}}}
      both:
        type: OS::Heat::MultipartMime
        properties: {parts: [{config: {get_attr: [a, config]}}, {config: ‸{get_attr: [b, config]}}]}`,
  );
});

describe('unrunnable-script', () => {
  const FILE = '{get_file: boot.sh}';
  const deployed = `  script: {type: OS::Heat::SoftwareConfig, properties: {‸config: ${FILE}}}
  run: {type: OS::Heat::SoftwareDeployment, properties: {config: {get_resource: script}}}`;
  const raw = server(`‸user_data: ${FILE}`);

  test.each([
    ['a BOM', '\ufeff#!/bin/sh\n', raw, 'byte order mark'],
    ['a BOM before a cloud-config', '\ufeff#cloud-config\n', raw, 'byte order mark'],
    ['an empty first line', '\n#!/bin/sh\n', raw, 'stands before'],
    ['a space', ' #!/bin/sh\n', raw, 'stands before'],
    ['a comment before #!', '# Sets up.\n#!/bin/sh\n', raw, 'stands before'],
    ['a comment before a cloud-config', '# Sets up.\n\n#cloud-config\n', raw, 'stands before'],
    ['settings without a header', 'packages:\n  - nginx\n', raw, 'Add that line'],
    ['CRLF', '#!/bin/sh\r\nls\r\n', raw, 'CRLF'],
    ['CRLF in a deployment', '#!/bin/sh\r\nls\r\n', deployed, 'CRLF'],
    [
      'CRLF in write_files',
      '#!/bin/sh\r\n',
      config('a', `{write_files: [{path: /a, ‸content: ${FILE}}]}`),
      'CRLF',
    ],
    ['CRLF after the first line', '#!/bin/sh\nls\r\n', raw, 'CRLF'],
  ])('%s', (_, script, resources, words) => {
    const found = finds('unrunnable-script', `resources:\n${resources}`, { files: { 'boot.sh': script } });
    expect(found).toMatchObject([{ severity: 'warning', message: expect.stringContaining(words) }]);
  });

  test('leaves a clean script, a PowerShell script, and a config that is only a piece of another', () => {
    for (const script of [
      '#!/bin/sh\nls\n',
      '#ps1\r\ndir\r\n',
      '#cloud-boothook\n#!/bin/sh\n',
      '## template: jinja\n#cloud-config\n',
      '\n#cloud-config\n',
      'hostname: gate\n',
    ])
      finds('unrunnable-script', `resources:\n${raw.replace('‸', '')}`, { files: { 'boot.sh': script } });
    finds(
      'unrunnable-script',
      `resources:\n${server("user_data: {list_join: ['', ['#!/bin/sh', {get_attr: [piece, config]}]]}")}  piece: {type: OS::Heat::SoftwareConfig, properties: {config: "\\n#!/bin/sh"}}`,
    );
  });
});
