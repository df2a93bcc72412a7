import { typeSchema } from '../catalog';
import {
  entryOf,
  equalityKey,
  isKnown,
  isValueList,
  isValueMap,
  itemsOf,
  perEntry,
  readProperties,
  type Stack,
  type Value,
  valueAt,
} from '../evaluate';
import { groupBy, resourcesNeededBy } from '../model';
import { at } from '../syntax';

/** Resources that are waited for together. Many share one list, so that they need no edge each. */
export type Awaited = readonly string[];

const SUBNET = 'OS::Neutron::Subnet';
const PORT = 'OS::Neutron::Port';
const ROUTER = 'OS::Neutron::Router';
const INTERFACE = 'OS::Neutron::RouterInterface';
const GATEWAY = 'OS::Neutron::RouterGateway';

/** A type, and the path of one of its properties. */
type Selector = readonly [type: string, ...path: string[]];

const SUBNET_BY_NETWORK: Selector = [SUBNET, 'network'];
const INTERFACE_BY_ROUTER: Selector = [INTERFACE, 'router'];
const INTERFACE_BY_SUBNET: Selector = [INTERFACE, 'subnet'];
const GATEWAY_BY_NETWORK: Selector = [GATEWAY, 'network'];
const ROUTER_BY_NETWORK: Selector = [ROUTER, 'external_gateway_info', 'network'];
const GATEWAY_BY_ROUTER: Selector = [GATEWAY, 'router_id'];
const ROUTE_TABLE_BY_VPC: Selector = ['AWS::EC2::RouteTable', 'VpcId'];

/**
 * The waits that Heat's types add to a new stack. Heat works them out before anything exists, when it
 * cannot tell new networks, subnets or routers apart, so it waits for more than it needs.
 */
export function addedWaits(stack: Stack, needs: (name: string) => Iterable<string>): Map<string, Awaited[]> {
  const waits = new Map<string, Awaited[]>();
  for (const name of stack.template.resources.keys()) {
    const lists = waitsOf(stack, name, needs);
    if (lists.length > 0) waits.set(name, lists);
  }
  return waits;
}

/** The same for one resource, at a cost that does not grow with the parts of the stack that it never asks about. */
export function implicitNeeds(stack: Stack, name: string): string[] {
  const lists = waitsOf(stack, name, () => resourcesNeededBy(stack.template, name));
  return lists.length > 1 ? [...new Set(lists.flat())] : [...(lists[0] ?? [])];
}

const membersOf = new WeakMap<Stack, Members>();

/** The lists that one resource waits for, given what each names. */
export function waitsOf(stack: Stack, name: string, needs: (name: string) => Iterable<string>): Awaited[] {
  const waits = WAITS.get(typeOf(stack, name) ?? '');
  if (!waits) return [];
  const members = membersOf.get(stack) ?? new Members(stack);
  membersOf.set(stack, members);
  const ports = (): Value[] =>
    [...needs(name)].filter((other) => typeOf(stack, other) === PORT).map((port) => valuesOf(stack, port));
  const lists = waits(valuesOf(stack, name), members, ports).filter((list) => list.length > 0);
  return lists.length > 1 ? [...new Set(lists)] : lists;
}

/** Undefined unless it is created, and is of a built-in type. */
const typeOf = perEntry('resources', (stack, name) => {
  const implementation = stack.implementationOf(name);
  return implementation?.kind === 'builtin' && stack.evaluator.isEnabled(name)
    ? implementation.type
    : undefined;
});

/** Its properties as Heat sees them before anything exists. */
const valuesOf = perEntry('resources', (stack, name): Value => {
  const written = stack.rehearsal.resolve(at(stack.template.resources.get(name)?.body, 'properties'));
  const fields = typeSchema(typeOf(stack, name))?.properties ?? {};
  return readProperties(fields, isValueMap(written) ? written : {}).values;
});

type Waits = (values: Value, members: Members, ports: () => Value[]) => Awaited[];

const subnetsOn = (members: Members, network: Value | undefined): Awaited =>
  members.where(SUBNET_BY_NETWORK, network);

