import type { Input } from '../kinds';
import { addressIn, areFixedIpsInOrder, fixedIpsOf, networkOfPort } from './addressing';
import { derive, doubtIn, known, knownValue, NOT_WORKED_OUT, OUTSIDE, required, unknown } from './fields';
import { floatingIpsOn } from './floating-ips';
import type { Declared, Linker } from './linker';
import { backLinks, existsWith, keysOf, memoised, onlyItem, UNSETTLED } from './memoised';
import type { Doubt, Field, Key, Link, List, Port, Trunk } from './model';
import { portSecurityOn } from './networks';
import { DEFAULT_GROUP, isDefaultGroup } from './security-groups';
import { portsOf } from './servers';

/** A server's or router's use of a port. */
interface Use {
  readonly port: Field<Key | null>;
  readonly device: Field<Key>;
  readonly mayNotExist: Doubt | undefined;
}

const usesOf = backLinks<Use>(
  (linker) => [
    ...linker.all('server').flatMap((server) => {
      const { items, more } = portsOf(linker, server);
      const ports = [...items.map((key) => known(key)), ...(more ? [unknown(more)] : [])];
      return ports.map((port) => ({ port, device: known(server.key), mayNotExist: server.mayNotExist }));
    }),
    ...linker
      .all('interface')
      .flatMap(({ declaration: { router, subnet, port }, mayNotExist }) =>
        subnet.isSet
          ? []
          : { port: linker.reference('port', port), device: linker.needed('router', router), mayNotExist },
      ),
  ],
  (_, { port }) => port,
);

const trunksCarrying = backLinks(
  (linker) =>
    linker
      .all('trunk')
      .flatMap((trunk) => trunk.declaration.subports.items.map(({ port }) => ({ ...trunk, port }))),
  (linker, { port }) => linker.reference('port', port),
);

function deviceOf(linker: Linker, port: Declared<'port'>): Field<Key | null> {
  const { device } = port.declaration;
  // A port that is made for a server or load balancer belongs to it.
  if (port.key !== port.resource) return known(port.resource);
  return derive(onlyItem(usesOf(linker, port), existsWith(port)), (use) => {
    if (use) return use.device;
    if (!device?.isSet) return known(null);
    const key = linker.target(device.value)?.key;
    const thing = linker.thing('server', key) ?? linker.thing('router', key);
    return thing ? known(thing.key) : unknown(OUTSIDE);
  });
}

/** Its own setting, or else its network's. */
function statedPortSecurity(linker: Linker, port: Declared<'port'>): Field<boolean> {
  const { portSecurity, deviceOwner } = port.declaration;
  if (knownValue(linker.text(deviceOwner))?.startsWith('network:')) return known(false);
  return derive(linker.flag(portSecurity), (own) => {
    if (own !== null) return known(own);
    return derive(networkOfPort(linker, port), (key) => {
      const network = linker.thing('network', key);
      return network ? portSecurityOn(linker, network) : unknown(NOT_WORKED_OUT);
    });
  });
}

export const securityGroupsOf = memoised<Declared<'port'>, List<Link>>(UNSETTLED, (linker, port) => {
  const { securityGroups } = port.declaration;
  const portSecurity = statedPortSecurity(linker, port);
  const isOff = knownValue(portSecurity) === false;
  if (securityGroups) {
    const groups = linker.links('security-group', securityGroups);
    // Nova takes a list of just `default` as no list.
    const isOnlyDefault = groups.items.every(({ key }) => isDefaultGroup(linker, key));
    return isOff && isOnlyDefault ? { items: [] } : groups;
  }
  if (isOff) return { items: [] };
  const place: Input | undefined = port.declaration.network ?? port.declaration.fixedIps?.items[0]?.place;
  const key = knownValue(linker.reference('security-group', place?.implied(DEFAULT_GROUP)));
  const doubt = doubtIn(portSecurity);
  // A network outside the stack is taken to have port security on, as Neutron's have by default.
  const more = doubt?.cause === 'outside' ? undefined : doubt;
  return { items: key ? [{ key, source: port.source }] : [], more };
});

export function buildPort(linker: Linker, port: Declared<'port'>): Port {
  const { declaration } = port;
  const securityGroups = securityGroupsOf(linker, port);
  const addressPairs = linker.list(declaration.addressPairs, (pair) => ({
    address: addressIn(linker, pair),
    source: linker.sourceOf(pair),
  }));
  const stated = statedPortSecurity(linker, port);
  // Neutron refuses groups and address pairs on a port whose port security is off.
  const needsPortSecurity =
    addressPairs.items.length > 0 || securityGroups.items.some(({ key }) => !isDefaultGroup(linker, key));
  return {
    network: networkOfPort(linker, port),
    fixedIps: fixedIpsOf(linker, port),
    areFixedIpsInOrder: areFixedIpsInOrder(linker, port),
    portSecurity: stated.state === 'unknown' && needsPortSecurity ? known(true) : stated,
    securityGroups,
    hasImplicitGroup: declaration.securityGroups === undefined,
    addressPairs,
    device: deviceOf(linker, port),
    trunk: trunksCarrying(linker, port).items[0]?.key,
    floatingIps: keysOf(floatingIpsOn(linker, port)),
    ...linker.named('port', port),
  };
}

export function buildTrunk(linker: Linker, trunk: Declared<'trunk'>): Trunk {
  return {
    parent: linker.needed('port', trunk.declaration.parent),
    subports: linker.list(trunk.declaration.subports, ({ port, segmentationId }) => ({
      port: linker.needed('port', port),
      segmentationId: required(linker.number(segmentationId)),
      source: linker.sourceOf(port),
    })),
    ...linker.named('trunk', trunk),
  };
}
