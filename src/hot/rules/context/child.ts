import { EMPTY, Unknown, type ValueMap } from '../../evaluate';
import { openNestedStack, type Stack, valuesPassedBy } from '../../stack';
import type { CheckedResource } from './checked-resource';

/** Returns the stack that a resource makes of its nested template, with the values that Heat validates it with. */
export function childStack(instance: CheckedResource): Stack | undefined {
  const { resolved, checkLevel, properties, validated } = instance;
  // A resource that is not created is often passed dummy values, so nothing is concluded from them.
  if (checkLevel === 'none') {
    const unknown = valuesPassedBy(resolved, new Unknown());
    return openNestedStack(resolved, { given: unknown, validated: unknown })?.stack;
  }
  const given = valuesPassedBy(resolved, properties?.values ?? resolved.written ?? {});
  const checked = {
    ...(validated === properties ? given : valuesPassedBy(resolved, validated?.values ?? new Unknown())),
    ...(checkLevel === 'light' && instance.child && standIns(instance)),
  };
  return openNestedStack(resolved, { given, validated: checked })?.stack;
}

/** Where Heat does not check what is passed, it passes an empty value for one of the wrong type. */
function standIns({ validated }: CheckedResource): ValueMap {
  return Object.fromEntries(
    (validated?.faults ?? []).flatMap((fault) =>
      fault.kind === 'type' ? [[fault.path[0], EMPTY[fault.schema.type]]] : [],
    ),
  );
}
