import type { Template } from '../model';
import { Evaluator } from './evaluator';
import { Budget } from './limits';
import { parameterShape, parameterType } from './parameters';
import { Secrets } from './secrets';
import { attributeTerm, idTerm } from './terms';
import { Unknown } from './value';

/** Evaluates a template by its parameters' defaults alone, with no environment, files or attributes. */
export function evaluatorWithoutStack(template: Template): Evaluator {
  return new Evaluator(template, {
    budget: new Budget(),
    secrets: new Secrets(template, {
      isOutside: false,
      parameters: () => [],
      passedPaths: () => [],
      isOutsideFile: () => false,
      isSecretLookUp: () => false,
    }),
    literal: false,
    given: () => undefined,
    withoutValue(name) {
      const type = parameterType(template.parameters.get(name));
      return new Unknown({ shape: parameterShape(type), term: { kind: 'parameter', name, type, stack: [] } });
    },
    file: () => new Unknown({ shape: 'string' }),
    id: (name) => idTerm([name]),
    attribute: (name, [attribute]) => attributeTerm([name], String(attribute)),
    facade: () => new Unknown(),
    isFromResource: () => false,
  });
}
