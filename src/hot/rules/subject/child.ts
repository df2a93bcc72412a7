import { EMPTY, Unknown, type ValueMap } from '../../evaluate';
import { openNestedStack, type Stack, valuesPassedBy } from '../../stack';
import type { Instance } from './instance';

/** Returns the stack that a resource makes of its nested template, with the values that Heat validates it with. */
export function childStack(instance: Instance): Stack | undefined {
  const { branch, rigour, properties, rehearsed } = instance;
  // What is passed to a resource that is off is often a dummy, so nothing is concluded from it.
  if (rigour === 'none') {
    const unknown = valuesPassedBy(branch, new Unknown());
    return openNestedStack(branch, { given: unknown, validated: unknown })?.stack;
  }
  const given = valuesPassedBy(branch, properties?.values ?? branch.written ?? {});
  const validated = {
    ...(rehearsed === properties ? given : valuesPassedBy(branch, rehearsed?.values ?? new Unknown())),
    ...(rigour === 'light' && instance.child && standIns(instance)),
  };
  return openNestedStack(branch, { given, validated })?.stack;
}

/** Where Heat does not check what is passed, it passes an empty value for one of the wrong type. */
function standIns({ rehearsed }: Instance): ValueMap {
  return Object.fromEntries(
    (rehearsed?.faults ?? []).flatMap((fault) =>
      fault.kind === 'type' ? [[fault.path[0], EMPTY[fault.schema.type]]] : [],
    ),
  );
}
