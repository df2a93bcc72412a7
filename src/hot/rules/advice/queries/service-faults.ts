/** What the services and cloud-init would refuse in other properties than a resource has now. */
import type { ValueMap } from '../../../evaluate';
import { kindOf } from '../../../kinds';
import type { PropertyError } from '../../../kinds/common/checks';
import { checkRequest } from '../../../kinds/request-checks';
import type { ResourceInstance } from '../../../stack';
import { quote } from '../../queries/built';
import { emptyIdMessage, isEmptyId, misfitOf, wrongIdMessage } from '../../queries/id-faults';
import { idUsesIn } from '../../queries/id-uses';
import { settingFaults } from './cloud-config-faults';

/** Leaves out what other rules report, because the resource has the same fault as things stand. */
export function newServiceFaults(instance: ResourceInstance, values: ValueMap): PropertyError[] {
  const faults = faultsIn(instance, values);
  const reported =
    faults.length > 0 && instance.isCreated !== false ? faultsIn(instance, instance.values) : [];
  return faults.filter(({ message }) => !reported.some((other) => other.message === message));
}

function faultsIn(instance: ResourceInstance, values: ValueMap): PropertyError[] {
  const { builtinType: type, isCreated } = instance;
  if (type === undefined) return [];
  // A template for an older cloud would otherwise get a line for each server that is turned off.
  const sorts = isCreated === false ? (['refused'] as const) : (['refused', 'outdated'] as const);
  const settings = kindOf(type).role === 'cloud-config' ? values.cloud_config : undefined;
  return [
    ...sorts.flatMap((sort) =>
      checkRequest(sort, type, values, (text, steps) => quote(instance, text, steps)),
    ),
    ...idUsesIn(instance, values).flatMap((use) => {
      if (isEmptyId(instance, values, use)) return { path: use.steps, message: emptyIdMessage(use) };
      const misfit = misfitOf(instance.stack.top, instance, use);
      return misfit ? { path: use.steps, message: wrongIdMessage(use, misfit) } : [];
    }),
    ...settingFaults(settings).map(({ steps, message }) => ({ path: ['cloud_config', ...steps], message })),
  ];
}
