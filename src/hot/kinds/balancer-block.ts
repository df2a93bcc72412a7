/** Writes a load balancer with its listener and its pool, as yet without members. */
import { type Draft, type Resource, resourceNamedBy } from '../model';
import type { Data, DataMap } from '../syntax';
import { createResource, privateNetwork } from './common/create';
import { typeFor } from './common/registry';
import { interfacesOn, ref, subnetsOn } from './common/topology';
import { addSubnet } from './neutron/cards/network';
import { externalNetwork } from './neutron/cards/router';
import { routeSubnet } from './neutron/recipes/routing';

export interface BalancerOptions {
  /** HTTPS is passed on to the members as it comes, so the balancer needs no certificate. */
  readonly protocol: 'HTTP' | 'HTTPS' | 'TCP';
  readonly port: number;
  readonly hasFloatingIp: boolean;
  readonly hasMonitor: boolean;
}

export const USUAL_BALANCER: BalancerOptions = {
  protocol: 'HTTP',
  port: 80,
  hasFloatingIp: false,
  hasMonitor: true,
};

/** Returns the pool. Unless a subnet is given, the balancer is put on the template's private network. */
export function writeBalancer(draft: Draft, options: BalancerOptions, given?: Data): Resource {
  const { protocol, port, hasFloatingIp, hasMonitor } = options;
  const subnet = given ?? ref(subnetOf(draft, privateNetwork(draft)));
  const balancer = add(draft, 'load_balancer', typeFor('load-balancer'), { vip_subnet: subnet });
  const listener = add(draft, 'listener', typeFor('listener'), {
    loadbalancer: ref(balancer),
    protocol,
    protocol_port: port,
  });
  const pool = add(draft, 'pool', typeFor('pool'), {
    listener: ref(listener),
    protocol,
    lb_algorithm: 'ROUND_ROBIN',
  });
  // A new monitor starts out on the last pool that has none, which is this one.
  if (hasMonitor) createResource(draft, typeFor('health-monitor'));
  if (hasFloatingIp) addFloatingIp(draft, balancer, subnet);
  return pool;
}

function addFloatingIp(draft: Draft, balancer: Resource, subnet: Data): void {
  const external = externalNetwork(draft);
  const own = draft.template.resources.get(resourceNamedBy(draft.template, subnet) ?? '');
  if (own?.type === typeFor('subnet') && interfacesOn(draft.template, subnet).length === 0)
    routeSubnet(draft, own, external);
  const { name } = add(draft, `${balancer.name}_ip`, typeFor('floating-ip'), {
    floating_network: external,
    port_id: { get_attr: [balancer.name, 'vip_port_id'] },
  });
  for (const uplink of interfacesOn(draft.template, subnet)) draft.addDependency(name, uplink.name);
}

export function subnetOf(draft: Draft, network: Resource): Resource {
  return subnetsOn(draft.template, ref(network))[0] ?? draft.resource(addSubnet(draft, network.name));
}

export function add(draft: Draft, name: string, type: string, properties: DataMap): Resource {
  return draft.resource(draft.add('resources', name, { type, properties }));
}
