import { entryOf, isValueList } from '../../../evaluate';
import type { CheckedResource, RuleContext } from '../../context';
import { resourceWithId, roleOf, valuesOf } from '../../queries/resources';

/** The software config that a deployment applies, if the template has it and its properties can be read. */
export function configOf(context: RuleContext, deployment: CheckedResource): CheckedResource | undefined {
  const config = resourceWithId(context, valuesOf(deployment).config);
  return roleOf(config) === 'config' && config?.properties ? config : undefined;
}

/** The names of a config's inputs or outputs; undefined unless all are known. */
export function declaredNames(config: CheckedResource, list: 'inputs' | 'outputs'): string[] | undefined {
  const items = valuesOf(config)[list] ?? [];
  if (!isValueList(items)) return undefined;
  const names = items.map((item) => entryOf(item, 'name'));
  return names.every((name) => typeof name === 'string') ? names : undefined;
}
