import { groupBy, oncePer } from '../../model';
import type { CheckedResource } from '../context';
import { overlaps } from '../queries/addresses';
import { rangeOf, subnetsByNetwork, subnetWithId } from '../queries/networks';
import { identityOf, isCertain, valuesOf, withRole } from '../queries/resources';
import type { Finding, Rule } from '../rule';

export const subnetOverlap: Rule = {
  id: 'subnet-overlap',
  summary: 'Two subnets of one network or one router overlap.',
  *check(context) {
    for (const subnets of subnetsByNetwork(context).values()) yield* among(subnets, 'network');

    const interfaces = withRole(context, 'router-interface').filter(isCertain);
    for (const links of groupBy(interfaces, (link) => identityOf(valuesOf(link).router)).values()) {
      const subnets = links.flatMap((link) => subnetWithId(context, valuesOf(link).subnet) ?? []);
      yield* among([...new Set(subnets)], 'router');
    }
  },
};

const placedRange = oncePer((subnet: CheckedResource) => {
  const range = rangeOf(subnet);
  return range ? [{ ...range, subnet, network: identityOf(valuesOf(subnet).network) }] : [];
});

function* among(subnets: readonly CheckedResource[], shared: 'network' | 'router'): Iterable<Finding> {
  if (subnets.length < 2) return;
  for (const [range, other] of overlaps(subnets.filter(isCertain).flatMap(placedRange))) {
    if (shared === 'router' && range.network !== undefined && range.network === other.network) continue;
    yield {
      severity: 'warning',
      message: `${range.text} overlaps ${other.text} of ${other.subnet.resource} on the same ${shared}, which Neutron refuses. Choose another range.`,
      path: range.subnet.pathOf(['cidr']),
    };
  }
}
