/** Addresses as numbers. IPv6 ones lie above all of IPv4, so that ranges of the two never meet. */
import ipaddr from 'ipaddr.js';
import { isIpAddress, type Value } from '../../evaluate';
import type { Path } from '../../syntax';
import type { CheckedResource } from '../context';

export interface AddressSpan {
  readonly first: bigint;
  readonly last: bigint;
  readonly version: 4 | 6;
  /** The text for messages, which is a mask if the address is a secret. */
  readonly text: string;
}

const IPV6_BASE = 1n << 128n;

export function readAddress(text: Value | undefined): AddressSpan | undefined {
  if (typeof text !== 'string' || !isIpAddress(text)) return undefined;
  const bytes = ipaddr.parse(text).toByteArray();
  const version = bytes.length === 4 ? 4 : 6;
  const number = bytes.reduce((sum, byte) => (sum << 8n) + BigInt(byte), 0n);
  const first = version === 4 ? number : IPV6_BASE + number;
  return { first, last: first, version, text };
}

export function readCidr(text: Value | undefined): AddressSpan | undefined {
  if (typeof text !== 'string') return undefined;
  const [, start, prefix] = /^(.*)\/(\d{1,3})$/.exec(text) ?? [];
  const address = readAddress(start);
  const hostBits = (address?.version === 4 ? 32 : 128) - Number(prefix);
  if (!address || hostBits < 0) return undefined;
  const mask = (1n << BigInt(hostBits)) - 1n;
  return { ...address, first: address.first & ~mask, last: address.first | mask, text };
}

/** Masks the text of a range that was read from a secret part of a resource's properties. */
export function quotedFrom(
  instance: CheckedResource,
  steps: Path,
  span: AddressSpan | undefined,
): AddressSpan | undefined {
  return span && { ...span, text: instance.quote(span.text, steps) };
}

export function contains(outer: AddressSpan, inner: AddressSpan): boolean {
  return outer.first <= inner.first && inner.last <= outer.last;
}

/** Why no host in a range can have an address, as the end of a sentence. */
export function unusableIn(cidr: AddressSpan, address: AddressSpan): string | undefined {
  if (!contains(cidr, address)) return `is outside ${cidr.text}`;
  // A /31 or /32 has no network or broadcast address.
  if (cidr.last - cidr.first < 2n) return undefined;
  if (address.first === cidr.first) return `is the network address of ${cidr.text}`;
  return cidr.version === 4 && address.first === cidr.last
    ? `is the broadcast address of ${cidr.text}`
    : undefined;
}

function byStart(a: AddressSpan, b: AddressSpan): number {
  return Number(a.first - b.first);
}

/** Each range that starts inside another, paired with that other range. */
export function* overlaps<T extends AddressSpan>(spans: readonly T[]): Iterable<[T, T]> {
  let furthest: T | undefined;
  for (const span of spans.toSorted(byStart)) {
    if (furthest && span.first <= furthest.last) yield [span, furthest];
    if (!furthest || span.last > furthest.last) furthest = span;
  }
}
