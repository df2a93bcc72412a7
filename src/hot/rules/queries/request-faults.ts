import { checkRequest } from '../../kinds/request-checks';
import { sourceOf } from '../../network';
import type { ResourceInstance } from '../../stack';
import { quote } from './built';
import type { LaunchFault } from './launch-rule';

/** What the checks of a resource's service find in its properties. */
export function requestFaults(
  sort: 'refused' | 'outdated' | 'admin',
  instance: ResourceInstance,
): LaunchFault[] {
  const { builtinType, properties } = instance;
  if (!builtinType || !properties) return [];
  return checkRequest(sort, builtinType, properties.values, (text, steps) =>
    quote(instance, text, steps),
  ).map(({ path, message }) => ({ source: sourceOf(instance, path), message }));
}
