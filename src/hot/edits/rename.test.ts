import { expect, test } from 'vitest';
import { expectEdit, refusalOf } from '../../testing/patch';
import { edit, rename } from '.';

test('a resource is renamed in every reference, and nowhere else', () => {
  expectEdit(
    rename('resources', 'web', 'app'),
    `
      heat_template_version: rocky
      resources:
        # web serves the site
    -   web:  # web
    +   app:  # web
          type: OS::Nova::Server
          properties:
            name: web
            metadata: {web: web, note: {get_resource: web, by: hand}}
            user_data: "{get_resource: web}"
        db:
    -     depends_on: web
    +     depends_on: app
        group:
    -     depends_on: [db, 'web']
    +     depends_on: [db, 'app']
          properties:
            resource_def:
              properties:
    -           a: {if: [web, {get_resource: web}, {get_attr: ["web", web]}]}
    +           a: {if: [web, {get_resource: app}, {get_attr: ["app", web]}]}
                b: {get_attr: [db, web]}
                c: {get_resource: web_2}
      outputs:
        web:
          value:
            get_attr:
    -       - web
    +       - app
            - name
  `,
  );
});

test('Ref is followed', () => {
  expectEdit(
    rename('resources', 'web', 'app'),
    `
      heat_template_version: 2013-05-23
      resources:
    -   web: {}
    -   db: {properties: {a: {Ref: web}, b: web}}
    +   app: {}
    +   db: {properties: {a: {Ref: app}, b: web}}
  `,
  );
});

test('a parameter is renamed in groups, conditions and paths', () => {
  expectEdit(
    rename('parameters', 'size', 'flavor'),
    `
      heat_template_version: rocky
      parameter_groups:
      - label: size
    -   parameters: [size]
    +   parameters: [flavor]
      parameters:
    -   size: {type: json, label: size}
    +   flavor: {type: json, label: size}
        other: {type: json, default: {get_param: size}}
      conditions:
    -   size: {equals: [{get_param: size}, size]}
    +   size: {equals: [{get_param: flavor}, size]}
      resources:
        web:
          condition: size
          properties:
    -       a: {get_param: [size, size]}
    -       b: {get_param: [other, {get_param: size}]}
    +       a: {get_param: [flavor, size]}
    +       b: {get_param: [other, {get_param: flavor}]}
  `,
  );
});

test('a condition is renamed wherever a condition can stand', () => {
  expectEdit(
    rename('conditions', 'big', 'large'),
    `
      heat_template_version: rocky
      conditions:
    -   big: {equals: [{get_param: big}, big]}
    -   small: {and: [{not: big}, {or: [big, true]}]}
    +   large: {equals: [{get_param: big}, big]}
    +   small: {and: [{not: large}, {or: [large, true]}]}
      resources:
        web:
    -     condition: big
    +     condition: large
          properties:
            condition: big
    -       a: {if: [{not: big}, big, big]}
    +       a: {if: [{not: large}, big, big]}
      outputs:
    -   a: {condition: big, value: big}
    +   a: {condition: large, value: big}
  `,
  );
});

test('an output has no references', () => {
  expectEdit(
    rename('outputs', 'web', 'id'),
    `
      resources: {web: {}}
      outputs:
    -   web: {value: {get_resource: web}}
    +   id: {value: {get_resource: web}}
  `,
  );
});

test('a reference that aliases share is renamed at its anchor', () => {
  expectEdit(
    rename('resources', 'lan', 'net'),
    `
      resources:
    -   lan: {}
    +   net: {}
        a:
          properties: &common
    -       network: {get_resource: lan}
    +       network: {get_resource: net}
        b: {properties: *common}
        c: {properties: {<<: *common, name: c}}
  `,
  );
});

test('a name that YAML would retype is quoted', () => {
  expect(edit('resources:\n  a: {}\n  b: {depends_on: a}\n', rename('resources', 'a', 'no')).text).toBe(
    "resources:\n  'no': {}\n  b: {depends_on: 'no'}\n",
  );
});

test.each([
  ['resources', 'web', 'db', '5: db is taken by the resource'],
  ['resources', 'web', 'size', '2: size is taken by the parameter'],
  ['parameters', 'size', 'web', '4: web is taken by the resource'],
  ['resources', 'web', '', 'cannot be empty'],
  ['resources', 'web', 'a ', 'cannot begin or end with a space'],
  ['resources', 'web', 'a\nb', 'line break'],
  ['resources', 'web', 'a/b', 'does not allow /'],
  ['parameters', 'size', 'OS::stack_id', 'Heat’s own'],
  ['resources', 'cache', 'a', 'There is no resource named cache.'],
])('in %s, %s cannot become %j', (section, from, to, refusal) => {
  const text = 'parameters:\n  size: {}\nresources:\n  web: {}\n  db: {}\n';
  expect(refusalOf(rename(section, from, to), text)).toContain(refusal);
});
