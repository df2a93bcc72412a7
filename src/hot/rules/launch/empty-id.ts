import { entryOf, itemsOf } from '../../evaluate';
import { mayBeEmpty, nounForTypes } from '../../kinds/id-properties';
import { sourceOf } from '../../network';
import type { ResourceInstance } from '../../stack';
import { at } from '../../syntax';
import { type IdUse, idUsesOf, propertyNameOf } from '../queries/id-uses';
import { type LaunchFault, launchRule } from '../queries/launch-rule';
import { perBuiltResource } from '../queries/per-resource';
import { isSet } from '../queries/resources';

export const emptyId = launchRule(
  { id: 'empty-id', summary: 'A property that must name something is empty.' },
  perBuiltResource(faultsOf),
);

function faultsOf(instance: ResourceInstance): LaunchFault[] {
  return idUsesOf(instance).flatMap((use) => {
    const { wants, types } = use.property;
    if (wants !== 'id' || isSet(use.value) || isIgnored(instance, use)) return [];
    const source = sourceOf(instance, use.steps);
    const parameter = at(instance.stack.template.data, ...source.path, 'get_param');
    const subject = typeof parameter === 'string' ? `The parameter ${parameter}` : 'This';
    return {
      source,
      cause: typeof parameter === 'string' ? `${source.file} ${parameter}` : undefined,
      message: `${subject} is empty, and an empty ${propertyNameOf(use)} does not count as left out, so the launch fails. Name the ${nounForTypes(types)}, or leave the entry out, for example with an if that has no else.`,
    };
  });
}

function isIgnored({ builtinType = '', values }: ResourceInstance, use: IdUse): boolean {
  const entry = use.steps[0] === 'networks' ? itemsOf(values.networks)[Number(use.steps[1])] : undefined;
  const isPortBesideNetwork =
    propertyNameOf(use) === 'port' && ['network', 'subnet'].some((key) => isSet(entryOf(entry, key)));
  return isPortBesideNetwork || mayBeEmpty(builtinType, propertyNameOf(use));
}
