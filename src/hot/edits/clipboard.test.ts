import { expect, test } from 'vitest';
import { expectEdit, refusalOf, sides } from '../../testing/patch';
import { read } from '../model';
import { copyResources, edit, isFragment, pasteResources } from '.';

function copy(text, ...names) {
  const { document, template } = read(text);
  return copyResources(document, template, names);
}

const SOURCE = sides(`
  heat_template_version: rocky
  parameters:
    # Ask finance
    size:
      type: string
    tier: {type: string}  # dev or prod
    unused: {type: string}
  conditions:
    live: {not: dev}
    dev: {equals: [{get_param: tier}, dev]}
  resources:
    # Faces the world
    nic:  # only one
      type: OS::Neutron::Port
    web:
      type: OS::Nova::Server
      condition: live
      properties:
        flavor: {get_param: size}  # cheap
        metadata: {mode: 0644}
        networks:
        - port: {get_resource: nic}
        user_data: |
          # nic
            up
`).before;

test('a copy has the comments, and the parameters and conditions that it needs', () => {
  const copied = copy(SOURCE, 'nic', 'web');
  expect(copied.replaceAll('\n\n', '\n')).toBe(SOURCE.replace(/^(heat_| {2}unused).*\n/gm, ''));
  expect([copied, SOURCE, 'a: 1'].map(isFragment)).toEqual([true, false, false]);
});

test('pasted into an empty template, it takes that file’s place for each section', () => {
  const { text } = edit(
    'heat_template_version: rocky\nresources: {}\n',
    pasteResources(copy(SOURCE, 'nic', 'web')),
  );
  expect(text.replace(/\n+/g, '\n').replace('  - port', '- port')).toBe(SOURCE.replace(/ {2}unused.*\n/, ''));
});

test('duplicates refer to each other, and share the parameters and conditions', () => {
  const { text, added } = edit(SOURCE, pasteResources(copy(SOURCE, 'nic', 'web')));
  const copies = SOURCE.slice(SOURCE.indexOf('  # Faces')).replace(/nic(?=[:}])|web/g, '$&_2');
  expect(text).toBe(SOURCE + copies);
  expect(added).toEqual(['nic_2', 'web_2']);
});

test('in another template, names that mean something else there are changed, and so is the indentation', () => {
  expectEdit(
    pasteResources(copy(SOURCE, 'nic', 'web')),
    `
      heat_template_version: rocky
      parameters:
          size:
              type: number
          tier:
              type: string
    +     # Ask finance
    +     size_2:
    +         type: string
      conditions:
          live: {not: dev}
          dev: false
    +     live_2: {not: dev_2}
    +     dev_2: {equals: [{get_param: tier}, dev]}
      resources:
          nic:
              type: OS::Heat::None
    +     # Faces the world
    +     nic_2:  # only one
    +         type: OS::Neutron::Port
    +     web:
    +         type: OS::Nova::Server
    +         condition: live_2
    +         properties:
    +             flavor: {get_param: size_2}  # cheap
    +             metadata: {mode: 0644}
    +             networks:
    +                 - port: {get_resource: nic_2}
    +             user_data: |
    +                 # nic
    +                   up
  `,
  );
});

test('a new name does not capture a reference to what was left behind', () => {
  expectEdit(
    pasteResources('resources:\n  web: {depends_on: web_2}\n'),
    `
      resources:
        web: {}
    +   web_3: {depends_on: web_2}
  `,
  );
});

test('what an alias stands for is written out', () => {
  const text = 'resources:\n  a: &base\n    type: x\n  b:\n    <<: *base\n    depends_on: a\n';
  expect(copy(text, 'b')).toBe('resources:\n  b:\n    type: x\n    depends_on: a\n');
});

test('a copy moves between YAML and JSON', () => {
  const json = JSON.stringify({ resources: { a: { type: 'x', metadata: { b: 'no' } } } }, null, 2);
  expect(copy(json, 'a')).toBe('resources:\n  a:\n    type: x\n    metadata:\n      b: "no"\n');
  const { text } = edit(json, pasteResources('resources:\n  # why\n  c:\n    type: y\n'));
  expect(text).toBe(
    JSON.stringify({ resources: { ...JSON.parse(json).resources, c: { type: 'y' } } }, null, 2),
  );
});

test.each([
  [copy(SOURCE, 'web'), 'The copy uses conditions, which heat_template_version 2015-04-30 does not have.'],
  ['resources: {a: {condition: true}}', 'The copy uses conditions'],
  ['resources: {a: {metadata: {map_merge: []}}}', 'The copy uses map_merge'],
  ['Dear all', 'The clipboard holds no resources.'],
])('a paste that would not mean the same is refused', (copied, refusal) => {
  expect(refusalOf(pasteResources(copied), 'heat_template_version: 2015-04-30\n')).toContain(refusal);
});
