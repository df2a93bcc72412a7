/** What the internet can reach. */
import { oncePer } from '../model';
import { type Address, knownValue, type NetworkModel } from '../network';
import { passagesOf } from './connection';
import { connectionsFromOutside, INTERNET, takesAllPorts } from './connections';
import { type Device, devicesIn } from './devices';
import type { Entrance } from './internet';
import type { Permit } from './permits';
import type { PortRange } from './ports';
import { addressPairsIn, anywhere, isPublic, spanOfAddress } from './remotes';

/** Ports of a device that one rule or listener opens to a public range. */
export interface Exposure {
  readonly device: Device;
  /** As they are seen from outside. */
  readonly ports: PortRange;
  /** A CIDR. Undefined if it is not known. */
  readonly source: string | undefined;
  /** Undefined if it is sure. */
  readonly doubt: string | undefined;
  readonly permit: Permit;
  readonly entrance: Entrance;
}

export const exposuresIn = oncePer((model: NetworkModel): Exposure[] =>
  devicesIn(model).flatMap((device) => exposuresOf(model, device)),
);

function exposuresOf(model: NetworkModel, device: Device): Exposure[] {
  const found = connectionsFromOutside(model, INTERNET, device).flatMap((connection) => {
    const { entrance, arriving } = connection;
    if (!entrance || !arriving) return [];
    return passagesOf(connection, entrance.inner).flatMap(({ verdict, ports, ingress: permit }) => {
      if (!permit) return [];
      const unsure =
        entrance.verdict === 'yes'
          ? (permit.doubt ?? 'replies may not pass')
          : entrance.text.replace(/^.*perhaps: |\.$/g, '');
      return sourcesOf(model, permit, arriving.peer.version).map((source) => ({
        device,
        ports: takesAllPorts(connection) ? ports : entrance.outer,
        source,
        doubt: verdict === 'yes' && source !== undefined ? undefined : unsure,
        permit,
        entrance,
      }));
    });
  });
  // Several floating IPs or ports may lead to the same rule.
  const seen = new Set<string>();
  const places = new Map(found.map(({ permit }, index) => [permit.source, index]));
  return found
    .toSorted((a, b) => Number(a.doubt !== undefined) - Number(b.doubt !== undefined))
    .filter(({ ports, source, permit }) => {
      const key = JSON.stringify([ports, source, places.get(permit.source)]);
      return !seen.has(key) && seen.add(key);
    });
}

/** Returns the public ranges that a permit is for. One that is not known is undefined. */
function sourcesOf(model: NetworkModel, { rule, listener }: Permit, version: 4 | 6): (string | undefined)[] {
  const ofRanges = (ranges: readonly Address[]): (string | undefined)[] =>
    ranges.flatMap((range) => {
      const span = spanOfAddress(range);
      if (!span) return range.of === undefined ? [undefined] : [];
      return span.version === version && isPublic(span) ? [knownValue(range.text)] : [];
    });
  if (listener?.allowedCidrs.more || rule?.remote.kind === 'unknown') return [undefined];
  if (listener?.allowedCidrs.items.length) return ofRanges(listener.allowedCidrs.items);
  if (rule?.remote.kind === 'prefix')
    return rule.remote.prefix.text.state === 'known' ? ofRanges([rule.remote.prefix]) : [undefined];
  return rule?.remote.kind === 'group'
    ? ofRanges(addressPairsIn(model, rule.remote.group))
    : [anywhere(version)];
}

export function isFromAnywhere({ source }: Pick<Exposure, 'source'>): boolean {
  return source?.endsWith('/0') === true;
}

export function sourceText(exposure: Pick<Exposure, 'source'>): string {
  if (exposure.source === undefined) return 'a range that is not known';
  return isFromAnywhere(exposure)
    ? exposure.source.includes(':')
      ? 'anywhere over IPv6'
      : 'anywhere'
    : exposure.source;
}
