import { groupBy } from '../../model';
import { type Key, knownValue, type NetworkModel, sourceOf } from '../../network';
import type { RuleContext } from '../context';
import { overlaps, rangeOf } from '../queries/addresses';
import { existTogether, rivalLabel } from '../queries/built';
import { type LaunchFault, launchRule } from '../queries/launch-rule';

export const subnetOverlap = launchRule(
  { id: 'subnet-overlap', summary: 'Two subnets of one network or one router overlap.' },
  function* (context, model) {
    for (const { subnets } of model.networks.values()) yield* among(context, model, subnets.items, 'network');
    for (const router of model.routers.values()) {
      const sure = router.interfaces.items.filter((each) => !each.mayNotExist || existTogether(each, router));
      const keys = new Set(sure.flatMap(({ subnet }) => knownValue(subnet) ?? []));
      yield* among(context, model, [...keys], 'router');
    }
  },
);

function* among(
  context: RuleContext,
  model: NetworkModel,
  keys: readonly Key[],
  shared: 'network' | 'router',
): Iterable<LaunchFault> {
  if (keys.length < 2) return;
  const ranges = keys.flatMap((key) => {
    const subnet = model.subnets.get(key);
    const range = rangeOf(context, subnet);
    return subnet && range ? { ...range, subnet } : [];
  });
  // Subnets with different conditions that are not known may never exist together.
  for (const together of groupBy(ranges, ({ subnet }) => subnet.mayNotExist ?? 'sure').values()) {
    for (const [{ subnet, text }, other] of overlaps(together)) {
      const instance = context.top.find(subnet.source.resource);
      if (!instance || !existTogether(subnet, other.subnet)) continue;
      const rival = rivalLabel(subnet, other.subnet);
      yield {
        source: sourceOf(instance, ['cidr']),
        message: `${text} overlaps ${other.text} of ${rival} on the same ${shared}, which Neutron refuses. Choose another range.`,
      };
    }
  }
}
