import { sourceOf } from '../../network';
import type { ResourceInstance } from '../../stack';
import { at } from '../../syntax';
import { emptyIdMessage, isEmptyId } from '../queries/id-faults';
import { idUsesOf } from '../queries/id-uses';
import { type LaunchFault, launchRule } from '../queries/launch-rule';
import { perBuiltResource } from '../queries/per-resource';

export const emptyId = launchRule(
  { id: 'empty-id', summary: 'A property that must name something is empty.' },
  perBuiltResource(faultsOf),
);

function faultsOf(instance: ResourceInstance): LaunchFault[] {
  return idUsesOf(instance).flatMap((use) => {
    if (!isEmptyId(instance, instance.values, use)) return [];
    const source = sourceOf(instance, use.steps);
    const parameter = at(instance.stack.template.data, ...source.path, 'get_param');
    return typeof parameter === 'string'
      ? {
          source,
          message: emptyIdMessage(use, `The parameter ${parameter}`),
          cause: `${source.file} ${parameter}`,
        }
      : { source, message: emptyIdMessage(use) };
  });
}
