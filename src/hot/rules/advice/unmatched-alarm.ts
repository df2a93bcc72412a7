import { deepEqual } from 'fast-equals';
import { partsOf, type TextPart, Unknown, type Value, valueAt } from '../../evaluate';
import { kindOf, networkPartOf } from '../../kinds';
import { isSelectingAlarm, selectorsOf } from '../../kinds/aodh/selectors';
import { OPAQUE } from '../../kinds/common/network-part';
import { MAX_STACK_DEPTH, type ResourceInstance, typicalMembers } from '../../stack';
import { activeInstances, oncePerContext } from '../queries/resources';
import type { Rule } from '../rule';

export const unmatchedAlarm: Rule = {
  id: 'unmatched-alarm',
  summary: 'An alarm selects servers by a metadata value that none of them has.',
  *check(context) {
    for (const alarm of activeInstances(context)) {
      if (!isSelectingAlarm(alarm.builtinType ?? alarm.type)) continue;
      for (const { steps, key, value } of selectorsOf(alarm.resolved.values)) {
        const found = serverMetadataIn(context).map((metadata) => valueAt(metadata, key));
        if (found.length === 0 || found.some((each) => mayEqual(each, value))) continue;
        const [lack, advice] = found.every((each) => each === undefined)
          ? [`${key} in its metadata`, 'Add it to the servers, with the value that this query asks for.']
          : [
              `the ${key} that this query asks for`,
              'Give both the same value. A nested template has an OS::stack_id of its own.',
            ];
        const message = `No server of this stack has ${lack}, so ${alarm.resource} never fires for them. ${advice}`;
        yield { severity: 'warning', message, path: alarm.pathOf(steps), onKey: true };
      }
    }
  },
};

const serverMetadataIn = oncePerContext(({ top }) => top.resources().flatMap(serverMetadataOf));

/** Returns the metadata of each server in a resource. Whatever may hide servers gives an unknown one. */
function serverMetadataOf(resource: ResourceInstance): (Value | undefined)[] {
  const { builtinType, members, nested } = resource;
  if (resource.isCreated === false || isSelectingAlarm(builtinType ?? resource.type ?? '')) return [];
  if (resource.depth >= MAX_STACK_DEPTH || resource.isExternal) return [new Unknown()];
  if (nested?.stack) return resource.resources().flatMap(serverMetadataOf);
  // A scaling group that starts empty gains members later.
  const inside =
    members && (members.count === 0 ? [members.typical() ?? []].flat() : typicalMembers(resource));
  if (inside) return inside.length > 0 ? inside.flatMap(serverMetadataOf) : [new Unknown()];
  if (nested || builtinType === undefined || networkPartOf(builtinType) === OPAQUE) return [new Unknown()];
  if (kindOf(builtinType).role !== 'server') return [];
  return [resource.fields?.metadata ? resource.values.metadata : new Unknown()];
}

/** A stack's ID or name, and a resource's ID, equal nothing but themselves. Any other unknown value may. */
function mayEqual(value: Value | undefined, wanted: readonly TextPart[]): boolean {
  if (value === undefined) return false;
  const parts = partsOf(value instanceof Unknown ? value : String(value));
  const isDistinct = (part: TextPart): boolean =>
    typeof part === 'string' ||
    part?.kind === 'id' ||
    (part?.kind === 'call' && ['OS::stack_id', 'OS::stack_name'].includes(part.name));
  return deepEqual(parts, wanted) || ![...parts, ...wanted].every(isDistinct);
}
