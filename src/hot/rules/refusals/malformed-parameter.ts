import { CUSTOM_CONSTRAINTS } from '../../catalog';
import { declaredConstraints, PARAMETER_TYPES, type ParameterType, parameterType } from '../../evaluate';
import { hasPlaceholder } from '../../model';
import { at, isList } from '../../syntax';
import { errorIf, type Rule } from '../rule';
import { didYouMean, replaceFix } from '../suggest';

/** What people call the types in other languages. */
const OTHER_NAMES = new Map<string, ParameterType>([
  ['integer', 'number'],
  ['int', 'number'],
  ['float', 'number'],
  ['bool', 'boolean'],
  ['list', 'comma_delimited_list'],
  ['array', 'comma_delimited_list'],
  ['map', 'json'],
  ['dict', 'json'],
]);

export const malformedParameter: Rule = {
  id: 'malformed-parameter',
  summary: 'A parameter’s type or constraints are not ones that Heat can read.',
  *check({ template, evaluator, speller, isRoot }) {
    for (const [name, definition] of template.parameters) {
      const path = ['parameters', name];
      const type = at(definition, 'type');
      if (type === undefined) {
        yield {
          severity: 'error',
          message: `The parameter ${name} needs a type, such as type: string.`,
          path,
          onKey: true,
        };
      } else if (!parameterType(definition) && !hasPlaceholder(type)) {
        const word = typeof type === 'string' ? type : '';
        const meant = OTHER_NAMES.get(word.toLowerCase()) ?? speller.suggest(word, PARAMETER_TYPES).name;
        const message = `A parameter’s type must be one of ${PARAMETER_TYPES.join(', ')}.${didYouMean(meant)}`;
        yield {
          severity: 'error',
          message,
          path: [...path, 'type'],
          fix: replaceFix([...path, 'type'], { name: meant }),
        };
      }
      const tags = at(definition, 'tags');
      if (tags !== undefined && !isList(tags))
        yield { severity: 'error', message: 'tags must be a list.', path: [...path, 'tags'] };

      for (const { fault, constraint, path: steps } of declaredConstraints(definition, template.version)) {
        const where = [...path, ...steps];
        if (fault !== undefined) yield { severity: 'error', message: fault, path: where };
        if (constraint?.kind !== 'custom_constraint' || CUSTOM_CONSTRAINTS.includes(constraint.name))
          continue;
        const suggestion = speller.suggest(constraint.name, CUSTOM_CONSTRAINTS);
        yield {
          // Heat looks for the constraint when it has a value to check.
          severity: errorIf(isRoot && evaluator.parameter(name) !== undefined),
          message: `Heat has no custom constraint ${constraint.name}.${suggestion.text || ' Remove it, unless your cloud adds it.'}`,
          path: where,
          fix: replaceFix(where, suggestion),
        };
      }
    }
  },
};
