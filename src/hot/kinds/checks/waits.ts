import {
  entryOf,
  equalityKey,
  isKnown,
  isValueList,
  isValueMap,
  readProperties,
  type Stack,
  type Value,
  valueAt,
} from '../../evaluate';
import { at } from '../../syntax';

interface Member {
  readonly name: string;
  readonly type: string;
  readonly values: Value;
}

/** Resources that are waited for together. Many share one list, so that they need no edge each. */
export type Awaited = readonly string[];

const SUBNET = 'OS::Neutron::Subnet';
const PORT = 'OS::Neutron::Port';
const ROUTER = 'OS::Neutron::Router';
const INTERFACE = 'OS::Neutron::RouterInterface';
const GATEWAY = 'OS::Neutron::RouterGateway';

/**
 * Every wait that Heat's types add to a new stack. Heat compares IDs that do not exist yet and all look
 * alike, so these are more than the waits with a reason, which `implicitNeeds` gives for the picture.
 */
export function addedWaits(stack: Stack, needs: (name: string) => Iterable<string>): Map<string, Awaited[]> {
  const members = new Members(stack);
  const waits = new Map<string, Awaited[]>();
  for (const member of members.all.values()) {
    const ports = (): Member[] =>
      [...needs(member.name)]
        .flatMap((name) => members.all.get(name) ?? [])
        .filter(({ type }) => type === PORT);
    const lists = WAITS.get(member.type)?.(member.values, members, ports) ?? [];
    waits.set(
      member.name,
      [...new Set(lists)].filter((list) => list.length > 0),
    );
  }
  return waits;
}

type Waits = (values: Value, members: Members, ports: () => Member[]) => Awaited[];

const itemsOf = (value: Value | undefined): readonly Value[] => (isValueList(value) ? value : []);

const subnetsOn = (members: Members, network: Value | undefined): Awaited =>
  members.where(SUBNET, ['network'], network);

const interfacesOf = (members: Members, router: Value | undefined): Awaited =>
  members.where(INTERFACE, ['router'], router);

/** An interface that names no subnet yet counts as being on every subnet that is unnamed too. */
const interfacesOn = (members: Members, fixedIp: Value): Awaited =>
  members.where(INTERFACE, ['subnet'], valueAt(fixedIp, 'subnet'));

const throughFirstAddress: Waits = (_, members, ports) =>
  ports().flatMap(({ values }) =>
    itemsOf(entryOf(values, 'fixed_ips'))
      .slice(0, 1)
      .map((fixedIp) => interfacesOn(members, fixedIp)),
  );

const WAITS: ReadonlyMap<string, Waits> = new Map(
  Object.entries<Waits>({
    'OS::Nova::Server': (values, members) =>
      itemsOf(entryOf(values, 'networks')).flatMap((entry) => {
        const network = valueAt(entry, 'network');
        return network
          ? [subnetsOn(members, network), subnetsOn(members, '')]
          : [members.where(SUBNET, [], {})];
      }),
    [PORT]: (values, members) => [subnetsOn(members, entryOf(values, 'network'))],
    [ROUTER]: (values, members) => {
      const network = valueAt(values, 'external_gateway_info', 'network');
      return network === undefined ? [] : [subnetsOn(members, network)];
    },
    [GATEWAY]: (values, members) => [
      interfacesOf(members, entryOf(values, 'router_id')),
      subnetsOn(members, entryOf(values, 'network')),
    ],
    'OS::Neutron::FloatingIP': (values, members, ports) => [
      members.where(GATEWAY, ['network'], entryOf(values, 'floating_network')),
      members.where(
        ROUTER,
        ['external_gateway_info', 'network'],
        entryOf(values, 'floating_network') ?? null,
      ),
      ...ports().flatMap((port) => {
        const fixedIps = itemsOf(entryOf(port.values, 'fixed_ips'));
        return (fixedIps.length > 0 ? fixedIps : [{}]).map((fixedIp) => interfacesOn(members, fixedIp));
      }),
    ],
    'OS::Neutron::FloatingIPAssociation': throughFirstAddress,
    'OS::Neutron::FloatingIPPortForward': throughFirstAddress,
    'OS::Neutron::ExtraRouteSet': (values, members) => [interfacesOf(members, entryOf(values, 'router'))],
    'OS::Neutron::ExtraRoute': (values, members) => [
      interfacesOf(members, entryOf(values, 'router_id')),
      members.where(GATEWAY, ['router_id'], entryOf(values, 'router_id')),
    ],
    'AWS::EC2::VPCGatewayAttachment': (values, members) => [
      members.where('AWS::EC2::RouteTable', ['VpcId'], entryOf(values, 'VpcId')),
    ],
  }),
);

/** A stack's resources, indexed by the values of their properties. */
class Members {
  readonly all = new Map<string, Member>();
  private readonly indexes = new Map<string, Map<string | undefined, string[]>>();

  constructor(stack: Stack) {
    for (const { name, body } of stack.template.resources.values()) {
      const implementation = stack.implementationOf(name);
      if (implementation?.kind !== 'builtin' || !stack.evaluator.isEnabled(name)) continue;
      const { type, schema } = implementation;
      if (!WAITS.has(type) && ![SUBNET, INTERFACE, 'AWS::EC2::RouteTable'].includes(type)) continue;
      const written = stack.rehearsal.resolve(at(body, 'properties'));
      const { values } = readProperties(schema.properties, isValueMap(written) ? written : {});
      this.all.set(name, { name, type, values });
    }
  }

  /** Those of a type that have the value at the path. The empty path selects them all. */
  where(type: string, path: readonly string[], value: Value | undefined): Awaited {
    const id = [type, ...path].join();
    let index = this.indexes.get(id);
    if (!index) {
      index = new Map();
      for (const { name, values } of [...this.all.values()].filter((member) => member.type === type)) {
        const found = path.length > 0 ? valueAt(values, ...path) : {};
        if (found === undefined && path.length > 1) continue;
        const key = comparisonKey(found);
        if (!index.get(key)?.push(name)) index.set(key, [name]);
      }
      this.indexes.set(id, index);
    }
    const key = comparisonKey(value);
    return (key !== undefined && index.get(key)) || [];
  }
}

/** Undefined for a value that cannot be told equal to any. */
function comparisonKey(value: Value | undefined): string | undefined {
  if (value === undefined || isKnown(value)) return equalityKey(value ?? '');
  const parameter = isValueList(value) || isValueMap(value) ? undefined : value.clues.parameter;
  return parameter === undefined ? undefined : `$${parameter}`;
}
