/** Addresses and ranges, with their text for messages. */
import { MASK, type Value } from '../../evaluate';
import { contains, knownValue, readAddress, readCidr, type Span, type Subnet } from '../../network';
import type { RuleContext } from '../context';

export interface AddressSpan extends Span {
  /** The text for messages, which is a mask if the address is a secret. */
  readonly text: string;
}

export function addressIn(value: Value | undefined): AddressSpan | undefined {
  if (typeof value !== 'string') return undefined;
  const span = readAddress(value);
  return span && { ...span, text: value };
}

export function rangeIn(value: Value | undefined): AddressSpan | undefined {
  if (typeof value !== 'string') return undefined;
  const span = readCidr(value);
  return span && { ...span, text: value };
}

/** The network model withholds a secret range, which is still checked, but is masked in messages. */
export function rangeOf({ top }: RuleContext, subnet: Subnet | undefined): AddressSpan | undefined {
  if (subnet?.cidr.state === 'secret') return masked(rangeIn(top.find(subnet.source.resource)?.values.cidr));
  const [span, text] = [knownValue(subnet?.span), knownValue(subnet?.cidr)];
  return span && text !== undefined ? { text, ...span } : undefined;
}

export function masked(span: AddressSpan | undefined): AddressSpan | undefined {
  return span && { ...span, text: MASK };
}

/** Why no host in a range can have an address, as the end of a sentence. */
export function unusableIn(cidr: AddressSpan, address: Span): string | undefined {
  if (!contains(cidr, address)) return `is outside ${cidr.text}`;
  // A /31 or /32 has no network or broadcast address.
  if (cidr.last - cidr.first < 2n) return undefined;
  if (address.first === cidr.first) return `is the network address of ${cidr.text}`;
  return cidr.version === 4 && address.first === cidr.last
    ? `is the broadcast address of ${cidr.text}`
    : undefined;
}

function byStart(a: Span, b: Span): number {
  return Number(a.first - b.first);
}

/** Each range that starts inside another, paired with that other range. */
export function* overlaps<T extends Span>(spans: readonly T[]): Iterable<[T, T]> {
  let furthest: T | undefined;
  for (const span of spans.toSorted(byStart)) {
    if (furthest && span.first <= furthest.last) yield [span, furthest];
    if (!furthest || span.last > furthest.last) furthest = span;
  }
}
