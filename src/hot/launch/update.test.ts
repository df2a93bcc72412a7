import { expect, test } from 'vitest';
import { HEADER, templateWith } from '../../testing/project';
import { contentOf, requestFor, updateFor, withheldIn, workspaceFrom } from '.';
import { dataIn } from './texts';

const KEY = 'file:///home/ops/site/lib/db.yaml';
const stored = {
  template: templateWith(`db: {type: "${KEY}"}`),
  files: { [KEY]: HEADER, 'file:///home/ops/site/former.yaml': HEADER },
  environment: JSON.stringify({
    parameters: { size: 3, key: '******', pin: 'left-bare' },
    parameter_defaults: { zone: 'east', token: '******' },
    resource_registry: { 'My::Old': 'OS::Heat::None', [KEY]: KEY, resources: {} },
  }),
  shown: { size: '3', colour: 'red' },
  hidden: ['key', 'pin'],
};

test("a stack's content has no hidden value, no default, and no file that nothing names", () => {
  const { files, environments, parameters } = contentOf(stored);
  expect(Object.keys(files)).toEqual([KEY, ...environments]);
  expect(parameters).toEqual({ size: '3' });
  expect(JSON.stringify(files)).not.toMatch(/\*{3}|left-bare/);
});

test('a stack that is opened and sent back keeps the keys of its files, and loses nothing', () => {
  const { content } = requestFor(workspaceFrom(contentOf(stored)));
  const patch = updateFor(content, stored);
  expect(dataIn(patch.template)).toEqual(dataIn(stored.template));
  expect(Object.keys(patch.files)).toEqual([KEY]);
  expect(patch.cleared).toEqual([]);
  expect(dataIn(patch.environment)).toMatchObject({
    parameters: { size: 3 },
    parameter_defaults: { zone: 'east' },
    resource_registry: { 'My::Old': 'OS::Heat::None' },
  });
});

test('what the work no longer has is undone by name, but for hidden values', () => {
  const patch = updateFor({ template: HEADER, files: {}, environments: [], parameters: {} }, stored);
  const { parameter_defaults, resource_registry } = dataIn(patch.environment);
  expect([patch.cleared, parameter_defaults]).toEqual([['size'], { zone: null }]);
  expect(resource_registry).toEqual({ 'My::Old': null, resources: {} });
});

test('once no hidden value has to stay, the content replaces all that there was', () => {
  const parameters = { key: 'a', pin: 'b', token: 'c' };
  const content = { template: HEADER, files: {}, environments: [], parameters };
  expect(updateFor(content, stored)).toEqual({ ok: true, content });
  expect(updateFor({ ...content, parameters: { ...parameters, pin: '******' } }, stored).cleared).toEqual([
    'size',
  ]);
});

test('a hidden value that is now a parameter default no longer overrides that', () => {
  const files = { env: 'parameter_defaults: {key: new}' };
  const patch = updateFor({ template: HEADER, files, environments: ['env'], parameters: {} }, stored);
  expect(patch.cleared).toEqual(['size', 'key']);
});

test("a parameter default that has gone gives way to the templates' own, if they agree", () => {
  const zoned = (zone) => `parameters: {zone: {type: string, default: ${zone}}}\n`;
  const update = (own) =>
    updateFor(
      {
        template: stored.template + zoned(own),
        files: { [KEY]: HEADER + zoned('west') },
        environments: [],
        parameters: {},
      },
      stored,
    );
  expect(dataIn(update('west').environment).parameter_defaults).toEqual({ zone: 'west' });
  expect(update('north').reason).toMatch(
    /cannot take zone out of parameter_defaults.*again: key, pin, token\.$/,
  );
});

test('a hidden value counts as typed unless an environment file that the stack was sent sets it', () => {
  const files = { ...stored.files, 'file:///env.yaml': '{"parameters": {"pin": "x"}}' };
  expect(withheldIn({ ...stored, files })).toEqual({
    parameters: ['key', 'pin'],
    defaults: ['token'],
    pinned: ['key'],
  });
});

test('a pinned value wins over either section, and leaves the stack’s copy of the environment', () => {
  const env = 'parameters: {key: new}\nparameter_defaults: {pin: new}\n';
  const content = { template: HEADER, files: { env }, environments: ['env'], parameters: {} };
  const patch = updateFor(content, { ...stored, files: { env } }, ['key', 'pin']);
  expect([patch.cleared, dataIn(patch.environment).parameters]).toEqual([['size'], {}]);
  expect(dataIn(patch.files.env)).toEqual({ parameters: {}, parameter_defaults: { pin: 'new' } });
});

test('a value typed for the root leaves a nested template its hidden default of that name', () => {
  const files = { [KEY]: `${HEADER}parameters: {token: {type: string, hidden: true}}` };
  const parameters = { key: 'a', pin: 'b', token: 'c' };
  const patch = updateFor({ template: stored.template, files, environments: [], parameters }, stored);
  expect([patch.parameters, dataIn(patch.environment).parameter_defaults]).toEqual([
    parameters,
    { zone: null },
  ]);
});

test('a list that the form cannot spell stays as the stack has it, until it is changed', () => {
  const template = `${HEADER}parameters: {names: {type: comma_delimited_list}}`;
  const stack = {
    template,
    files: {},
    environment: '{"parameters": {"names": ["a,b", "c"]}}',
    shown: {},
    hidden: [],
  };
  const sent = (names) =>
    updateFor({ template, files: {}, environments: [], parameters: { names } }, stack).content.parameters
      .names;
  expect([sent('a,b,c'), sent('a,b')]).toEqual([['a,b', 'c'], 'a,b']);
});

test('an environment that was saved with its masks keeps the hidden values, and sends no mask', () => {
  const saved = "parameters: {size: 4, key: '******'}\nparameter_defaults: {token: '******'}\n";
  const content = { template: HEADER, files: { saved }, environments: ['saved'], parameters: {} };
  const patch = updateFor(content, { ...stored, files: { saved: '' } });
  expect([patch.cleared, dataIn(patch.environment).parameters]).toEqual([[], { size: 4 }]);
  const full = updateFor(content, { ...stored, environment: '{}' });
  expect(dataIn(full.content.files.saved)).toEqual({ parameters: { size: 4 }, parameter_defaults: {} });
  expect(JSON.stringify([patch, full])).not.toContain('***');
});
