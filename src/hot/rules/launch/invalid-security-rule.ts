import { propertySchema } from '../../catalog';
import type { ValueMap } from '../../evaluate';
import { kindOf, typeFor } from '../../kinds';
import { oncePer } from '../../model';
import { sourceOf } from '../../network';
import type { ResourceInstance } from '../../stack';
import { rangeIn } from '../queries/addresses';
import { builtWithRole, quote } from '../queries/built';
import { type LaunchFault, launchRule } from '../queries/launch-rule';
import { rulesIn } from '../queries/security-rules';

const MIN = 'port_range_min';
const MAX = 'port_range_max';

/** By name and by number. */
const WITH_PORTS = ['tcp', '6', 'udp', '17', 'dccp', '33', 'sctp', '132', 'udplite', '136'];
const ICMP = ['icmp', '1', 'icmpv6', 'ipv6-icmp', '58'];
/** Neutron knows these too, although Heat's list for a single rule lacks them. */
const FURTHER_NAMES = ['hopopt', 'ip', 'ipip', 'any'];
const PROTOCOLS = new Set([
  ...(propertySchema(typeFor('security-rule'), ['protocol'])?.allowed ?? []).map(String),
  ...FURTHER_NAMES,
]);

type Fault = readonly [key: string, message: string];
/** The value of one of the rule's keys for a message, or a mask if it is a secret. */
type Quote = (key: string, value: string | number) => string;

export const invalidSecurityRule = launchRule(
  {
    id: 'invalid-security-rule',
    summary: 'Neutron will refuse a security rule’s protocol, ports or address family.',
  },
  function* (context) {
    for (const { instance } of builtWithRole(context, 'security-group', 'security-rule'))
      yield* faultsOf(instance);
  },
);

const faultsOf = oncePer((instance: ResourceInstance): LaunchFault[] => {
  const { role } = kindOf(instance.builtinType);
  const isSeparate = role === 'security-rule';
  // Heat's own checks refuse some of the same faults in a rule that is a resource.
  if (isSeparate && instance.properties?.faults.length) return [];
  return rulesIn(role, instance.values).flatMap(({ values, steps }) => {
    const quoted: Quote = (key, value) => quote(instance, String(value), [...steps, key]);
    return [familyFault(values, quoted), protocolFault(values, quoted, isSeparate)].flatMap((fault) =>
      fault ? { source: sourceOf(instance, [...steps, fault[0]]), message: fault[1] } : [],
    );
  });
});

function familyFault(
  { ethertype, remote_ip_prefix, remote_mode, protocol }: ValueMap,
  quoted: Quote,
): Fault | undefined {
  if (ethertype !== 'IPv4' && ethertype !== 'IPv6') return undefined;
  const range = remote_mode === 'remote_group_id' ? undefined : rangeIn(remote_ip_prefix);
  if (range && `IPv${range.version}` !== ethertype)
    return [
      'remote_ip_prefix',
      `Neutron refuses ${quoted('remote_ip_prefix', range.text)} in an ${ethertype} rule. Set ethertype to IPv${range.version}.`,
    ];
  return ethertype === 'IPv4' && typeof protocol === 'string' && /^ipv6-|^icmpv6$/i.test(protocol)
    ? ['protocol', `Neutron refuses ${quoted('protocol', protocol)} in an IPv4 rule. Set ethertype to IPv6.`]
    : undefined;
}

function protocolFault(
  { protocol = '', [MIN]: min, [MAX]: max }: ValueMap,
  quoted: Quote,
  isSeparate: boolean,
): Fault | undefined {
  if (typeof protocol !== 'string') return undefined;
  const name = protocol.toLowerCase();
  if (name !== '' && !PROTOCOLS.has(name))
    return [
      'protocol',
      `Neutron has no protocol ${quoted('protocol', protocol)}. Use a name such as tcp, a number up to 255, or leave it out for all.`,
    ];

  // An unknown port may yet turn out to be left out.
  const isPlain = (port: unknown): port is number | undefined =>
    port === undefined || typeof port === 'number';
  if (!isPlain(min) || !isPlain(max) || (min === undefined && max === undefined)) return undefined;
  const given = min === undefined ? MAX : MIN;
  if (name === '') return [given, 'Neutron refuses ports without a protocol. Set protocol to tcp or udp.'];
  if (ICMP.includes(name)) return icmpFault(min, max);
  if (!WITH_PORTS.includes(name))
    return [given, `Neutron refuses ports for the protocol ${quoted('protocol', protocol)}. Remove them.`];
  if (min === undefined || max === undefined)
    return [given, `Neutron needs both ends of a range. Set ${given === MIN ? MAX : MIN} too.`];
  if (min === 0 || max === 0)
    return [
      min === 0 ? MIN : MAX,
      'Neutron refuses port 0. Start at 1, or leave both ends out for all ports.',
    ];
  return min > max && !isSeparate
    ? [MIN, `Neutron refuses a range from ${quoted(MIN, min)} down to ${quoted(MAX, max)}. Swap its ends.`]
    : undefined;
}

function icmpFault(type: number | undefined, code: number | undefined): Fault | undefined {
  const meaning = `For ICMP, ${MIN} is the type and ${MAX} the code`;
  if (type === undefined) return [MAX, `${meaning}, and Neutron refuses a code without a type. Set ${MIN}.`];
  if (type <= 255 && (code ?? 0) <= 255) return undefined;
  return [
    type > 255 ? MIN : MAX,
    `${meaning}, and Neutron refuses any above 255. Leave both out for all of ICMP.`,
  ];
}
