/** Sets of ports, as one protocol and one range. */
import { isProtocol, protocolName } from '../network';

/** Null stands for any protocol or port. For ICMP the range holds its types. */
export interface PortRange {
  readonly protocol: string | null;
  readonly min: number | null;
  readonly max: number | null;
}

export const ALL_TRAFFIC: PortRange = { protocol: null, min: null, max: null };

const LAST_PORT = 65535;

export function hasPorts(protocol: string | null): boolean {
  return ['tcp', 'udp', 'sctp', 'dccp', 'udplite'].includes(protocol ?? '');
}

/** Takes a security rule's values, in which ICMP has a type and a code for its range. */
export function portRange(written: string | null, min: number | null, max: number | null): PortRange {
  const protocol = protocolName(written);
  return { protocol, min, max: hasPorts(protocol) ? max : min };
}

export function onePort(protocol: string, port: number): PortRange {
  return { protocol, min: port, max: port };
}

/** Undefined if the two have nothing in common. */
export function commonPorts(a: PortRange, b: PortRange): PortRange | undefined {
  if (a.protocol !== null && b.protocol !== null && a.protocol !== b.protocol) return undefined;
  const protocol = a.protocol ?? b.protocol;
  if (a.min === null && a.max === null) return { ...b, protocol };
  if (b.min === null && b.max === null) return { ...a, protocol };
  const [min, max] = [Math.max(a.min ?? 0, b.min ?? 0), Math.min(a.max ?? LAST_PORT, b.max ?? LAST_PORT)];
  return min <= max ? { protocol, min, max } : undefined;
}

export function coversPorts(outer: PortRange, inner: PortRange): boolean {
  if (outer.protocol !== null && outer.protocol !== inner.protocol) return false;
  return (outer.min ?? 0) <= (inner.min ?? 0) && (inner.max ?? LAST_PORT) <= (outer.max ?? LAST_PORT);
}

/** Returns `tcp 22`, `udp 5000–5100`, `icmp` or `all traffic`. */
export function portsText({ protocol, min, max }: PortRange): string {
  if (protocol === null) return 'all traffic';
  if (min === null) return hasPorts(protocol) ? `all ${protocol}` : protocol;
  if (!hasPorts(protocol)) return `${protocol} type ${min}`;
  return `${protocol} ${min === max ? min : `${min}–${max ?? LAST_PORT}`}`;
}

/** As `portsText`, but shorter, for a label on the canvas. TCP goes without saying. */
export function shortPortsText(ports: PortRange): string {
  return ports.protocol === null ? 'all' : portsText(ports).replace(/^tcp /, '');
}

export const PORTS_SYNTAX = 'Write a protocol and port such as tcp/443, udp/5000-5100 or icmp.';

/** Reads `tcp/443`, `udp 53`, `tcp/8000-8080`, `icmp`, `any`, or a bare TCP port. Undefined for anything else. */
export function readPorts(text: string): PortRange | undefined {
  const whole = text
    .trim()
    .toLowerCase()
    .replace(/^(?=\d+(?:[-–]\d+)?$)/, 'tcp/');
  const [, name, first, last = first] =
    /^([a-z][a-z\d-]*|\d+)(?:[/ ]+(\d+)(?:[-–](\d+))?)?$/.exec(whole) ?? [];
  if (name === 'any' || name === 'all') return first === undefined ? ALL_TRAFFIC : undefined;
  const protocol = name !== undefined && isProtocol(name) ? protocolName(name) : null;
  if (protocol === null) return undefined;
  if (first === undefined) return { protocol, min: null, max: null };
  const [min, max] = [Number(first), Number(last)];
  const isValid = hasPorts(protocol)
    ? min >= 1 && min <= max && max <= LAST_PORT
    : protocol === 'icmp' && min === max && min <= 255;
  return isValid ? { protocol, min, max } : undefined;
}