const interfacesOf = (members: Members, router: Value | undefined): Awaited =>
  members.where(INTERFACE_BY_ROUTER, router);

/** An interface that names no subnet yet counts as being on every subnet that is unnamed too. */
const interfacesOn = (members: Members, fixedIp: Value): Awaited =>
  members.where(INTERFACE_BY_SUBNET, valueAt(fixedIp, 'subnet'));

const throughFirstAddress: Waits = (_, members, ports) =>
  ports().flatMap((values) =>
    itemsOf(entryOf(values, 'fixed_ips'))
      .slice(0, 1)
      .map((fixedIp) => interfacesOn(members, fixedIp)),
  );

const WAITS: ReadonlyMap<string, Waits> = new Map(
  Object.entries<Waits>({
    'OS::Nova::Server': (values, members) =>
      itemsOf(entryOf(values, 'networks')).flatMap((entry) => {
        const network = valueAt(entry, 'network');
        return network ? [subnetsOn(members, network), subnetsOn(members, '')] : [members.ofType(SUBNET)];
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
      // A gateway's network that has no ID yet is no network at all, and so equals none.
      entryOf(values, 'floating_network')
        ? members.where(GATEWAY_BY_NETWORK, entryOf(values, 'floating_network'))
        : [],
      members.where(ROUTER_BY_NETWORK, entryOf(values, 'floating_network') ?? null),
      ...ports().flatMap((port) => {
        const fixedIps = itemsOf(entryOf(port, 'fixed_ips'));
        return (fixedIps.length > 0 ? fixedIps : [{}]).map((fixedIp) => interfacesOn(members, fixedIp));
      }),
    ],
    'OS::Neutron::FloatingIPAssociation': throughFirstAddress,
    'OS::Neutron::FloatingIPPortForward': throughFirstAddress,
    'OS::Neutron::ExtraRouteSet': (values, members) => [interfacesOf(members, entryOf(values, 'router'))],
    'OS::Neutron::ExtraRoute': (values, members) => [
      interfacesOf(members, entryOf(values, 'router_id')),
      members.where(GATEWAY_BY_ROUTER, entryOf(values, 'router_id')),
    ],
    'AWS::EC2::VPCGatewayAttachment': (values, members) => [
      members.where(ROUTE_TABLE_BY_VPC, entryOf(values, 'VpcId')),
    ],
  }),
);

/** A stack's resources, indexed by the values of their properties. */
class Members {
  private readonly byType = new Map<string, Awaited>();
  private readonly indexes = new Map<Selector, ReadonlyMap<string, Awaited>>();

  constructor(private readonly stack: Stack) {}

  ofType(wanted: string): Awaited {
    const names = this.byType.get(wanted) ?? this.search(wanted);
    this.byType.set(wanted, names);
    return names;
  }

  /** Those that the selector finds the value in. */
  where(selector: Selector, value: Value | undefined): Awaited {
    let index = this.indexes.get(selector);
    if (!index) {
      const [type, ...path] = selector;
      index = groupBy(this.ofType(type), (name) => {
        const found = valueAt(valuesOf(this.stack, name), ...path);
        return found === undefined && path.length > 1 ? undefined : comparisonKey(found);
      });
      this.indexes.set(selector, index);
    }
    if (index.size === 0) return [];
    const key = comparisonKey(value);
    return (key !== undefined && index.get(key)) || [];
  }

  private search(wanted: string): Awaited {
    const { template, nesting } = this.stack;
    const names: string[] = [];
    for (const { name, type } of template.resources.values())
      if (type && nesting.registry.mayLead(type, wanted) && typeOf(this.stack, name) === wanted)
        names.push(name);
    return names;
  }
}

/** Undefined for a value that cannot be told equal to any. */
function comparisonKey(value: Value | undefined): string | undefined {
  if (value === undefined || isKnown(value)) return equalityKey(value ?? '');
  const parameter = isValueList(value) || isValueMap(value) ? undefined : value.clues.parameter;
  return parameter === undefined ? undefined : `$${parameter}`;
}
