import { expect, test } from 'vitest';
import { HEADER, stackOf } from '../../testing/project';
import { contentOf, requestFor, updateFor, workspaceFrom } from '.';
import { dataIn } from './texts';

const KEY = 'file:///home/ops/site/lib/db.yaml';
const stored = {
  template: stackOf(`db: {type: "${KEY}"}`),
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
