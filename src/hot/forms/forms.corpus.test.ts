import { describe, expect, test } from 'vitest';
import { corpus } from '../../testing/corpus';
import { templateOf } from '../../testing/forms';
import { tryIntent } from '../edits';
import { displayPath, EditRefused } from '../model';
import { at, children, equal } from '../syntax';
import { childField, controlFor, parameterField, propertiesField, textOf, typeInto } from '.';

const TYPED_AS = { text: 'line', prose: 'lines', script: 'lines' };

function* textFields(template, field) {
  const value = at(template.data, ...field.path);
  const control = controlFor(template, field, value);
  if (control in TYPED_AS && textOf(value).trim() !== '') yield { field, value, as: TYPED_AS[control] };
  if (['map', 'list', 'rules'].includes(control))
    for (const [step] of children(value)) yield* textFields(template, childField(field, step));
}

describe('in the templates of the corpus that Heat accepts', () => {
  test('typing what a text box shows gives the value that it had', () => {
    const faults = [];
    let tried = 0;
    for (const { path, text } of corpus().filter(({ create }) => create?.valid)) {
      const template = templateOf(text.replaceAll('\r\n', '\n'));
      const forms = [
        ...[...template.resources.values()].map((resource) => propertiesField(template, resource)),
        ...[...template.parameters.keys()].map((name) => parameterField(template, name)),
      ];
      for (const { field, value, as } of forms.flatMap((form) => [...textFields(template, form)])) {
        tried++;
        const result = tryIntent(template, typeInto(field, as, textOf(value)));
        const after = result instanceof EditRefused ? result.message : result.draft.get(field.path);
        if (!equal(after, value))
          faults.push(`${path} ${displayPath(field.path)}: ${textOf(value)} → ${after}`);
      }
    }
    expect(faults).toEqual([]);
    expect(tried).toBeGreaterThan(1000);
  }, 120_000);
});
