import type { Template, TemplateContext } from '../model';
import type { Path } from '../syntax';
import type { Evaluator } from './evaluator';

/** A context that can also evaluate. `hot/stack` implements it, and the layers beneath that one use it. */
export abstract class EvaluationContext implements TemplateContext {
  abstract realType(type: string, path: Path): string;
  abstract evaluatorOf(template: Template): Evaluator;
}

/** Returns the evaluator of a draft's template, which has the values of the stack that is being edited. */
export function evaluatorOf(template: Template): Evaluator {
  const { context } = template;
  if (!(context instanceof EvaluationContext))
    throw new Error('The template belongs to no stack. Use `inContext`.');
  return context.evaluatorOf(template);
}
