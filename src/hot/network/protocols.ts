/** The IP protocols that Neutron knows by name, with their numbers. */
const NUMBERS = new Map(
  Object.entries({
    icmp: 1,
    igmp: 2,
    ipip: 4,
    tcp: 6,
    egp: 8,
    udp: 17,
    dccp: 33,
    'ipv6-encap': 41,
    'ipv6-route': 43,
    'ipv6-frag': 44,
    rsvp: 46,
    gre: 47,
    esp: 50,
    ah: 51,
    icmpv6: 58,
    'ipv6-icmp': 58,
    'ipv6-nonxt': 59,
    'ipv6-opts': 60,
    ospf: 89,
    vrrp: 112,
    pgm: 113,
    sctp: 132,
    udplite: 136,
  }),
);

const NAMES = new Map(Array.from(NUMBERS, ([name, number]) => [String(number), name]));

export function isProtocol(text: string): boolean {
  return NUMBERS.has(text) || (/^\d+$/.test(text) && Number(text) <= 255);
}

/** Equal for the name and the number of one protocol. */
export function protocolNumber(written: string | null): string {
  return String(NUMBERS.get(written ?? '') ?? written);
}

/** Returns a protocol's usual name, with `icmp` for that of either IP version. Null stands for any. */
export function protocolName(written: string | null): string | null {
  if (written === null || ['any', 'ip', '0'].includes(written)) return null;
  const name = NAMES.get(protocolNumber(written)) ?? written;
  return name === 'ipv6-icmp' ? 'icmp' : name;
}
