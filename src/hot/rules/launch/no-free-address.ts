import { knownValue, type NetworkModel, type Port, type Subnet, thingNamedBy } from '../../network';
import { formatNumber } from '../../words';
import { labelOf } from '../queries/built';
import { type LaunchFault, launchRule } from '../queries/launch-rule';

export const noFreeAddress = launchRule(
  { id: 'no-free-address', summary: 'A network has no subnet for a server, or a subnet is too small.' },
  function* (_, model) {
    const needs = new Map<string, number>();
    for (const port of model.ports.values()) {
      yield* withoutSubnet(model, port);
      if (port.mayNotExist) continue;
      for (const { subnet, address } of port.fixedIps.items)
        if (subnet.state === 'known' && address.state === 'unknown' && address.doubt.cause === 'cloud')
          needs.set(subnet.value, (needs.get(subnet.value) ?? 0) + (knownValue(port.count) ?? 0));
    }
    for (const [key, needed] of needs) {
      const subnet = model.subnets.get(key);
      const size = subnet && poolSizeOf(subnet);
      if (!subnet || size === undefined || needed <= size || knownValue(subnet.count) !== 1) continue;
      yield {
        source: subnet.source,
        message: `${labelOf(subnet)} has ${formatNumber(size)} ${size === 1 ? 'address' : 'addresses'} to give out, and the stack needs ${formatNumber(needed)}. Widen its cidr or its allocation_pools.`,
      };
    }
  },
);

function* withoutSubnet(model: NetworkModel, port: Port): Iterable<LaunchFault> {
  const network = thingNamedBy(port.network, model.networks);
  if (!network || network.subnets.more || network.subnets.items.length > 0) return;
  const server = thingNamedBy(port.device, model.servers);
  if (server)
    yield {
      source: network.source,
      message: `${labelOf(network)} has no subnet, so ${labelOf(server)} gets no address on it, and Nova refuses that. Add a subnet.`,
    };
}

function poolSizeOf({ allocationPools }: Subnet): number | undefined {
  const sizes = knownValue(allocationPools)?.map(({ first, last }) => Number(last - first) + 1);
  // A reversed pool is a fault of its own.
  return sizes?.every((size) => size > 0) ? sizes.reduce((sum, size) => sum + size, 0) : undefined;
}
