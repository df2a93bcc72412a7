/** The servers and load balancers of a stack, with the addresses at which traffic leaves and arrives. */
import { groupBy, oncePer } from '../model';
import {
  type Doubt,
  type FixedIp,
  type Key,
  knownValue,
  type LoadBalancer,
  type Named,
  type NetworkModel,
  type Port,
  readAddress,
  type Server,
  type Span,
  type Subnet,
} from '../network';

export type Device = Server | LoadBalancer;

/** The other end of a connection, as a security rule sees it. */
export interface Peer {
  readonly label: string;
  readonly version: 4 | 6;
  /** Its address lies in one of these. Undefined if that is not known. */
  readonly spans: readonly Span[] | undefined;
  /** It stands for every public address, and a rule that lets any of them in counts. */
  readonly isInternet?: true;
  readonly port?: Port | undefined;
  /** It is on one of these. There are none if its subnet is not known at all. */
  readonly subnets: readonly Subnet[];
  readonly network?: Key | undefined;
}

/** One address of a device. */
export interface Interface extends Peer {
  readonly port: Port;
  /** Why the device may not have this address. */
  readonly doubt?: Doubt | undefined;
}

const MAY_LACK_IPV6: Doubt = { cause: 'outside', text: 'it is not known whether its network has IPv6' };

/** Those that the stack creates. */
export const devicesIn = oncePer((model: NetworkModel): Device[] =>
  [...model.servers.values(), ...model.loadBalancers.values()].filter(({ isOutside }) => !isOutside),
);

/** Returns a thing's path in the stack or, for one outside it, the name by which the stack knows it. */
export function labelOf({ key, kind, isOutside, name }: Named<string>): string {
  return isOutside && key.startsWith('outside:')
    ? (knownValue(name) ?? `an existing ${kind.replace('-', ' ')}`)
    : key;
}

const subportsByParent = oncePer(({ trunks }: NetworkModel) =>
  groupBy(trunks.values(), ({ parent }) => knownValue(parent)),
);

const interfacesByModel = oncePer((model: NetworkModel) =>
  oncePer((device: Device): Interface[] => {
    const own = device.kind === 'server' ? device.ports.items : [device.port];
    const trunks = own.flatMap((key) => subportsByParent(model).get(key) ?? []);
    const subports = trunks.flatMap(({ subports: { items } }) =>
      items.flatMap(({ port }) => knownValue(port) ?? []),
    );
    return [...own, ...subports].flatMap((key) => {
      const port = model.ports.get(key);
      return port ? interfacesOfPort(model, port, device.key) : [];
    });
  }),
);

export function interfacesOf(model: NetworkModel, device: Device): readonly Interface[] {
  return interfacesByModel(model)(device);
}

function interfacesOfPort(model: NetworkModel, port: Port, label: string): Interface[] {
  const { items, more } = port.fixedIps;
  const network = knownValue(port.network);
  const onNetwork = model.networks.get(network ?? '');
  const created = onNetwork?.isUnseen ? [] : (onNetwork?.subnets.items ?? []);
  const listed = (items.length === 0 && more ? [undefined] : items).flatMap(
    (fixedIp: FixedIp | undefined) => {
      const named = knownValue(fixedIp?.subnet);
      const candidates = (named === undefined ? created : [named]).flatMap(
        (key) => model.subnets.get(key) ?? [],
      );
      const written = knownValue(fixedIp?.address);
      const address = written === undefined ? undefined : readAddress(written);
      const versions = new Set(
        address ? [address.version] : candidates.map(({ ipVersion }) => knownValue(ipVersion)),
      );
      const isSettled = versions.size === 1 && !versions.has(undefined);
      // A network or subnet outside the stack is taken to have IPv4, and may have IPv6.
      return ([4, 6] as const).flatMap((version): Interface[] => {
        if (isSettled && !versions.has(version)) return [];
        const subnets = candidates.filter(({ ipVersion }) => (knownValue(ipVersion) ?? version) === version);
        const doubt = isSettled || version === 4 ? undefined : MAY_LACK_IPV6;
        return [
          { label, version, spans: address ? [address] : spansOf(subnets), port, subnets, network, doubt },
        ];
      });
    },
  );
  return listed.sort((a, b) => a.version - b.version);
}

/** Returns the ranges from which Neutron chooses an address on any of some subnets. */
export function spansOf(subnets: readonly Subnet[]): Span[] | undefined {
  const spans: Span[] = [];
  for (const { span, allocationPools, isAutoAddressed } of subnets) {
    const pools = knownValue(isAutoAddressed) === false ? knownValue(allocationPools) : undefined;
    if (pools?.length) spans.push(...pools);
    else if (span.state === 'known') spans.push(span.value);
    else return undefined;
  }
  return spans.length > 0 ? spans : undefined;
}
