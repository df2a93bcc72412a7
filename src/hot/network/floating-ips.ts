import { fixedIpsOf, ipAddress, ipVersionOf } from './addressing';
import {
  CHOSEN_BY_CLOUD,
  derive,
  known,
  knownValue,
  mapField,
  NOT_WORKED_OUT,
  required,
  unknown,
} from './fields';
import type { Declared, Linker } from './linker';
import { backLinks, existsWith, memoised, onlyItem } from './memoised';
import type { Field, FloatingIp, Link } from './model';
import { portsOf } from './servers';

type FloatingIpDeclared = Declared<'floating-ip'>;

const associationsOf = backLinks(
  (linker) => linker.all('association'),
  (linker, { declaration }) => linker.reference('floating-ip', declaration.floatingIp),
);

const forwardingsOf = backLinks(
  (linker) => linker.all('forwarding'),
  (linker, { declaration }) => linker.reference('floating-ip', declaration.floatingIp),
);

/** Another resource's association comes after the floating IP's own `port_id`, and so replaces it. */
function associationOf(
  linker: Linker,
  floatingIp: FloatingIpDeclared,
): Field<Declared<'association'> | null> {
  const { items, more } = associationsOf(linker, floatingIp);
  const later = items.filter(({ resource }) => resource !== floatingIp.resource);
  return onlyItem({ items: later.length > 0 ? later : items, more }, existsWith(floatingIp));
}

export const portOfFloatingIp = memoised<FloatingIpDeclared, Field<Link | null>>(
  unknown(NOT_WORKED_OUT),
  (linker, floatingIp) =>
    derive(associationOf(linker, floatingIp), (association): Field<Link | null> => {
      if (!association) return known(null);
      const { declaration, source } = association;
      if (declaration.port?.isSet || !declaration.server)
        return mapField(linker.reference('port', declaration.port), (key) =>
          key === null ? null : { key, source },
        );
      return derive(linker.needed('server', declaration.server), (serverKey) => {
        const server = linker.thing('server', serverKey);
        const { items: [key, ...others] = [], more } = server ? portsOf(linker, server) : {};
        // Heat takes the first port that Neutron lists, which need not be the server's first.
        return key === undefined || others.length > 0 || more
          ? unknown(more ?? CHOSEN_BY_CLOUD)
          : known({ key, source });
      });
    }),
);

export const floatingIpsOn = backLinks(
  (linker) => {
    // An association may name a floating IP outside the stack, which must be met before they are listed.
    for (const { declaration } of linker.all('association'))
      linker.reference('floating-ip', declaration.floatingIp);
    return linker.all('floating-ip');
  },
  (linker, floatingIp) => mapField(portOfFloatingIp(linker, floatingIp), (link) => link?.key ?? null),
);

export function addressOfFloatingIp(linker: Linker, { declaration }: FloatingIpDeclared): Field<string> {
  return required(linker.text(declaration.address), CHOSEN_BY_CLOUD);
}

/** Unless the association says which, it is the port's only IPv4 address. */
function fixedAddressOf(linker: Linker, floatingIp: FloatingIpDeclared): Field<string | null> {
  const asked = knownValue(associationOf(linker, floatingIp))?.declaration.fixedAddress;
  return derive(portOfFloatingIp(linker, floatingIp), (link): Field<string | null> => {
    const port = linker.thing('port', link?.key);
    if (!port) return known(null);
    if (asked?.isSet) return ipAddress(linker, asked);
    const { items, more } = fixedIpsOf(linker, port);
    const [only, ...others] = items.filter(({ address, subnet }) => {
      const declared = linker.thing('subnet', knownValue(subnet));
      return (
        !knownValue(address)?.includes(':') && (!declared || knownValue(ipVersionOf(linker, declared)) !== 6)
      );
    });
    return only && others.length === 0 ? only.address : unknown(more ?? CHOSEN_BY_CLOUD);
  });
}

export function buildFloatingIp(linker: Linker, floatingIp: FloatingIpDeclared): FloatingIp {
  const { items, more } = forwardingsOf(linker, floatingIp);
  const forwardings = items.map(({ declaration, source, mayNotExist }) => ({
    protocol: required(linker.text(declaration.protocol)),
    externalPort: required(linker.number(declaration.externalPort)),
    port: linker.needed('port', declaration.port),
    internalPort: required(linker.number(declaration.internalPort)),
    source,
    mayNotExist,
  }));
  return {
    network: linker.needed('network', floatingIp.declaration.network),
    address: addressOfFloatingIp(linker, floatingIp),
    port: portOfFloatingIp(linker, floatingIp),
    fixedAddress: fixedAddressOf(linker, floatingIp),
    namesFixedAddress:
      knownValue(associationOf(linker, floatingIp))?.declaration.fixedAddress?.isSet === true,
    forwardings: { items: forwardings, more },
    ...linker.named('floating-ip', floatingIp),
  };
}
