import { mustBeSet, propertySchema, spellingIn } from '../catalog';
import { asCall } from '../model';
import { at } from '../syntax';
import type { Finding, Rule } from './rule';

export const missingProperty: Rule = {
  id: 'missing-property',
  check: ({ template, evaluator }) =>
    [...template.resources.values()].flatMap(({ name, path, type, body }): Finding[] => {
      const properties = at(body, 'properties');
      if (
        asCall(properties, template.version) ||
        at(body, 'external_id') !== undefined ||
        !evaluator.isEnabled(name)
      )
        return [];
      const fields = propertySchema(type, [])?.fields ?? {};
      return Object.entries(fields)
        .filter(([field, { renamedTo }]) => !renamedTo && mustBeSet(fields, field))
        .filter(([field]) => at(properties, spellingIn(properties, fields, field)) === undefined)
        .map(([field]) => ({
          severity: 'error',
          message: `${name} needs the property ${field}.`,
          path,
          onKey: true,
        }));
    }),
};
