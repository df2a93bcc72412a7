import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { builtCommand } from '../../testing/command';

const { hotplate, folder } = builtCommand();

const MAIN = `heat_template_version: 2021-04-16
parameters:
  size: {type: number, default: 10}
resources:
  node: {type: lib/node.yaml}
  data: {type: OS::Cinder::Volume, properties: {size: {get_param: size}}}
`;
const NODE = `heat_template_version: 2021-04-16
resources:
  web: {type: OS::Nova::Server, properties: {image: a, flavor: b, user_data: {get_file: boot.sh}}}
`;

beforeAll(() => {
  for (const side of ['old', 'new']) {
    const files = { 'main.yaml': MAIN, 'lib/node.yaml': NODE, 'lib/boot.sh': `echo ${side}` };
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, side, path)), { recursive: true });
      writeFileSync(join(folder, side, path), text);
    }
  }
  writeFileSync(join(folder, 'large.yaml'), 'parameters: {size: 50}');
});

test('compares two folders from their roots', () => {
  expect(hotplate(['diff', 'old', 'new'])).toMatchObject({
    status: 0,
    stderr: '',
    stdout: `Loses data:
    node/web: It is replaced. Everything on its local disks is lost.

Compared old/main.yaml (no environment) with new/main.yaml (no environment).

~ node (lib/node.yaml): updated
    inside it, web is replaced
    ! node/web (OS::Nova::Server): replaced
        lib/boot.sh changed, so node/web is replaced (user_data; user_data_update_policy is REPLACE)
        Data: Everything on its local disks is lost.
        user_data:
            @@ -1,1 +1,1 @@
            -echo old
            +echo new

1 replaced, 1 updated, 1 unchanged.
`,
  });
});

test('gives each side its own values, and fails on what it is told to', () => {
  const args = ['diff', 'old/main.yaml', 'new/main.yaml', '-Psize=20', '--new-parameter', 'size=30'];
  const { status, stdout, stderr } = hotplate([...args, '--format', 'json', '--fail-on', 'replaced,deleted']);
  expect([status, stderr]).toEqual([1, '--fail-on: node/web is replaced.\n']);
  const { resources } = JSON.parse(stdout);
  expect(resources.data).toMatchObject({
    change: 'updated',
    reasons: [expect.stringContaining('from 20 to 30'), expect.any(String)],
  });
  expect(resources.node.resources.web).toMatchObject({ change: 'replaced', losesData: true });
});

test('exits with 1 if the update would fail', () => {
  const { status, stderr } = hotplate(['diff', 'old', 'old', '--old-environment', 'large.yaml']);
  expect([status, stderr]).toEqual([
    1,
    expect.stringContaining('from 50 to 10, so the update fails at data'),
  ]);
});

test('keeps names as text in Markdown, and finds the files of standard input beside the other side', () => {
  const old = `${MAIN}  "<b>|[a](b) @all": {type: OS::Heat::None}\n`;
  const { stdout } = hotplate(['diff', '-', 'new/main.yaml', '--format', 'markdown'], old);
  expect(stdout).toContain('1 deleted, 3 unchanged.');
  expect(stdout).toContain('| &lt;b&gt;\\|\\[a\\](b) @&#8203;all | OS::Heat::None | **deleted** |');
});

test('starts with the hazards in Markdown and JSON too, and keeps user data inside its fence', () => {
  const edited = NODE.replace('{get_file: boot.sh}', '"```\\n# <b>\\n"').replace('flavor: b', 'flavor: c');
  const report = (format) => hotplate(['diff', 'old/lib/node.yaml', '-', '--format', format], edited).stdout;
  expect(report('markdown')).toMatch(/^### Stack update\n\n\*\*Loses data:\*\*\n\n- web: It is replaced\./);
  expect(report('markdown')).toContain(
    '````diff\n@@ -1,1 +1,2 @@\n-echo old\n\\ No newline at end of file\n+```\n+# <b>\n````\n',
  );
  const result = JSON.parse(report('json'));
  expect(Object.entries(result)[0]).toEqual([
    'hazards',
    [{ kind: 'loses-data', path: 'web', text: expect.any(String) }],
  ]);
  expect(result.resources.web.values).toContainEqual({ name: 'flavor', before: 'b', after: 'c' });
});

test.each([
  [['old', 'absent.yaml'], 2, 'absent.yaml: cannot be read'],
  [['old', 'new', '--fail-on', 'gone'], 2, 'Choose from deleted'],
  [['old', 'new', '-Pcolour=red'], 1, 'neither template has a parameter colour'],
  [['large.yaml', 'new'], 1, 'large.yaml:1: This is not a Heat template'],
])('refuses %j', (args, status, message) => {
  expect(hotplate(['diff', ...args])).toMatchObject({
    status,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});
