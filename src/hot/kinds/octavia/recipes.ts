import { type Draft, EditRefused } from '../../model';
import { at } from '../../syntax';
import { subnetParameter } from '../common/placeholders';
import {
  AlreadyConnected,
  endOf,
  hasType,
  isUnset,
  nameStem,
  type Recipe,
  resourceAt,
  setTarget,
  type WireEnd,
} from '../common/recipe';
import { ref, referrersOf, refersTo, sameThing, subnetsOn } from '../common/topology';
import { addSubnet } from '../neutron/cards/network';
import { bind } from '../neutron/recipes/floating-ips';
import { balancerOf, chosenValue, hasDefaultPool, knownWord, listenersOf, monitorOf } from './queries';

export const BALANCER_RECIPES: readonly Recipe[] = [
  {
    between: [['floating-ip'], ['load-balancer']],
    write: (draft, address, balancer) =>
      bind(draft, address, { ...balancer, value: { get_attr: [balancer.name, 'vip_port_id'] } }),
  },
  {
    between: [['load-balancer'], ['subnet']],
    write: (draft, balancer, subnet) => setTarget(draft, resourceAt(balancer), 'vip_subnet', subnet),
  },
  { between: [['load-balancer'], ['network']], write: putOnNetwork },
  {
    between: [['listener'], ['load-balancer']],
    write: (draft, listener, balancer) => setTarget(draft, resourceAt(listener), 'loadbalancer', balancer),
  },
  {
    between: [['pool'], ['listener']],
    write(draft, poolEnd, listenerEnd) {
      const { template } = draft;
      const [pool, listener] = [resourceAt(poolEnd), resourceAt(listenerEnd)];
      if (listenersOf(template, pool).some(({ name }) => name === listener.name))
        throw new AlreadyConnected(pool, listener);
      const [balancer, other] = [balancerOf(template, pool), chosenValue(template, listener, 'loadbalancer')];
      if (balancer !== undefined && other !== undefined && !sameThing(template, balancer, other))
        throw new EditRefused(`${pool.name} and ${listener.name} belong to different load balancers.`);
      const [rival] = referrersOf(template, 'pool', 'listener', ref(listener));
      if (rival) throw new EditRefused(`${listener.name} already has a default pool, ${rival.name}.`);

      if (balancer !== undefined && other === undefined)
        draft.setProperty(listener, 'loadbalancer', balancer);
      // A pool can name only one listener, so any further listener names the pool.
      return isUnset(draft, pool, 'listener') && !hasDefaultPool(template, listener)
        ? setTarget(draft, pool, 'listener', listenerEnd)
        : setTarget(draft, listener, 'default_pool', poolEnd);
    },
  },
  {
    between: [['pool'], ['load-balancer']],
    write(draft, end, balancer) {
      const { template } = draft;
      const pool = resourceAt(end);
      if (sameThing(template, balancerOf(template, pool), balancer.value))
        throw new AlreadyConnected(pool, balancer);
      const [listener] = listenersOf(template, pool);
      if (listener)
        throw new EditRefused(
          `${pool.name} belongs to the load balancer of ${listener.name}. Wire that listener instead.`,
        );
      const label = setTarget(draft, pool, 'loadbalancer', balancer);
      // The placeholder was only there because a pool needs a listener or a balancer.
      if (draft.property(pool, 'listener') !== undefined && isUnset(draft, pool, 'listener'))
        draft.remove(draft.propertyPath(pool, 'listener'));
      return label;
    },
  },
  {
    between: [['health-monitor'], ['pool']],
    write(draft, monitor, pool) {
      const rival = monitorOf(draft.template, resourceAt(pool));
      if (rival && rival.name !== monitor.name)
        throw new EditRefused(`${pool.name} already has a health monitor, ${rival.name}.`);
      return setTarget(draft, resourceAt(monitor), 'pool', pool);
    },
  },
  {
    between: [['other'], ['pool']],
    write(draft, end, pool) {
      if (!hasType(end, 'OS::Octavia::L7Policy')) return undefined;
      const policy = resourceAt(end);
      if (draft.property(policy, 'redirect_url') !== undefined)
        throw new EditRefused(`${policy.name} redirects to a URL. Remove its redirect_url first.`);
      const label = setTarget(draft, policy, 'redirect_pool', pool);
      // Heat refuses a redirect_pool beside any other action.
      if (knownWord(draft.template, policy, 'action') === 'REDIRECT_TO_POOL') return label;
      draft.setProperty(policy, 'action', 'REDIRECT_TO_POOL');
      return `${label}, and its action to REDIRECT_TO_POOL`;
    },
  },
];

/** Heat's balancer takes only a subnet, so a network stands for its first one. */
function putOnNetwork(draft: Draft, end: WireEnd, network: WireEnd): string {
  const { template } = draft;
  const balancer = resourceAt(end);
  const subnets = subnetsOn(template, network.value);
  if (subnets.some((subnet) => refersTo(template, balancer, 'subnet', ref(subnet))))
    throw new AlreadyConnected(end, network);
  const put = (subnet: WireEnd): string => setTarget(draft, balancer, 'vip_subnet', subnet);

  if (subnets[0]) return put(endOf(subnets[0]));
  if (network.resource && at(network.resource.body, 'external_id') === undefined) {
    const subnet = draft.resource(addSubnet(draft, network.name));
    return `Adds ${subnet.name}. ${put(endOf(subnet))}`;
  }
  const name = subnetParameter(draft, nameStem(network));
  return put({ role: 'subnet', name: `$${name}`, value: { get_param: name } });
}
