/** The order of the steps of an update, as Heat's convergence engine sets it. */
import { lacksWait } from '../rules/queries/order';
import type { ComparedResource, Container } from './compared-resource';
import { dataLossOf } from './data-loss';

/** When an old resource lets something go, seen from the resource that takes it. */
export type Timing = 'in-time' | 'race' | 'too-late' | 'never';

/** With `isFreedFirst`, the holder lets go before its replacement is created. */
export function timingOf(holder: ComparedResource, taker: ComparedResource, isFreedFirst: boolean): Timing {
  // All that happens inside a nested stack or a group is one step of the stack around it.
  const [holders, takers] = [lineageOf(holder), lineageOf(taker)];
  const shared = takers.findLastIndex(
    ({ container }, depth) =>
      container.previous !== undefined && container.previous === holders[depth]?.container,
  );
  const [giving = holder, taking = taker] = [holders[shared], takers[shared]];
  const { container } = taking;
  const successor = container.resource(giving.name);

  if (successor && (successor.verdict.identity === 'kept' || (isFreedFirst && giving === holder))) {
    if (follows(container, taking.name, giving.name)) return 'in-time';
    return follows(container, giving.name, taking.name) ? 'too-late' : 'race';
  }
  if (dataLossOf(giving).isRetained) return 'never';
  // Heat deletes a resource once it has dealt with its successor, and with all that used to wait for it.
  const delays = (name: string): boolean =>
    follows(giving.container, name, giving.name) && follows(container, name, taking.name);
  return delays(giving.name) || container.names.some(delays) ? 'too-late' : 'race';
}

/** Returns the resources that hold a resource, from the root down, and then itself. */
function lineageOf(resource: ComparedResource): ComparedResource[] {
  const { owner } = resource.container;
  return [...(owner ? lineageOf(owner) : []), resource];
}

/** Whether a resource is another, or waits for it. The members of a group wait for nothing. */
function follows(container: Container, waiter: string, awaited: string): boolean {
  if (!container.resource(waiter)) return false;
  return (
    waiter === awaited ||
    (container.kind === 'stack' && !lacksWait({ stack: container.stack, waiter, awaited }))
  );
}
