/** Queries about what a floating IP needs before Neutron binds it to a port. */
import { groupBy, oncePer } from '../../model';
import {
  type FloatingIp,
  type Key,
  knownValue,
  type NetworkModel,
  type Port,
  type Router,
  type RouterInterface,
  type Source,
  sourceOf,
  thingNamedBy,
} from '../../network';
import type { RuleContext } from '../context';

export interface Binding {
  readonly floatingIp: FloatingIp;
  readonly port: Port;
  /** The association, or the property that makes one. */
  readonly source: Source;
}

export const bindingsIn = oncePer((model: NetworkModel): Binding[] =>
  [...model.floatingIps.values()].flatMap((floatingIp) => {
    const link = knownValue(floatingIp.port);
    const port = link && model.ports.get(link.key);
    return link && port ? { floatingIp, port, source: link.source } : [];
  }),
);

export interface RoutedBy {
  readonly router: Router;
  readonly link: RouterInterface;
}

/** The router interfaces by the key of their subnet. Those whose subnet is not known are under the empty key. */
export const interfacesBySubnet = oncePer(
  (model: NetworkModel): ReadonlyMap<Key, readonly RoutedBy[]> =>
    groupBy(
      [...model.routers.values()].flatMap((router) =>
        router.interfaces.items.map((link) => ({ router, link })),
      ),
      ({ link }) => knownValue(link.subnet) ?? '',
    ),
);

/** The IPv4 subnets that a port has an address on, or may be given one on. */
export function ipv4SubnetsOf(model: NetworkModel, { fixedIps, network }: Port): Key[] {
  const onNetwork = thingNamedBy(network, model.networks)?.subnets.items ?? [];
  const keys = fixedIps.items.flatMap(({ subnet }) => knownValue(subnet) ?? onNetwork);
  return [...new Set(keys)].filter((key) => knownValue(model.subnets.get(key)?.ipVersion) !== 6);
}

/** An association that is a resource of its own is marked at the property that names its target. */
export function bindingProperty({ top }: RuleContext, { source }: Binding): Source {
  const binder = source.path.length > 2 ? undefined : top.find(source.resource);
  const key = ['port_id', 'server_id'].find((name) => binder?.values[name] !== undefined);
  return binder && key ? sourceOf(binder, [key]) : source;
}
