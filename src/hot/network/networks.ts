import {
  cidrOf,
  gatewayIpOf,
  ipAddress,
  ipVersionOf,
  isAutoAddressed,
  networkOfSubnet,
  routeOf,
  spanOf,
  subnetsOn,
} from './addressing';
import { allKnown, derive, known, knownValue, mapField, required, unknown, withDefault } from './fields';
import { defaultPools, readAddress } from './ip';
import type { Declared, Linker } from './linker';
import { keysOf, memoised } from './memoised';
import type { AddressRange, Field, Key, Network, Subnet } from './model';

const usedAsExternal = memoised<undefined, ReadonlySet<Key | null | undefined>>(new Set(), (linker) => {
  const users = [...linker.all('gateway'), ...linker.all('floating-ip')];
  return new Set(
    users.map(({ declaration }) => knownValue(linker.reference('network', declaration.network))),
  );
});

export function portSecurityOn(linker: Linker, { declaration }: Declared<'network'>): Field<boolean> {
  return withDefault(linker.flag(declaration.portSecurity), true);
}

export function buildNetwork(linker: Linker, network: Declared<'network'>): Network {
  const isShownExternal = network.unseen && usedAsExternal(linker, undefined).has(network.key);
  return {
    isExternal: isShownExternal
      ? known(true)
      : withDefault(linker.flag(network.declaration.isExternal), false),
    portSecurity: portSecurityOn(linker, network),
    subnets: keysOf(subnetsOn(linker, network)),
    ...linker.named('network', network),
  };
}

export function buildSubnet(linker: Linker, subnet: Declared<'subnet'>): Subnet {
  const { declaration } = subnet;
  return {
    network: networkOfSubnet(linker, subnet),
    cidr: cidrOf(linker, subnet),
    ipVersion: ipVersionOf(linker, subnet),
    gatewayIp: gatewayIpOf(linker, subnet),
    allocationPools: allocationPoolsOf(linker, subnet),
    hasDhcp: withDefault(linker.flag(declaration.hasDhcp), true),
    isAutoAddressed: isAutoAddressed(linker, subnet),
    dnsServers: linker.texts(declaration.dnsServers),
    hostRoutes: linker.list(declaration.hostRoutes, (route) => routeOf(linker, route)),
    hasUnseenRouters: linker.cloudThings.get(subnet.key)?.isPartlyHidden ?? subnet.outsideName !== undefined,
    ...linker.named('subnet', subnet),
  };
}

function allocationPoolsOf(linker: Linker, subnet: Declared<'subnet'>): Field<readonly AddressRange[]> {
  const { allocationPools } = subnet.declaration;
  if (!allocationPools?.items.length && !allocationPools?.rest)
    return derive(spanOf(linker, subnet), (span) =>
      mapField(gatewayIpOf(linker, subnet), (gateway) => defaultPools(span, gateway)),
    );
  const { items, more } = linker.list(allocationPools, (pool) =>
    derive(required(ipAddress(linker, pool.start)), (start) =>
      mapField(required(ipAddress(linker, pool.end)), (end) => ({ start, end })),
    ),
  );
  const startOf = ({ start }: AddressRange): bigint => readAddress(start)?.first ?? 0n;
  const inOrder = (pools: AddressRange[]): AddressRange[] =>
    pools.sort((a, b) => Number(startOf(a) - startOf(b)));
  return more ? unknown(more) : mapField(allKnown(items), inOrder);
}
