import type { Input } from '../kinds';
import {
  cidrOf,
  gatewayIpOf,
  ipVersionOf,
  isAutoAddressed,
  networkOfSubnet,
  routeOf,
  spanOf,
  subnetsOn,
} from './addressing';
import { allKnown, derive, known, knownValue, mapField, required, unknown, withDefault } from './fields';
import { defaultPools, readAddress, type Span } from './ip';
import type { Declared, Linker } from './linker';
import { keysOf, memoised } from './memoised';
import type { Field, Key, Network, Subnet } from './model';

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
  const gatewayIp = gatewayIpOf(linker, subnet);
  return {
    network: networkOfSubnet(linker, subnet),
    cidr: cidrOf(linker, subnet),
    span: spanOf(linker, subnet),
    ipVersion: ipVersionOf(linker, subnet),
    gatewayIp,
    allocationPools: allocationPoolsOf(linker, subnet, gatewayIp),
    hasDhcp: withDefault(linker.flag(declaration.hasDhcp), true),
    isAutoAddressed: isAutoAddressed(linker, subnet),
    dnsServers: linker.texts(declaration.dnsServers),
    hostRoutes: linker.list(declaration.hostRoutes, (route) => routeOf(linker, route)),
    hasUnseenRouters: linker.cloudThings.get(subnet.key)?.isPartlyHidden ?? subnet.outsideName !== undefined,
    ...linker.named('subnet', subnet),
  };
}

function allocationPoolsOf(
  linker: Linker,
  subnet: Declared<'subnet'>,
  gatewayIp: Field<string | null>,
): Field<readonly Span[]> {
  const { allocationPools } = subnet.declaration;
  if (!allocationPools?.items.length && !allocationPools?.rest)
    return derive(spanOf(linker, subnet), (span) =>
      mapField(gatewayIp, (gateway) => defaultPools(span, gateway)),
    );
  const addressOf = (input: Input): Field<Span> =>
    required(mapField(required(linker.text(input)), readAddress));
  const { items, more } = linker.list(allocationPools, ({ start, end }) =>
    derive(addressOf(start), (first) => mapField(addressOf(end), ({ last }) => ({ ...first, last }))),
  );
  return more
    ? unknown(more)
    : mapField(allKnown(items), (pools) => pools.sort((a, b) => Number(a.first - b.first)));
}
