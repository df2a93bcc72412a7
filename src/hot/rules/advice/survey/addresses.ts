/** Addresses as numbers. IPv6 ones lie above all of IPv4, so that ranges of the two never meet. */
import ipaddr from 'ipaddr.js';
import { isIpAddress, type Value } from '../../../evaluate';
import type { Path } from '../../../syntax';
import type { Instance } from '../../subject';

export interface Span {
  readonly first: bigint;
  readonly last: bigint;
  readonly version: 4 | 6;
  /** For messages. It is a mask if the address is a secret. */
  readonly text: string;
}

const IPV6_BASE = 1n << 128n;

export function readAddress(text: Value | undefined): Span | undefined {
  if (typeof text !== 'string' || !isIpAddress(text)) return undefined;
  const bytes = ipaddr.parse(text).toByteArray();
  const version = bytes.length === 4 ? 4 : 6;
  const number = bytes.reduce((sum, byte) => (sum << 8n) + BigInt(byte), 0n);
  const first = version === 4 ? number : IPV6_BASE + number;
  return { first, last: first, version, text };
}

export function readCidr(text: Value | undefined): Span | undefined {
  if (typeof text !== 'string') return undefined;
  const [, start, prefix] = /^(.*)\/(\d{1,3})$/.exec(text) ?? [];
  const address = readAddress(start);
  const hostBits = (address?.version === 4 ? 32 : 128) - Number(prefix);
  if (!address || hostBits < 0) return undefined;
  const mask = (1n << BigInt(hostBits)) - 1n;
  return { ...address, first: address.first & ~mask, last: address.first | mask, text };
}

/** A span that was read from a part of an instance's properties, as messages may show it. */
export function quotedFrom(instance: Instance, steps: Path, span: Span | undefined): Span | undefined {
  return span && { ...span, text: instance.quote(span.text, steps) };
}

export function contains(outer: Span, inner: Span): boolean {
  return outer.first <= inner.first && inner.last <= outer.last;
}

/** Why no host in a range can have an address, as the end of a sentence. */
export function unusableIn(cidr: Span, address: Span): string | undefined {
  if (!contains(cidr, address)) return `is outside ${cidr.text}`;
  // A /31 or /32 sets nothing aside.
  if (cidr.last - cidr.first < 2n) return undefined;
  if (address.first === cidr.first) return `is the network address of ${cidr.text}`;
  return cidr.version === 4 && address.first === cidr.last
    ? `is the broadcast address of ${cidr.text}`
    : undefined;
}

function byStart(a: Span, b: Span): number {
  return Number(a.first - b.first);
}

/** Each span that starts inside another, with that other. */
export function* overlaps<T extends Span>(spans: readonly T[]): Iterable<[T, T]> {
  let furthest: T | undefined;
  for (const span of spans.toSorted(byStart)) {
    if (furthest && span.first <= furthest.last) yield [span, furthest];
    if (!furthest || span.last > furthest.last) furthest = span;
  }
}
