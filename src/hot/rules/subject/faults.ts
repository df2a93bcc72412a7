import { isNewerProperty } from '../../catalog';
import type { Evaluator, PropertyFault } from '../../evaluate';
import { mentionsResource } from '../../stack';
import { at } from '../../syntax';
import type { Instance } from './instance';

/** A fault in a property, and whether Heat's checks come upon it. */
export type JudgedFault = PropertyFault & { readonly isRefused: boolean };

/** The faults that Heat refuses in the values that it sees, and then those that the real values will have. */
export function judgeFaults(instance: Instance, evaluator: Evaluator): JudgedFault[] {
  const keyOf = ({ kind, path }: PropertyFault): string => JSON.stringify([kind, path]);
  const refused = (instance.rehearsed?.faults ?? []).filter((fault) => isRefused(instance, evaluator, fault));
  const reported = new Set(refused.map(keyOf));
  const others = (instance.properties?.faults ?? []).filter(
    (fault) => !reported.has(keyOf(fault)) && matters(instance, evaluator, fault),
  );
  return [
    ...refused.map((fault) => ({ ...fault, isRefused: true })),
    ...others.map((fault) => ({ ...fault, isRefused: false })),
  ].filter((fault) => !isNewer(instance, fault));
}

function isRefused(instance: Instance, evaluator: Evaluator, { kind, path }: PropertyFault): boolean {
  const property = String(path[0]);
  if (kind === 'missing' || kind === 'type' || kind === 'renamed') return instance.isResolved(property);
  if (kind !== 'constraint' && path.length === 1) return instance.rigour !== 'none';
  // The rest of a property waits for as long as any resource that it mentions does not exist.
  const written = at(evaluator.template.data, ...instance.pathOf([property]));
  return instance.rigour === 'full' && !mentionsResource(evaluator, written);
}

/** While a resource is off, its parameters often hold dummies that are not meant to fit. */
function matters(instance: Instance, evaluator: Evaluator, { kind, path }: PropertyFault): boolean {
  if (instance.rigour !== 'none' || kind === 'unknown') return true;
  const { data } = evaluator.template;
  if (kind === 'missing') return at(data, 'resources', instance.resource, 'external_id') === undefined;
  const written = at(data, ...instance.pathOf(path));
  return instance.isWritten(path) && evaluator.resolve(written) === written;
}

function isNewer({ builtinType }: Instance, fault: PropertyFault): boolean {
  if (builtinType === undefined) return false;
  if (fault.kind === 'constraint') return isNewerProperty(builtinType, fault.path, fault.value);
  return fault.kind === 'unknown' && isNewerProperty(builtinType, fault.path);
}
