import ipaddr from 'ipaddr.js';
import { evaluatorOf } from '../../evaluate';
import { EditRefused, type Template } from '../../model';
import { at, children, type Data } from '../../syntax';

type Range = [ipaddr.IPv4, number];

/** The /16 blocks that new subnets are cut from, in order. */
const PRIVATE_BLOCKS = ['10.0', '192.168', '172.16', '10.1', '172.31'];

/** A range wider than this is probably a filter, such as a firewall's, so it counts only if a subnet has it. */
const WIDEST_GUESS = 16;

/** A private /24 that overlaps no subnet, and no address or small range that the template mentions. */
export function freeCidr(template: Template): string {
  const evaluator = evaluatorOf(template);
  const used = [
    ...rangesIn(template.data).filter(([, length]) => length >= WIDEST_GUESS),
    ...[...template.resources.values()].flatMap(({ body }) =>
      rangesIn(evaluator.value(at(body, 'properties', 'cidr'))),
    ),
  ];
  for (const block of PRIVATE_BLOCKS) {
    for (let third = 1; third < 256; third++) {
      const start = ipaddr.IPv4.parse(`${block}.${third}.0`);
      if (!used.some(([address, length]) => start.match(address, Math.min(length, 24)))) return `${start}/24`;
    }
  }
  throw new EditRefused(
    'The template uses all the usual private ranges, so a new subnet needs its cidr by hand.',
  );
}

/** Whether an address lies in a range. Undefined unless both are known and well formed. */
export function isInRange(address: Data | undefined, cidr: Data | undefined): boolean | undefined {
  if (typeof address !== 'string' || typeof cidr !== 'string') return undefined;
  if (!ipaddr.isValid(address) || !ipaddr.isValidCIDR(cidr)) return undefined;
  const [parsed, range] = [ipaddr.parse(address), ipaddr.parseCIDR(cidr)];
  return parsed.kind() === range[0].kind() && parsed.match(range);
}

function rangesIn(data: Data | undefined): Range[] {
  if (typeof data !== 'string') return children(data).flatMap(([, child]) => rangesIn(child));
  const cidr = data.includes('/') ? data : `${data}/32`;
  return /^(\d+\.){3}\d+\/\d+$/.test(cidr) && ipaddr.IPv4.isValidCIDR(cidr)
    ? [ipaddr.IPv4.parseCIDR(cidr)]
    : [];
}
