import { groupBy } from '../../model';
import type { Finding, Rule } from '../rule';
import type { Instance } from '../subject';
import { overlaps, readCidr } from './survey/addresses';
import { subnetsByNetwork, subnetWithId } from './survey/networks';
import { identityOf, isCertain, valuesOf, withRole } from './survey/resources';

export const subnetOverlap: Rule = {
  id: 'subnet-overlap',
  summary: 'Two subnets of one network or one router overlap.',
  *check(subject) {
    for (const subnets of subnetsByNetwork(subject).values()) yield* among(subnets, 'network');

    const interfaces = withRole(subject, 'router-interface').filter(isCertain);
    for (const links of groupBy(interfaces, (link) => identityOf(valuesOf(link).router)).values()) {
      const subnets = links.flatMap((link) => subnetWithId(subject, valuesOf(link).subnet) ?? []);
      yield* among([...new Set(subnets)], 'router');
    }
  },
};

function* among(subnets: readonly Instance[], shared: 'network' | 'router'): Iterable<Finding> {
  const ranges = subnets.filter(isCertain).flatMap((subnet) => {
    const cidr = readCidr(valuesOf(subnet).cidr);
    return cidr ? { ...cidr, subnet, network: identityOf(valuesOf(subnet).network) } : [];
  });
  for (const [range, other] of overlaps(ranges)) {
    if (shared === 'router' && range.network !== undefined && range.network === other.network) continue;
    yield {
      severity: 'warning',
      message: `${range.text} overlaps ${other.text} of ${other.subnet.resource} on the same ${shared}, which Neutron refuses. Choose another range.`,
      path: range.subnet.pathOf(['cidr']),
    };
  }
}
