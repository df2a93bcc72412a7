import { expect, test } from 'vitest';
import { analyse } from '../../hot/analyse';
import { HEADER } from '../../testing/stacks';
import { errorsOnShow } from './errors';

test('an error stops the update only in a file that the stack uses', () => {
  const shown = { drawing: { analysis: analyse(`${HEADER}resources: {a: {}}\n`) } };
  const errorsIn = (active) =>
    errorsOnShow({ workspace: { active, root: 'main.yaml', environments: [] }, shown });
  expect(errorsIn('main.yaml')).toEqual([expect.stringMatching(/^main\.yaml:2: .*type/)]);
  expect(errorsIn('spare.yaml')).toEqual([]);
});
