import { describe, expect, test } from 'vitest';
import { cursorIn } from '../../../testing/cursor';
import { environmentCompletionsAt, environmentHoverAt } from '.';

const files = {
  'main.yaml': `heat_template_version: 2021-04-16
parameters:
  size: {type: string, default: small, constraints: [{allowed_values: [small, large]}]}
  image: {type: string, description: What the servers boot.}
  password: {type: string, hidden: true, default: hunter2, constraints: [{allowed_values: [hunter2]}]}
resources:
  net: {type: OS::Neutron::Net}
  db: {type: My::Database, properties: {size: 1}}
`,
  'lib/db.yaml': `heat_template_version: 2021-04-16
description: One database.
parameters:
  size: {type: number}
  backups: {type: boolean, default: false}
resources:
  disk: {type: OS::Cinder::Volume}
`,
  'env/late.yaml': 'parameters:\n  image: debian\n',
};
const OPTIONS = { path: 'env/a.yaml', root: 'main.yaml', files };
const REGISTRY = 'resource_registry:\n  My::Database: ../lib/db.yaml\n';

const complete = (marked, trigger = 'asked', options = OPTIONS) =>
  environmentCompletionsAt(...cursorIn(marked), trigger, options);
const labels = (marked, trigger?, options?) => complete(marked, trigger, options).map(({ label }) => label);
const hover = (marked, options = {}) =>
  environmentHoverAt(...cursorIn(marked), { ...OPTIONS, ...options })?.markdown.replaceAll('\\', '');

describe('completion', () => {
  test.each([
    ['parameters:\n  ¦', ['image', 'size', 'password']],
    ['parameters:\n  size: small\n  i¦\n', ['image', 'password']],
    ['parameters: {size: ¦}', ['small', 'large']],
    ['parameters:\n  password: ¦', []],
    ['parameters:\n  image: two ¦words', []],
    ['parameters:\n  # ¦', []],
    [`${REGISTRY}parameter_defaults:\n  image: a\n  b¦\n  size: 1\n`, ['password', 'backups']],
    [`${REGISTRY}parameter_defaults:\n  backups: ¦`, ['true', 'false']],
    ['resource_registry:\n  ¦', ['My::Database', 'OS::Neutron::Net', 'resources', 'base_url']],
    ['resource_registry:\n  resources:\n    ¦', ['net', 'db']],
    [`${REGISTRY}  resources:\n    db:\n      ¦`, ['hooks', 'restricted_actions', 'My::Database', 'disk']],
    ['resource_registry:\n  resources:\n    db:\n      restricted_actions: [update, ¦]', ['replace']],
    ['parameter_merge_strategies:\n  default: ¦', ['overwrite', 'merge', 'deep_merge']],
  ])('in %j offers %j', (marked, expected) => {
    expect(labels(marked)).toEqual(expected);
  });

  test.each([
    ['¦', 'parameters', 'parameters:\n  ¦'],
    ['parameters:\n    size: small\n    im¦\n', 'image', 'parameters:\n    size: small\n    image: ¦\n'],
    ['resource_registry:\n  My::¦', 'My::Database', 'resource_registry:\n  My::Database: ¦'],
    [
      'resource_registry:\n  My::Database: ¦',
      '../lib/db.yaml',
      'resource_registry:\n  My::Database: ../lib/db.yaml¦',
    ],
    ['encrypted_param_names:\n  ¦', 'password', 'encrypted_param_names:\n  - password¦'],
  ])('in %j writes %s', (marked, label, expected) => {
    const [text] = cursorIn(marked);
    const { start, end, cursor, text: written } = complete(marked).find((each) => each.label === label);
    expect(
      `${text.slice(0, start)}${written.slice(0, cursor)}¦${written.slice(cursor)}${text.slice(end)}`,
    ).toBe(expected);
  });

  test('leaves Enter alone after a key and after a whole value', () => {
    expect(labels('parameters: ¦', 'punctuation')).toEqual([]);
    expect(labels('parameters:\n  size: small¦', 'typing')).toEqual([]);
  });

  test('offers the sections without a root', () => {
    expect(labels('parameters: {}\n¦', 'asked', {})).toContain('resource_registry');
  });
});

describe('hover', () => {
  test('describes a parameter, and names the later file that overrides it', () => {
    expect(hover('parameters:\n  im¦age: cirros', { environments: ['env/a.yaml', 'env/late.yaml'] })).toBe(
      '**image** · string parameter · in main.yaml\n\nWhat the servers boot.\n\nThe template gives it no default.\n\nenv/late.yaml:2 overrides this value.',
    );
  });

  test('says where a default is not used', () => {
    expect(hover(`${REGISTRY}parameter_defaults:\n  si¦ze: large`)).toContain(
      'db passes its own value to lib/db.yaml',
    );
  });

  test('shows no hidden value', () => {
    const shown = hover('parameters:\n  pass¦word: hunter2');
    expect(shown).toContain('default is hidden');
    expect(shown).not.toContain('hunter2');
  });

  test('describes sections, types and files', () => {
    expect(hover('parameter_de¦faults: {}')).toContain('nested ones included');
    expect(hover(REGISTRY.replace('My', 'M¦y'))).toBe('**My::Database** · used by db');
    expect(hover(REGISTRY.replace('lib', 'l¦ib'))).toContain(
      '2 parameters · 1 resource · 0 outputs\n\nOne database.',
    );
  });
});
