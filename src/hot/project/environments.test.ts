import { expect, test } from 'vitest';
import { HEADER, projectOf } from '../../testing/project';
import { checkEnvironment, guessEnvironments } from '.';

const MAIN = `${HEADER}parameters:\n  size: {type: number}\noutputs:\n  size: {value: {get_param: size}}\n`;
const WRONG = 'parameters:\n  size: big\n  sise: 1\nresource_registry:\n  My::Web: ../web.yaml\n';

function problems(text, environments) {
  const launch = {
    path: 'env/a.yaml',
    root: 'main.yaml',
    environments,
    readFile: (path) => ({ 'main.yaml': MAIN })[path],
  };
  return checkEnvironment(text, launch).map(({ line, message }) => `${line}: ${message}`);
}

test('an environment that applies is checked against the root', () => {
  expect(problems('parameters: {size: 1}\n', ['env/a.yaml'])).toEqual([]);
  expect(problems(WRONG, ['env/a.yaml'])).toMatchInlineSnapshot(`
    [
      "2: The value given for size must be a number.",
      "3: This gives a value for sise, but the root template has no such parameter. Did you mean size?",
      "5: web.yaml was not found, so resources of this type are not checked. Add it, or correct the path.",
    ]
  `);
});

test('one that does not apply is checked against a root that it fits', () => {
  expect(problems(WRONG, [])).toEqual(problems(WRONG, ['env/a.yaml']));
});

test('one that is for another template is checked only for itself', () => {
  expect(problems(`${WRONG.replace('size', 'other')}parameter_default: {}\n`, [])).toMatchInlineSnapshot(`
    [
      "5: web.yaml was not found, so resources of this type are not checked. Add it, or correct the path.",
      "6: An environment cannot have parameter_default. Did you mean parameter_defaults?",
    ]
  `);
  expect(problems('parameters:\n  a: [\n', [])).toHaveLength(1);
});

test.each([
  [{ 'env.yaml': 'parameters: {size: 1}' }, ['env.yaml']],
  [{ 'env.yaml': 'parameters: {other: 1}' }, []],
  [{ 'dev.yaml': 'parameters: {size: 1}', 'prod.yaml': 'parameters: {size: 9}' }, []],
])('of %j, %j apply unasked', (files, applied) => {
  expect(guessEnvironments(projectOf({ 'main.yaml': MAIN, ...files }).files, 'main.yaml')).toEqual(applied);
});
