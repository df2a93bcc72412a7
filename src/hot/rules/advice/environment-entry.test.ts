import { expect, test } from 'vitest';
import { launchFor } from '../../analyse';
import { checkEnvironment } from '../../project';
import { applyChanges, parse } from '../../syntax';

const files = {
  'main.yaml':
    'heat_template_version: rocky\nparameters:\n  release: {type: string}\nresources:\n  db: {type: db.yaml}\n',
  'db.yaml': 'heat_template_version: rocky\nparameters:\n  backups: {type: number, default: 1}\n',
};
const check = (text, others = files) =>
  checkEnvironment(
    text,
    launchFor({ path: 'env.yaml', root: 'main.yaml', environments: ['env.yaml'], files: others }),
  );

test.each([
  ['parameter_defaults: {bakups: 2}', 'parameter_defaults: {backups: 2}'],
  ['parameters: {release: 1.10}', "parameters: {release: '1.10'}"],
  ['parameters: {relase: a}', 'parameters: {release: a}'],
  ['parameter_default: {}', 'parameter_defaults: {}'],
  ['parameter_merge_strategies: {default: deep-merge}', 'parameter_merge_strategies: {default: deep_merge}'],
  ['resource_registry: {My::Net: OS::Neutron::Nett}', 'resource_registry: {My::Net: OS::Neutron::Net}'],
])('%s is fixed in the environment', (text, fixed) => {
  const [{ fix }] = check(text);
  expect(applyChanges(parse(text).document, fix.changes).document.text).toBe(fixed);
  expect(check(fixed)).toEqual([]);
});

test.each([
  ['parameters:\n  release: a\n  release: b\n', 'release is set again on line 3'],
  ['parameter_defaults:\n  backups: many\n', 'must be a number'],
])('%j is marked on its second line', (text, message) => {
  expect(check(text)).toMatchObject([{ line: 2, message: expect.stringContaining(message) }]);
});

test('leaves alone a default that may be for another stack, or for a template that is missing', () => {
  expect(check('parameter_defaults: {colour: red, release: 1.5}')).toEqual([]);
  expect(check('parameter_defaults: {relase: a}', { 'main.yaml': files['main.yaml'] })).toEqual([]);
});
