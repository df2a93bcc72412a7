/** Whether the remote of a security rule, or a listener's allowed range, takes in a peer. */
import { groupBy, oncePer } from '../model';
import {
  type Address,
  contains,
  doubtIn,
  type Key,
  knownValue,
  type NetworkModel,
  type Port,
  type Remote,
  readAddress,
  readCidr,
  type SecurityGroup,
  type Span,
} from '../network';
import type { Peer } from './devices';
import { best, oneOf, type Verdict } from './verdict';

export interface Match {
  readonly verdict: Verdict;
  /** For unknown: what is missing. */
  readonly doubt?: string | undefined;
}

const YES: Match = { verdict: 'yes' };
const NO: Match = { verdict: 'no' };

/** No packet from the internet has one of these addresses. */
const PRIVATE = [
  '10.0.0.0/8',
  '172.16.0.0/12',
  '192.168.0.0/16',
  '100.64.0.0/10',
  '127.0.0.0/8',
  '169.254.0.0/16',
  '0.0.0.0/8',
  '224.0.0.0/4',
  'fc00::/7',
  'fe80::/10',
  'ff00::/8',
  '::/127',
].flatMap((cidr) => readCidr(cidr) ?? []);

export function isPublic(span: Span): boolean {
  return !PRIVATE.some((range) => contains(range, span));
}

export function anywhere(version: 4 | 6): string {
  return version === 4 ? '0.0.0.0/0' : '::/0';
}

export function readRange(text: string): Span | undefined {
  return readCidr(text) ?? readAddress(text);
}

export const spanOfAddress = oncePer(({ text }: Address) => readRange(knownValue(text) ?? ''));

export function matchRemote(model: NetworkModel, remote: Remote, peer: Peer, own: Port): Match {
  switch (remote.kind) {
    case 'any':
      return YES;
    case 'unknown':
      return { verdict: 'unknown', doubt: remote.doubt.text };
    case 'prefix':
      return matchPrefix(model, remote.prefix, peer);
    case 'group': {
      const pairs = addressPairsIn(model, remote.group).map((pair) => matchPrefix(model, pair, peer));
      return best([matchMember(model, remote.group, peer.port, own), ...pairs]) ?? NO;
    }
  }
}

export function matchPrefix(model: NetworkModel, prefix: Address, peer: Peer): Match {
  const span = spanOfAddress(prefix);
  if (!span) return matchOwner(model, prefix, peer);
  if (span.version !== peer.version) return NO;
  if (peer.isInternet) return isPublic(span) ? YES : NO;
  if (knownValue(prefix.text)?.endsWith('/0')) return YES;
  if (!peer.spans)
    return { verdict: 'unknown', doubt: `the range of the subnet of ${peer.label} is not known` };
  const verdicts = peer.spans.map((own): Verdict => {
    if (contains(span, own)) return 'yes';
    return own.last < span.first || span.last < own.first ? 'no' : 'unknown';
  });
  return {
    verdict: oneOf(verdicts),
    doubt: `${knownValue(prefix.text)} holds only some of the addresses that ${peer.label} may have`,
  };
}

/** An address that Neutron has yet to choose can still be told to be a port's or a subnet's. */
function matchOwner(
  model: NetworkModel,
  { text, of: owner = '' }: Address,
  { port, subnets, label }: Peer,
): Match {
  const unsure: Match = { verdict: 'unknown', doubt: doubtIn(text)?.text ?? 'its range is not valid' };
  const subnet = model.subnets.get(owner);
  if (subnet)
    return subnet.isOutside && !subnets.includes(subnet)
      ? unsure
      : {
          ...unsure,
          verdict: oneOf(
            subnets.length === 0 ? ['no'] : subnets.map((each) => (each === subnet ? 'yes' : 'no')),
          ),
        };
  const holder = model.ports.get(owner) ?? model.servers.get(owner) ?? model.floatingIps.get(owner);
  if (!holder) return unsure;
  if (holder !== port && owner !== label) return owner === `${label}:port0` ? unsure : NO;
  return holder === port && port.fixedIps.items.length === 1 && knownValue(port.count) === 1 ? YES : unsure;
}

function matchMember(model: NetworkModel, key: Key, port: Port | undefined, own: Port): Match {
  const group = model.securityGroups.get(key);
  if (!port || !group) return NO;
  const { items, more } = port.securityGroups;
  // A typical member's traffic to itself stands for that between members, each of which has a group of its own.
  if (items.some((link) => link.key === key)) return port === own && knownValue(group.count) !== 1 ? NO : YES;
  if (more) return { verdict: 'unknown', doubt: more.text };
  const mayBeMember = items.some((link) => mayBeSame(group, model.securityGroups.get(link.key)));
  return mayBeMember ? { verdict: 'unknown', doubt: 'two groups outside the stack may be the same one' } : NO;
}

/** One group may be named once by its name and once by its ID, or by a parameter that has no value. */
function mayBeSame(a: SecurityGroup, b: SecurityGroup | undefined): boolean {
  if (!a.isOutside || !b?.isOutside || (!a.isUnseen && !b.isUnseen)) return false;
  const [first, second] = [a, b].map(({ name }) => knownValue(name));
  const isId = (name: string): boolean => /^[\da-f-]{32,36}$/i.test(name);
  return first === undefined || second === undefined || isId(first) !== isId(second);
}

const pairsByGroup = oncePer((model: NetworkModel) => {
  const withPairs = [...model.ports.values()].filter(({ addressPairs }) => addressPairs.items.length > 0);
  const entries = withPairs.flatMap(({ securityGroups, addressPairs }) =>
    securityGroups.items.flatMap(({ key }) => addressPairs.items.map(({ address }) => ({ key, address }))),
  );
  const distinct = (some: typeof entries): Address[] => [
    ...new Map(some.map(({ address }) => [knownValue(address.text) ?? address.of ?? '', address])).values(),
  ];
  return new Map(
    Array.from(
      groupBy(entries, ({ key }) => key),
      ([key, some]) => [key, distinct(some)],
    ),
  );
});

/** Neutron counts the allowed address pairs of a group's ports among the group's addresses. */
export function addressPairsIn(model: NetworkModel, group: Key): readonly Address[] {
  return pairsByGroup(model).get(group) ?? [];
}
