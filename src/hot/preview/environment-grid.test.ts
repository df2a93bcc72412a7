import { describe, expect, test } from 'vitest';
import { outerStack } from '../analyse';
import { environmentFile, environmentGrid, withEnvironmentValues } from '.';

const TEMPLATES = {
  'main.yaml': `heat_template_version: 2021-04-16
parameters:
  size: {type: number}
  zone: {type: string, default: east}
  tags: {type: comma_delimited_list, default: []}
  token: {type: string, default: hunter2}
resources:
  db: {type: db.yaml, properties: {secret: {get_param: token}}}
`,
  'db.yaml': `heat_template_version: 2021-04-16
parameters:
  secret: {type: string, hidden: true}
  zone: {type: string, default: west}
  engine: {type: string}
`,
};

const under = (environments) =>
  outerStack({
    via: { root: 'main.yaml' },
    environments: Object.keys(environments),
    files: { ...TEMPLATES, ...environments },
  });
const column = (environments) =>
  Object.fromEntries(
    environmentGrid([under(environments)]).map(({ field, cells }) => [field.name, cells[0]]),
  );

describe('the grid', () => {
  test('has the root’s parameters, and the nested ones that no caller passes', () => {
    const cells = column({ base: 'parameters: {size: big}', own: 'parameter_defaults:\n  zone: north' });
    expect(Object.keys(cells)).toEqual(['size', 'zone', 'tags', 'token', 'engine']);
    expect(cells).toMatchObject({
      size: { source: 'inherited', origin: { file: 'base' }, error: 'It must be a number.' },
      zone: { source: 'own', text: 'north', origin: { line: 2, section: 'parameter_defaults' } },
      tags: { source: 'default', text: '' },
      engine: { source: 'missing' },
    });
  });

  test('says when a default loses to an earlier file’s parameters', () => {
    expect(column({ base: 'parameters: {size: 1}', own: 'parameter_defaults: {size: 2}' }).size.losesTo).toBe(
      'base',
    );
  });

  test.each(['parameters: {}', 'parameters: {token: hunter2}'])('holds no secret under %s', (own) => {
    expect(JSON.stringify(environmentGrid([under({ own })]))).not.toContain('hunter2');
  });
});

test.each([
  ['', 'size', 'number', '1', 'parameters:\n  size: 1\n'],
  ['# Soon.\n', 'size', 'number', '1', '# Soon.\nparameters:\n  size: 1\n'],
  ['parameters:\n  size: 1\n', 'size', 'number', undefined, 'parameters: {}\n'],
  ['parameters:\n  tags: a,b\n', 'tags', 'comma_delimited_list', 'a,c', 'parameters:\n  tags: a,c\n'],
  [
    'parameter_defaults:\n  engine: a\n',
    'size',
    'number',
    '1',
    'parameter_defaults:\n  engine: a\n  size: 1\n',
  ],
  // As a default, this value would also reach db.yaml.
  [
    'parameter_defaults:\n  engine: a\n',
    'zone',
    'string',
    'no',
    "parameter_defaults:\n  engine: a\n\nparameters:\n  zone: 'no'\n",
  ],
])('in %j, sets %s (%s) to %j', (own, name, type, text, expected) => {
  expect(withEnvironmentValues(own, [{ name, type, text }], under({ own }))).toBe(expected);
});

test('a broken environment is not edited', () => {
  expect(withEnvironmentValues('a: [', [], under({}))).toMatchObject({ ok: false });
});

test('an exported environment does not ask for what the applied ones set', () => {
  expect(environmentFile(under({ 'a.yaml': 'parameters: {size: 1}' }), {})).toBe(
    '# size is set by a.yaml.\nparameters: {}\n',
  );
});
