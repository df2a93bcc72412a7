/** Addresses and ranges as Neutron writes them. */
import ipaddr from 'ipaddr.js';
import { isIpAddress } from '../evaluate';

/** The addresses of a range as numbers. IPv6 ones lie above all of IPv4, so that ranges of the two never meet. */
export interface Span {
  readonly first: bigint;
  readonly last: bigint;
  readonly version: 4 | 6;
}

const IPV6_BASE = 1n << 128n;

export function readAddress(text: string): Span | undefined {
  if (!isIpAddress(text)) return undefined;
  const version = text.includes(':') ? 6 : 4;
  const bytes = (version === 4 ? ipaddr.IPv4 : ipaddr.IPv6).parse(text).toByteArray();
  const number = bytes.reduce((sum, byte) => (sum << 8n) + BigInt(byte), 0n);
  const first = version === 4 ? number : IPV6_BASE + number;
  return { first, last: first, version };
}

export function readCidr(text: string): Span | undefined {
  const [, start = '', prefix] = /^(.*)\/(\d{1,3})$/.exec(text) ?? [];
  const address = readAddress(start);
  const hostBits = (address?.version === 4 ? 32 : 128) - Number(prefix);
  if (!address || hostBits < 0) return undefined;
  const mask = (1n << BigInt(hostBits)) - 1n;
  return { version: address.version, first: address.first & ~mask, last: address.first | mask };
}

export function contains(outer: Span, inner: Span): boolean {
  return outer.first <= inner.first && inner.last <= outer.last;
}

export function addressText(number: bigint): string {
  const length = number >= IPV6_BASE ? 16 : 4;
  const bytes = Array.from({ length }, (_, index) =>
    Number((number >> BigInt(8 * (length - 1 - index))) & 255n),
  );
  return ipaddr.fromByteArray(bytes).toString();
}

/** Writes an IPv6 address, alone or with a prefix length, in its shortest form. Other text stays as it is. */
export function shortened(text: string): string {
  if (!text.includes(':')) return text;
  const [start = '', ...prefix] = text.split('/');
  const address = readAddress(start);
  return address ? [addressText(address.first), ...prefix].join('/') : text;
}

/** Neutron clears the host bits of a subnet's range. */
export function subnetCidr(text: string, span = readCidr(text)): string {
  return span ? `${addressText(span.first)}${text.slice(text.indexOf('/'))}` : text;
}

/** Neutron gives a rule's bare address a prefix length, and keeps host bits. */
export function rulePrefix(text: string): string {
  const address = readAddress(text);
  return address ? `${text}/${address.version === 4 ? 32 : 128}` : text;
}

export function defaultGateway({ first, version }: Span): string {
  return addressText(version === 4 ? first + 1n : first);
}

/** All the addresses that hosts can have, without the gateway's. */
export function defaultPools(cidr: Span, gatewayIp: string | null): Span[] {
  const isTiny = cidr.last - cidr.first < (cidr.version === 4 ? 2n : 1n);
  const first = isTiny ? cidr.first : cidr.first + 1n;
  const last = isTiny || cidr.version === 6 ? cidr.last : cidr.last - 1n;
  const gateway = gatewayIp === null || first === last ? undefined : readAddress(gatewayIp)?.first;
  const ranges: [bigint, bigint][] =
    gateway === undefined || gateway < first || gateway > last
      ? [[first, last]]
      : [
          [first, gateway - 1n],
          [gateway + 1n, last],
        ];
  return ranges
    .filter(([start, end]) => start <= end)
    .map(([start, end]) => ({ first: start, last: end, version: cidr.version }));
}
