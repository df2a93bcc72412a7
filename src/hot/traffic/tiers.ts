/** Like members of a group have the same traffic, so it is worked out for them once. */
import { ANY_MEMBER } from '../evaluate';
import { groupBy, oncePer } from '../model';
import { type Address, knownValue, type NetworkModel, type SecurityGroup } from '../network';
import { type Device, devicesIn, interfacesOf } from './devices';
import { groupsOf, portsOfRule } from './permits';
import { matchPrefix } from './remotes';

/** Servers or load balancers that no rule tells apart. */
export interface Tier {
  /** The path of its only device, or their path with `*` for the member. */
  readonly path: string;
  readonly devices: readonly [Device, ...Device[]];
}

export const tiersIn = oncePer((model: NetworkModel): Tier[] =>
  [...groupBy(devicesIn(model), ({ typicalKey }) => typicalKey)].flatMap(([path, members]) => {
    const sets =
      members.length === 1 ? [members] : [...groupBy(members, (each) => signatureOf(model, each)).values()];
    return sets.flatMap(([first, ...others]): Tier[] => {
      if (!first) return [];
      if (sets.length === 1)
        return [{ path: others.length > 0 ? path : first.key, devices: [first, ...others] }];
      return [first, ...others].map((device) => ({ path: device.key, devices: [device] }));
    });
  }),
);

/** Returns the member that traffic within a tier goes to. Undefined if the tier is one device. */
export function otherMemberOf({ devices: [first, second] }: Tier): Device | undefined {
  return second ?? (first.key.split('/').includes(ANY_MEMBER) ? first : undefined);
}

/** Returns up to two of each tier among some devices. */
export function representativesOf(model: NetworkModel, some: readonly Device[]): Device[] {
  const wanted = new Set(some);
  return tiersIn(model).flatMap(({ devices }) => devices.filter((device) => wanted.has(device)).slice(0, 2));
}

/** The ranges that rules and listeners name, each once. */
const namedRanges = oncePer(({ securityGroups, listeners }: NetworkModel): Address[] => {
  const ofRules = [...securityGroups.values()].flatMap(({ rules }) =>
    rules.items.flatMap(({ remote }) => (remote.kind === 'prefix' ? remote.prefix : [])),
  );
  const all = [...ofRules, ...[...listeners.values()].flatMap(({ allowedCidrs }) => allowedCidrs.items)];
  return [...new Map(all.map((range) => [knownValue(range.text) ?? range.of, range])).values()];
});

const rulesSignature = oncePer(({ typicalKey, rules }: SecurityGroup): string =>
  JSON.stringify([
    typicalKey,
    rules.items.map((rule) => [
      portsOfRule(rule),
      rule.direction,
      rule.remote.kind === 'prefix' && rule.remote.prefix.text,
    ]),
  ]),
);

function signatureOf(model: NetworkModel, device: Device): string {
  const addresses = interfacesOf(model, device).map((address) => [
    address.version,
    address.network,
    address.subnets.map(({ key }) => key),
    address.port.portSecurity,
    address.port.floatingIps.items.length,
    groupsOf(model, address.port).map(rulesSignature),
    namedRanges(model).map((range) => matchPrefix(model, range, address).verdict),
  ]);
  return JSON.stringify(addresses);
}
