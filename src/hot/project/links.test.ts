import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { hasHeat } from '../../testing/oracle';
import { HEADER, projectOf, templateWith } from '../../testing/project';
import { guessRole, indexProject, linksFrom, placeLooseFiles } from '.';
import { reachedFrom } from './project-index';

const FILES = {
  'app/main.yaml': `${HEADER}# type: commented.yaml
description: 'get_file: described.sh'
resources:
  web: {type: ./lib/web.yaml}
  many:
    type: OS::Heat::ResourceGroup
    properties:
      resource_def: {type: "../common/node.template"}
  short: {type: not-nested.yml}
  mapped: {type: My::Disk}
  config:
    type: OS::Heat::SoftwareConfig
    properties:
      config: |
        type: quoted.yaml
`,
  'app/lib/web.yaml': templateWith('a: {type: X::Y, properties: {data: {get_file: ../../scripts/up.sh}}}'),
  'common/node.template': templateWith('a: {type: X::Y, metadata: {inner: {get_file: sent.yaml}}}'),
  'common/sent.yaml': templateWith('a: {type: X::Y, metadata: {key: {get_file: key.pub}}}'),
  'common/key.pub': 'ssh-rsa',
  'common/disk.yaml': HEADER,
  'scripts/up.sh': '#!/bin/sh\necho "get_file: echoed.sh"\n',
  'env/prod.yaml': `resource_registry:
  My::Disk: ../common/disk.yaml
  My::Net: OS::Heat::None
  resources:
    web: {hooks: pre-create, My::Disk: own.yaml}
`,
  'env/own.yaml': HEADER,
  'unused.yaml': HEADER,
};
const PROJECT = projectOf(FILES, ['env/prod.yaml']);
const targets = (project, from) => linksFrom(project, from).map(({ target }) => target);

test('names start from the file that writes them, and prose names nothing', () => {
  expect(targets(PROJECT, 'app/main.yaml')).toEqual(['app/lib/web.yaml', 'common/node.template']);
  expect(targets(PROJECT, 'env/prod.yaml')).toEqual(['common/disk.yaml', 'env/own.yaml']);
  expect(targets(PROJECT, 'scripts/up.sh')).toEqual([]);
});

test.skipIf(!hasHeat)('a launch reaches the files that the openstack client sends', () => {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'hotplate-')));
  for (const [path, text] of PROJECT.files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  const script = `from heatclient.common import template_utils as t
print(*t.get_template_contents('app/main.yaml')[0], *t.process_environment_and_files('env/prod.yaml')[0])`;
  const { stdout } = spawnSync('/usr/bin/python3', ['-c', script], { cwd: folder, encoding: 'utf8' });
  rmSync(folder, { recursive: true });
  const sent = stdout.replaceAll(`file://${folder}/`, '').trim().split(' ');
  const starts = ['app/main.yaml', 'env/prod.yaml'];
  expect([...reachedFrom(PROJECT, starts).keys()].sort()).toEqual([...starts, ...sent].sort());
});

test('preprocessors’ directives and a chain’s members name files', () => {
  const project = projectOf({
    'src/main.yaml': `${HEADER}resources:
  @insert: file:parts/net.yaml
  a: {type: FileInclude, Path: shared.yaml, SubKey: resources.a}
  b: {type: OS::Heat::ResourceChain, properties: {resources: [one.yaml, OS::Heat::None]}}
  c:
    type: @param:kind
    metadata: {x: {get_file: "@param:script"}}
`,
    'parts/net.yaml': 'net: {}\n@insert: file:more.yaml\n',
    'src/shared.yaml': HEADER,
  });
  expect(targets(project, 'src/main.yaml')).toEqual(['parts/net.yaml', 'src/shared.yaml', 'src/one.yaml']);
  expect(targets(project, 'parts/net.yaml')).toEqual(['parts/more.yaml']);
});

test('the index finds what is missing, remote and unmapped, and who uses a file', () => {
  const project = projectOf(
    {
      'main.yaml': templateWith('a: {type: child.yaml}', 'b: {type: My::B}', 'c: {type: My::C}'),
      'child.yaml': templateWith(
        'loop: {type: main.yaml}',
        'x: {type: OS::Heat::None, metadata: {get_file: up.sh}}',
      ),
      'env.yaml': 'resource_registry: {base_url: "https://example.org/lib", My::B: b.yaml}',
      'idle.yaml': templateWith('a: {type: child.yaml}', 'b: {type: gone.yaml}'),
    },
    ['env.yaml'],
  );
  const { absent, unmapped, users } = indexProject(project, 'child.yaml');
  expect([...absent.keys()].sort()).toEqual(['https://example.org/lib/b.yaml', 'up.sh']);
  expect(absent.get('up.sh')).toMatchObject([{ from: 'child.yaml', line: 4, via: 'get_file' }]);
  expect([...unmapped]).toEqual(['My::C']);
  expect(users.map(({ from }) => from)).toEqual(['main.yaml', 'idle.yaml']);
});

test('files picked one by one go where they are named', () => {
  const files = {
    'main.yaml': templateWith(
      'a: {type: lib/web.yaml}',
      'b: {type: here.yaml}',
      'c: {type: other/here.yaml}',
    ),
    'up.sh': '',
    'web.yaml': templateWith('a: {metadata: {get_file: scripts/up.sh}}'),
    'here.yaml': HEADER,
  };
  expect(Object.fromEntries(placeLooseFiles(projectOf(files), Object.keys(files), ['main.yaml']))).toEqual({
    'web.yaml': 'lib/web.yaml',
    'up.sh': 'lib/scripts/up.sh',
  });
});

test.each([
  ['a.txt', HEADER, 'template'],
  ['a.json', '{"heat_template_version": "2021-04-16", "parameters": {}}', 'template'],
  ['a.yaml', 'parameters: {}\nresources: {}\n', 'template'],
  ['a.yaml', '', 'template'],
  ['a.env', '# Sizes\nparameters:\n  size: 1\n', 'environment'],
  ['a.json', '{\n  "parameter_defaults": {}\n}', 'environment'],
  ['a.yaml', `parameter_defaults:\n  Inner:\n    ${HEADER}`, 'environment'],
  ['a.yaml', '#cloud-config\nresources: []\n', 'other'],
  ['a.yaml', 'kind: StorageClass\nspec:\n  parameters: {}\n', 'other'],
  ['README.md', HEADER, 'other'],
  ['deploy', `#!/bin/sh\ncat <<E\n${HEADER}E\n`, 'other'],
])('%s with %j looks like a file of the role %s', (path, text, role) => {
  expect(guessRole(path, text)).toBe(role);
});
