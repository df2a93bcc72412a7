import { EMPTY, type Stack, type ValueMap } from '../../evaluate';
import type { Instance } from './instance';

/** The stack that a resource makes of its nested template, as Heat's checks come upon it. */
export function childStack(instance: Instance): Stack | undefined {
  const { branch, rigour, properties, rehearsed } = instance;
  // What is passed to a resource that is off is often a dummy, so nothing is concluded from it.
  if (rigour === 'none') return branch.nestedWith(branch.parametersFrom(undefined))?.stack;
  return branch.nestedWith(branch.parametersFrom(properties), {
    ...branch.parametersFrom(rehearsed),
    ...(rigour === 'light' && standIns(instance)),
  })?.stack;
}

/** Where Heat does not check what is passed, it passes an empty value for one of the wrong type. */
function standIns({ rehearsed }: Instance): ValueMap {
  return Object.fromEntries(
    (rehearsed?.faults ?? []).flatMap((fault) =>
      fault.kind === 'type' ? [[fault.path[0], EMPTY[fault.schema.type]]] : [],
    ),
  );
}
