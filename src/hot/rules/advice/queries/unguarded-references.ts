import { type Guard, referencesIn } from '../../../model';
import type { Stack } from '../../../stack';
import { at } from '../../../syntax';
import type { Finding } from '../../rule';
import { outcomesOf } from './outcomes';

/** Each case means evaluating its conditions for every value that their parameters can have. */
const MAX_CASES = 16;

/**
 * Finds the references that stay in use when the resource that they name is turned off. The first one to each
 * resource stands for all. The rule disabled-reference has those that fail as things stand.
 */
export function* unguardedReferences(stack: Stack): Iterable<Finding> {
  const { template, evaluator } = stack;
  const isPossible = new Map<string, boolean>();
  const reported = new Set<string>();
  for (const { to, via, name = '', guards, path, namePath } of referencesIn(template)) {
    const condition =
      to === 'resources' && via !== 'depends_on' && at(template.resources.get(name)?.body, 'condition');
    if (typeof condition !== 'string' || reported.has(name)) continue;
    const own = at(template.data, ...path.slice(0, 2), 'condition') ?? true;
    const inUse: Guard[] = [{ condition: own, outcome: true }, ...guards];
    if (inUse.some((guard) => guard.condition === condition && guard.outcome)) continue;
    if (!evaluator.isEnabled(name) && evaluator.isTaken(inUse)) continue;
    const tests = inUse.map((guard) => (guard.outcome ? guard.condition : { not: guard.condition }));
    const failing = { and: [{ not: condition }, ...tests] };
    const key = JSON.stringify(failing);
    if (!isPossible.has(key) && isPossible.size < MAX_CASES)
      isPossible.set(key, outcomesOf(stack, failing)?.has(true) === true);
    if (!isPossible.get(key)) continue;
    reported.add(name);
    yield {
      severity: 'warning',
      message: `When ${condition} is false: ${name} is not created, but this may still refer to it. Put the reference under ${condition} too.`,
      path: namePath,
    };
  }
}
