import { isNewerProperty } from '../../catalog';
import type { Evaluator, PropertyFault } from '../../evaluate';
import { mentionsResource } from '../../stack';
import { at } from '../../syntax';
import type { CheckedResource } from './checked-resource';

/** A fault in a property, and whether Heat refuses the template for it. */
export type JudgedFault = PropertyFault & { readonly isRefused: boolean };

/** The faults that Heat refuses in the values that it sees, and then those that the real values will have. */
export function judgeFaults(instance: CheckedResource, evaluator: Evaluator): JudgedFault[] {
  const keyOf = ({ kind, path }: PropertyFault): string => JSON.stringify([kind, path]);
  const refused = (instance.validated?.faults ?? []).filter((fault) => isRefused(instance, evaluator, fault));
  const reported = new Set(refused.map(keyOf));
  const others = (instance.properties?.faults ?? []).filter(
    (fault) => !reported.has(keyOf(fault)) && matters(instance, evaluator, fault),
  );
  return [
    ...refused.map((fault) => ({ ...fault, isRefused: true })),
    ...others.map((fault) => ({ ...fault, isRefused: false })),
  ].filter((fault) => !isNewer(instance, fault));
}

function isRefused(instance: CheckedResource, evaluator: Evaluator, { kind, path }: PropertyFault): boolean {
  const property = String(path[0]);
  if (kind === 'missing' || kind === 'type' || kind === 'renamed') return instance.isResolved(property);
  if (kind !== 'constraint' && path.length === 1) return instance.checkLevel !== 'none';
  // Heat skips the other checks of a property that mentions a resource, since that resource does not exist yet.
  const written = at(evaluator.template.data, ...instance.pathOf([property]));
  return instance.checkLevel === 'full' && !mentionsResource(evaluator, written);
}

/** While a resource's condition is false, its parameters often hold dummy values that are not meant to be valid. */
function matters(instance: CheckedResource, evaluator: Evaluator, { kind, path }: PropertyFault): boolean {
  if (instance.checkLevel !== 'none' || kind === 'unknown') return true;
  const { data } = evaluator.template;
  if (kind === 'missing') return at(data, 'resources', instance.resource, 'external_id') === undefined;
  const written = at(data, ...instance.pathOf(path));
  return instance.isWritten(path) && evaluator.resolve(written) === written;
}

/** Whether only the catalog's release sees a fault, which later ones accept. */
export function isNewer({ builtinType }: CheckedResource, fault: PropertyFault): boolean {
  if (builtinType === undefined) return false;
  if (fault.kind === 'constraint') return isNewerProperty(builtinType, fault.path, fault.value);
  return fault.kind === 'unknown' && isNewerProperty(builtinType, fault.path);
}
