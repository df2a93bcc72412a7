/** Finds where an update takes away the router's gateway or interface through which a floating IP is bound. */

import { type Key, knownValue, type NetworkModel, type Router, type Source, thingNamedBy } from '../network';
import { bindingsIn } from '../rules/queries/floating-ips';
import type { Clash } from './clashes';
import { dataLossOf } from './data-loss';
import type { UpdateSide } from './side';

export function routesInUse(
  before: UpdateSide,
  after: UpdateSide,
  [old, now]: readonly [NetworkModel, NetworkModel],
): Clash[] {
  const bound = boundSubnets(old, now);
  const interfaces = [...now.routers.values()].map((router) => router.interfaces);
  const routed = new Set(interfaces.flatMap(({ items }) => items.map(({ subnet }) => knownValue(subnet))));
  const mayBeRouted = routed.has(undefined) || interfaces.some(({ more }) => more);

  const clashAt = ({ resource: path }: Source, user: BoundSubnet, part: string): Clash[] => {
    const [going, successor] = [before.find(path), after.find(path)];
    if (!going || (!successor && dataLossOf(going).isRetained)) return [];
    const isKept = user.paths.every((each) => after.find(each)?.verdict.identity === 'kept');
    return [
      {
        resource: successor ?? going,
        isSure: user.isSure && isKept && going.condition === true,
        because: `a floating IP still needs this ${part}, so Neutron does not remove it`,
      },
    ];
  };

  return [...old.routers.values()].flatMap((router) => {
    const gateway = knownValue(router.gateway);
    const used = router.interfaces.items.flatMap(({ subnet, source }) => {
      const user = thingNamedBy(subnet, bound);
      return user ? { user, source, isGone: !mayBeRouted && !routed.has(knownValue(subnet)) } : [];
    });
    const [first] = used;
    if (!gateway || !first) return [];
    return [
      ...(hasNoGateway(now.routers.get(router.key)) ? clashAt(gateway.source, first.user, 'gateway') : []),
      ...used.flatMap(({ user, source, isGone }) => (isGone ? clashAt(source, user, 'interface') : [])),
    ];
  });
}

function hasNoGateway(router: Router | undefined): boolean {
  return knownValue(router?.gateway) === null;
}

interface BoundSubnet {
  /** The resources of the floating IP and its port. If either is replaced, the old binding may go in time. */
  readonly paths: readonly Source['resource'][];
  readonly isSure: boolean;
}

/** The subnets of the ports that have the same floating IP before and after the update. */
function boundSubnets(old: NetworkModel, now: NetworkModel): Map<Key, BoundSubnet> {
  const bound = new Map<Key, BoundSubnet>();
  for (const { floatingIp, port } of bindingsIn(old)) {
    const later = now.floatingIps.get(floatingIp.key);
    if (!later || knownValue(later.port)?.key !== port.key) continue;
    const paths = [floatingIp.source.resource, port.source.resource];
    const isSure = !floatingIp.mayNotExist && !later.mayNotExist && port.fixedIps.items.length === 1;
    for (const { subnet } of port.fixedIps.items)
      if (subnet.state === 'known' && !bound.get(subnet.value)?.isSure)
        bound.set(subnet.value, { paths, isSure });
  }
  return bound;
}
