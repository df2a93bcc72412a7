/** Follows an attribute that only the cloud can answer to the thing that it speaks of. */
import type { AttributeRead, Value } from '../evaluate';
import { type AttributeMeaning, type Hop, networkPartOf } from '../kinds';
import {
  cidrOf,
  fixedIpAt,
  fixedIpsOf,
  gatewayIpOf,
  networkOfPort,
  networkOfSubnet,
  subnetsOn,
} from './addressing';
import { CHOSEN_BY_CLOUD, knownValue, required, unknown } from './fields';
import { addressOfFloatingIp, floatingIpsOn, portOfFloatingIp } from './floating-ips';
import type { Declared, Linker, Target } from './linker';
import { balancerOfListener, defaultPoolOf } from './load-balancers';
import { memoised } from './memoised';
import type { Key, List } from './model';
import { securityGroupsOf } from './ports';
import { gatewayOf } from './routers';
import { portsOf } from './servers';

const CHOSEN = unknown(CHOSEN_BY_CLOUD);

export const followAttribute = memoised<AttributeRead, Target | undefined>(
  undefined,
  (linker, { resource, path }) => {
    const start = linker.walk.keyOf(resource);
    const meaning = networkPartOf(linker.walk.resources.get(start)?.builtinType ?? '')?.attribute?.(path);
    if (!meaning) return undefined;
    const key = meaning.hops.reduce<Key | undefined>(
      (from, hop) => (from === undefined ? from : follow(linker, from, hop)),
      start,
    );
    if (key !== undefined) return targetIn(linker, key, meaning);
    return meaning.gives === 'address' && linker.thing('server', start)
      ? { key: start, text: CHOSEN }
      : undefined;
  },
);

function targetIn(linker: Linker, key: Key, meaning: AttributeMeaning): Target {
  const { gives } = meaning;
  const [subnet, port, floatingIp] = [
    linker.thing('subnet', key),
    linker.thing('port', key),
    linker.thing('floating-ip', key),
  ];
  if (gives === 'name') return { key, text: linker.nameOf(key) };
  if (gives === 'cidr' && subnet) return { key, text: cidrOf(linker, subnet) };
  // A gateway's address must not pass for the subnet's range.
  if (gives === 'gateway' && subnet) return { key: undefined, text: required(gatewayIpOf(linker, subnet)) };
  if (gives === 'address' && floatingIp) return { key, text: addressOfFloatingIp(linker, floatingIp) };
  return gives === 'address' && port ? addressOfPort(linker, port, meaning) : { key, text: CHOSEN };
}

function addressOfPort(
  linker: Linker,
  port: Declared<'port'>,
  { index = 0, floating }: AttributeMeaning,
): Target {
  const fixed = (position: number): Target => ({
    key: port.key,
    text: fixedIpAt(linker, port, position)?.address ?? CHOSEN,
  });
  if (!floating || (floating === 'after' && index === 0)) return fixed(index);
  const {
    items: [floatingIp],
    more,
  } = floatingIpsOn(linker, port);
  if (!floatingIp && !more) return fixed(index);
  const isFloating = floating === 'after' && index === 1 && fixedIpsOf(linker, port).items.length === 1;
  // Otherwise the address depends on whether the floating IP is bound by the time that the attribute is read.
  return floatingIp && isFloating
    ? { key: floatingIp.key, text: addressOfFloatingIp(linker, floatingIp) }
    : { key: port.key, text: CHOSEN };
}

function follow(linker: Linker, key: Key, hop: Hop): Key | undefined {
  switch (hop.to) {
    case 'part':
      return key + hop.suffix;
    case 'port-on':
      return portOn(linker, portsOfServer(linker, key), hop.network);
    case 'port-of-first-address':
      return portOfFirstAddress(linker, portsOfServer(linker, key));
    case 'network':
      return networkOf(linker, key);
    case 'subnet':
      return subnetOf(linker, key, hop.index);
    case 'port': {
      const [floatingIp, trunk] = [linker.thing('floating-ip', key), linker.thing('trunk', key)];
      if (floatingIp) return knownValue(portOfFloatingIp(linker, floatingIp))?.key;
      return knownValue(linker.needed('port', trunk?.declaration.parent));
    }
    case 'security-group': {
      const port = linker.thing('port', key);
      return port && soleItem(securityGroupsOf(linker, port), hop.index)?.key;
    }
    case 'load-balancer':
    case 'pool': {
      const listener = linker.thing('listener', key);
      return (
        (listener &&
          knownValue((hop.to === 'pool' ? defaultPoolOf : balancerOfListener)(linker, listener))) ??
        undefined
      );
    }
  }
}

/** Neutron lists these in no set order, so only a list of one can be read by index. */
function soleItem<T>({ items, more }: List<T>, index: number): T | undefined {
  return items.length === 1 && !more && Number.isInteger(index) ? items.at(index) : undefined;
}

function networkOf(linker: Linker, key: Key): Key | undefined {
  const port = linker.thing('port', key);
  if (port) return knownValue(networkOfPort(linker, port));
  const subnet = linker.thing('subnet', key);
  if (subnet) return knownValue(networkOfSubnet(linker, subnet));
  const router = linker.thing('router', key);
  if (router) return knownValue(gatewayOf(linker, router))?.key;
  return knownValue(linker.needed('network', linker.thing('floating-ip', key)?.declaration.network));
}

function subnetOf(linker: Linker, key: Key, index: number): Key | undefined {
  const [port, network] = [linker.thing('port', key), linker.thing('network', key)];
  if (port) return Number.isInteger(index) ? knownValue(fixedIpAt(linker, port, index)?.subnet) : undefined;
  return network && soleItem(subnetsOn(linker, network), index)?.key;
}

/** Empty unless all of them are known. */
function portsOfServer(linker: Linker, key: Key): readonly Key[] {
  const server = linker.thing('server', key);
  const ports = server && portsOf(linker, server);
  return ports && !ports.more ? ports.items : [];
}

/** A server's addresses are listed under both the name and the ID of their network. */
function portOn(linker: Linker, ports: readonly Key[], network: Value): Key | undefined {
  if (ports.length === 1) return ports[0];
  const wanted = linker.target(network)?.key;
  const [only, ...others] = ports.filter((port) => {
    const key = networkOf(linker, port);
    if (key === undefined || wanted !== undefined) return key !== undefined && key === wanted;
    return linker.isNamedBy('network', key, network);
  });
  return others.length === 0 ? only : undefined;
}

/** Heat takes the network whose name comes last. */
function portOfFirstAddress(linker: Linker, ports: readonly Key[]): Key | undefined {
  if (ports.length === 1) return ports[0];
  const names = ports.map((port) => knownValue(linker.nameOf(networkOf(linker, port) ?? '')));
  return names.includes(undefined) ? undefined : ports[names.indexOf(names.toSorted().at(-1))];
}
