import type { Data } from '../syntax';
import { Evaluator, type Inputs } from './evaluator';
import type { Context } from './forms';
import { isKnown, type Value } from './value';

/**
 * Values as Heat's checks see them, before anything exists: every attribute is null, and an ID is
 * null or the resource's name. Heat refuses a template whose functions or properties fail on these.
 */
export class Rehearsal extends Evaluator {
  constructor(
    private readonly real: Evaluator,
    inputs: Inputs,
    private readonly standInId: (resource: string) => Value,
  ) {
    super(real.template, inputs);
  }

  override resolve(data: Data | undefined, context: Context = 'value'): Value | undefined {
    const real = this.real.resolve(data, context);
    return real === undefined || isKnown(real) ? real : super.resolve(data, context);
  }

  protected override idOf(resource: string): Value {
    return this.standInId(resource);
  }

  protected override attribute(): Value {
    return null;
  }
}
