import { expect, test } from 'vitest';
import { read } from '../../model';
import { Stack } from '../../stack';
import { isRepeat, repeatNested } from './repeat';

const TEXT = `heat_template_version: rocky
resources:
  db:  # ours
    type: db.yaml
    properties:
      # Keep this small.
      size: 0x10  # GB
  app: {type: OS::Heat::Value, depends_on: db, properties: {value: [{get_attr: [db, hosts, 0]}, {get_resource: db}]}}
`;

function repeated(text, options, launch?) {
  const { document, template } = read(text);
  const [stack, request] = [
    Stack.root(template, launch ?? {}),
    { names: ['db'], name: 'dbs', count: 3, ...options },
  ];
  return isRepeat(stack, request) && repeatNested(document, stack, request);
}

test('a nested template becomes the member itself, with its comments, and readers get the first', () => {
  const { text, notes } = repeated(TEXT, {});
  expect(text).toBe(`heat_template_version: rocky
resources:
  dbs:  # ours
    type: OS::Heat::ResourceGroup
    properties:
      count: 3
      resource_def:
        type: db.yaml
        properties:
          # Keep this small.
          size: 0x10  # GB
  app: {type: OS::Heat::Value, depends_on: dbs, properties: {value: [{get_attr: [dbs, resource.0.hosts, 0]}, {get_attr: [dbs, resource.0]}]}}
`);
  expect(notes).toEqual(['app will read the group’s first member.']);
});

test('a scaling group is made only if nothing reads the template', () => {
  expect(repeated(TEXT, { scales: true }).reason).toMatch(/no lasting member/);
  const { text } = repeated(TEXT.replace(/ {2}app.*\n/, ''), { scales: true });
  expect(read(text).template.data.resources.dbs.properties).toEqual({
    min_size: 3,
    max_size: 6,
    resource: { type: 'db.yaml', properties: { size: 16 } },
  });
});

test('anything else needs a new file', () => {
  expect(repeated(TEXT, { names: ['db', 'app'] })).toBe(false);
  expect(repeated(TEXT, { names: ['app'] })).toBe(false);
  const mapped = (registry) =>
    repeated(
      TEXT.replace('db.yaml', 'My::Db'),
      {},
      { environments: ['env.yaml'], readFile: () => `resource_registry: ${registry}` },
    );
  expect(mapped('{My::Db: db.yaml}').ok).toBe(true);
  expect(mapped('{resources: {db: {My::Db: db.yaml}}}')).toBe(false);
});
