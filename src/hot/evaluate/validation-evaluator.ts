import type { Data } from '../syntax';
import { type EvaluationInputs, Evaluator } from './evaluator';
import type { Context } from './forms';
import { isKnown, type Value } from './value';

/**
 * Gives values as Heat sees them when it validates a template, before anything exists: every attribute is null, and an
 * ID is null or the resource's name. Heat refuses a template whose functions or properties fail on these values.
 */
export class ValidationEvaluator extends Evaluator {
  constructor(
    private readonly real: Evaluator,
    inputs: EvaluationInputs,
  ) {
    super(real.template, inputs);
  }

  override resolve(data: Data | undefined, context: Context = 'value'): Value | undefined {
    const real = this.real.resolve(data, context);
    const isSame = (real === undefined || isKnown(real)) && !this.real.readsResource(data, context);
    return isSame ? real : super.resolve(data, context);
  }
}
