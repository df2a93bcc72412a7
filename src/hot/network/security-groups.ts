/** Security groups with the rules that are in effect. */
import type { RuleDeclaration } from '../kinds';
import { addressIn } from './addressing';
import { allKnown, derive, doubtIn, known, knownValue, mapField, required, withDefault } from './fields';
import { rulePrefix } from './ip';
import type { Declared, Linker } from './linker';
import { backLinks } from './memoised';
import type { Doubt, Field, Key, Remote, SecurityGroup, SecurityRule, SeparateRule, Source } from './model';
import { protocolNumber } from './protocols';

/** Neutron gives every project a group of this name, and lets no other group have it. */
export const DEFAULT_GROUP = 'default';

const ANYWHERE: Remote = { kind: 'any' };
const NONE = known(null);
const ONE = known(1);

export function isDefaultGroup(linker: Linker, key: Key): boolean {
  return knownValue(linker.thing('security-group', key)?.outsideName) === DEFAULT_GROUP;
}

const separateRulesOf = backLinks(
  (linker) => linker.all('security-rule'),
  (linker, { declaration }) => linker.reference('security-group', declaration.group),
);

function remoteOf(linker: Linker, { remoteGroup, remotePrefix }: RuleDeclaration): Remote {
  if (remoteGroup?.isSet) {
    const group = linker.needed('security-group', remoteGroup);
    return group.state === 'known'
      ? { kind: 'group', group: group.value }
      : { kind: 'unknown', doubt: doubtIn(group) ?? linker.doubtAbout(remoteGroup) };
  }
  if (!remotePrefix?.isSet) return ANYWHERE;
  const { text, of } = addressIn(linker, remotePrefix);
  return { kind: 'prefix', prefix: { text: mapField(text, rulePrefix), of } };
}

/** Neutron stores the range from 1 to 65535 as no range at all. */
function storedEnd(
  end: Field<number | null>,
  extreme: number,
  other: Field<number | null>,
  otherExtreme: number,
): Field<number | null> {
  return knownValue(end) === extreme
    ? mapField(other, (port) => (port === otherExtreme ? null : extreme))
    : end;
}

/** Neutron stores ICMP in an IPv6 rule under IPv6's own name or number for it. */
const IPV6_PROTOCOLS = new Map(Object.entries({ icmp: 'ipv6-icmp', icmpv6: 'ipv6-icmp', 1: '58' }));

function storedProtocol(
  written: string | null,
  ethertype: SecurityRule['ethertype'],
): SecurityRule['protocol'] {
  const protocol = written?.toLowerCase() ?? null;
  const forIpv6 = IPV6_PROTOCOLS.get(protocol ?? '');
  return forIpv6 ? mapField(ethertype, (type) => (type === 'IPv6' ? forIpv6 : protocol)) : known(protocol);
}

function ruleOf(linker: Linker, rule: RuleDeclaration): SecurityRule {
  const [portMin, portMax] = [linker.number(rule.portMin), linker.number(rule.portMax)];
  const ethertype = mapField(linker.text(rule.ethertype), (text) => (text === 'IPv6' ? 'IPv6' : 'IPv4'));
  return {
    key: undefined,
    isDefault: false,
    direction: mapField(required(linker.text(rule.direction)), (text) =>
      text === 'egress' ? 'egress' : 'ingress',
    ),
    ethertype,
    protocol: derive(linker.text(rule.protocol), (text) => storedProtocol(text, ethertype)),
    portMin: storedEnd(portMin, 1, portMax, 65535),
    portMax: storedEnd(portMax, 65535, portMin, 1),
    remote: remoteOf(linker, rule),
    source: linker.sourceOf(rule.place),
    count: ONE,
  };
}

