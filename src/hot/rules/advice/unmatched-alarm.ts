import { deepEqual } from 'fast-equals';
import { partsOf, type TextPart, Unknown, type Value, valueAt } from '../../evaluate';
import { kindOf, networkPartOf } from '../../kinds';
import { isQueryingAlarm, queriesOf, SERVER_GROUP_KEY, SERVER_GROUP_TEST } from '../../kinds/aodh/selectors';
import { OPAQUE } from '../../kinds/common/network-part';
import { MAX_STACK_DEPTH, type ResourceInstance, typicalMembers } from '../../stack';
import { activeInstances, oncePerContext } from '../queries/resources';
import type { Rule } from '../rule';
import { STAND_IN } from './queries/text';

export const unmatchedAlarm: Rule = {
  id: 'unmatched-alarm',
  summary: 'An alarm selects servers by a metadata value that none of them has.',
  *check(context) {
    for (const alarm of activeInstances(context)) {
      if (!isQueryingAlarm(alarm.builtinType ?? alarm.type)) continue;
      for (const { steps, query } of queriesOf(alarm.resolved.values)) {
        const wanted = selectedGroup(query);
        const groups = wanted ? serverGroupsIn(context) : [];
        if (!wanted || groups.length === 0 || groups.some((group) => mayEqual(group, wanted))) continue;
        const [lack, advice] = groups.every((group) => group === undefined)
          ? [
              `${SERVER_GROUP_KEY} in its metadata`,
              'Add it to the servers, with the value that this query asks for.',
            ]
          : [
              `the ${SERVER_GROUP_KEY} that this query asks for`,
              'Give both the same value. A nested template has an OS::stack_id of its own.',
            ];
        const message = `No server of this stack has ${lack}, so ${alarm.resource} never fires for them. ${advice}`;
        yield { severity: 'warning', message, path: alarm.pathOf(steps), onKey: true };
      }
    }
  },
};

/** Returns the value that a query wants `server_group` to have, unless the query has alternatives. */
function selectedGroup(query: Value): TextPart[] | undefined {
  if (typeof query !== 'string' && !(query instanceof Unknown)) return undefined;
  const parts = partsOf(query);
  const text = parts.map((part) => (typeof part === 'string' ? part : STAND_IN)).join('');
  const test = /"(?:or|not)"/.test(text) ? null : SERVER_GROUP_TEST.exec(text);
  if (!test) return undefined;
  const skipped = text.slice(0, test.index).split(STAND_IN).length - 1;
  const terms = parts.filter((part) => typeof part !== 'string').slice(skipped);
  return (test[1] ?? test[2] ?? '')
    .split(STAND_IN)
    .flatMap((stretch, index) => [...(index > 0 ? [terms[index - 1]] : []), ...(stretch ? [stretch] : [])]);
}

const serverGroupsIn = oncePerContext(({ top }) => top.resources().flatMap(serverGroupsOf));

/** Returns the value of the key for each server in a resource. Whatever may hide servers gives an unknown one. */
function serverGroupsOf(resource: ResourceInstance): (Value | undefined)[] {
  const { builtinType, members, nested } = resource;
  if (resource.isCreated === false || isQueryingAlarm(builtinType ?? resource.type)) return [];
  if (resource.depth >= MAX_STACK_DEPTH || resource.isExternal) return [new Unknown()];
  if (nested?.stack) return resource.resources().flatMap(serverGroupsOf);
  // A scaling group that starts empty gains members later.
  const inside =
    members && (members.count === 0 ? [members.typical() ?? []].flat() : typicalMembers(resource));
  if (inside) return inside.length > 0 ? inside.flatMap(serverGroupsOf) : [new Unknown()];
  if (nested || builtinType === undefined || networkPartOf(builtinType) === OPAQUE) return [new Unknown()];
  if (kindOf(builtinType).role !== 'server') return [];
  return [resource.fields?.metadata ? valueAt(resource.values.metadata, SERVER_GROUP_KEY) : new Unknown()];
}

/** A stack's ID or name, and a resource's ID, equal nothing but themselves. Any other unknown value may. */
function mayEqual(group: Value | undefined, wanted: readonly TextPart[]): boolean {
  if (group === undefined) return false;
  const parts = partsOf(group instanceof Unknown ? group : String(group));
  const isDistinct = (part: TextPart): boolean =>
    typeof part === 'string' ||
    part?.kind === 'id' ||
    (part?.kind === 'call' && part.name === 'OS::stack_id');
  return deepEqual(parts, wanted) || ![...parts, ...wanted].every(isDistinct);
}