function defaultRules(
  direction: 'ingress' | 'egress',
  remote: Remote,
  source: Source,
  mayNotExist?: Doubt,
): SecurityRule[] {
  return (['IPv4', 'IPv6'] as const).map((ethertype) => ({
    key: undefined,
    isDefault: true,
    direction: known(direction),
    ethertype: known(ethertype),
    protocol: NONE,
    portMin: NONE,
    portMax: NONE,
    remote,
    source,
    mayNotExist,
    count: ONE,
  }));
}

/** Equal for rules that Neutron takes as the same. Undefined if a rule is not wholly known. */
export function ruleSignatureOf({
  direction,
  ethertype,
  protocol,
  portMin,
  portMax,
  remote,
}: SecurityRule): string | undefined {
  if (remote.kind === 'unknown') return undefined;
  const peer =
    remote.kind === 'prefix' ? remote.prefix.text : known(remote.kind === 'group' ? remote.group : null);
  const number = mapField(protocol, protocolNumber);
  const range = mapField(peer, (text) => (text === '0.0.0.0/0' || text === '::/0' ? null : text));
  return knownValue(allKnown<unknown>([direction, ethertype, number, portMin, portMax, range]))?.join();
}

/** Heat passes over a listed rule that Neutron refuses as a duplicate. */
function withoutDuplicates(rules: readonly SecurityRule[]): SecurityRule[] {
  const seen = new Set<string>();
  return rules.filter((rule) => {
    const signature = ruleSignatureOf(rule);
    return signature === undefined || (!seen.has(signature) && seen.add(signature));
  });
}

function letsAllOut({ direction, protocol, remote }: SecurityRule): boolean {
  return knownValue(direction) === 'egress' && knownValue(protocol) === null && remote.kind === 'any';
}

export function buildSeparateRule(linker: Linker, rule: Declared<'security-rule'>): SeparateRule {
  const { key, declaration, mayNotExist, count } = rule;
  return {
    ...linker.named('security-rule', rule),
    group: linker.needed('security-group', declaration.group),
    rule: { ...ruleOf(linker, declaration.rule), key, mayNotExist, count },
  };
}

export function buildSecurityGroup(linker: Linker, group: Declared<'security-group'>): SecurityGroup {
  const { key, declaration, source, unseen } = group;
  const isDefault = isDefaultGroup(linker, key);
  const isFromCloud = linker.cloudThings.has(key);
  const listed = linker.list(declaration.rules, (written) => {
    const rule = ruleOf(linker, written);
    return isFromCloud && letsAllOut(rule) ? { ...rule, isDefault: true } : rule;
  });
  const separate = separateRulesOf(linker, isDefault ? { ...group, unseen: undefined } : group);
  const added = separate.items.map((each) => {
    const { rule } = buildSeparateRule(linker, each);
    const copies = knownValue(group.count) ?? 1;
    return {
      ...rule,
      count: each.count === group.count ? ONE : mapField(each.count, (count) => count / copies),
    };
  });

  const directions = listed.items.map(({ direction }) => direction);
  const egressDoubt = listed.more ?? doubtIn(allKnown(directions));
  let defaults: SecurityRule[] = [];
  if (isDefault && !isFromCloud)
    defaults = [
      ...defaultRules('egress', ANYWHERE, source),
      ...defaultRules('ingress', { kind: 'group', group: key }, source),
    ];
  else if (!unseen && !isFromCloud && !directions.some((direction) => knownValue(direction) === 'egress'))
    defaults = defaultRules('egress', ANYWHERE, source, egressDoubt);
  const unsettled = listed.more ?? (defaults.length > 0 ? egressDoubt : undefined);
  return {
    ...linker.named('security-group', group),
    isDefault,
    hasUnknownRules: !isDefault && listed.more !== undefined,
    isStateful:
      isDefault && !isFromCloud ? known(true) : withDefault(linker.flag(declaration.isStateful), true),
    rules: {
      items: [...defaults, ...withoutDuplicates(listed.items), ...added],
      more: (isDefault ? undefined : unsettled) ?? separate.more,
    },
  };
}
