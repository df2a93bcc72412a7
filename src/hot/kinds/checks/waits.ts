import { typeSchema } from '../../catalog';
import {
  entryOf,
  equalityKey,
  isKnown,
  isValueList,
  isValueMap,
  itemsOf,
  readProperties,
  type Stack,
  type Value,
  valueAt,
} from '../../evaluate';
import { resourcesNeededBy } from '../../model';
import { at } from '../../syntax';

/** Resources that are waited for together. Many share one list, so that they need no edge each. */
export type Awaited = readonly string[];

const SUBNET = 'OS::Neutron::Subnet';
const PORT = 'OS::Neutron::Port';
const ROUTER = 'OS::Neutron::Router';
const INTERFACE = 'OS::Neutron::RouterInterface';
const GATEWAY = 'OS::Neutron::RouterGateway';

/**
 * The waits that Heat's types add to a new stack. Heat works them out before anything exists, when it
 * cannot tell new networks, subnets or routers apart, so it waits for more than it needs.
 */
export function addedWaits(stack: Stack, needs: (name: string) => Iterable<string>): Map<string, Awaited[]> {
  return new Map(
    Array.from(stack.template.resources.keys(), (name) => [name, waitsOf(stack, name, () => needs(name))]),
  );
}

/** The same for one resource, at a cost that does not grow with the parts of the stack that it never asks about. */
export function implicitNeeds(stack: Stack, name: string): string[] {
  return [...new Set(waitsOf(stack, name, () => resourcesNeededBy(stack.template, name)).flat())];
}

const membersOf = new WeakMap<Stack, Members>();

function waitsOf(stack: Stack, name: string, needs: () => Iterable<string>): Awaited[] {
  const members = membersOf.get(stack) ?? new Members(stack);
  membersOf.set(stack, members);
  const waits = WAITS.get(members.typeOf(name) ?? '');
  const ports = (): Value[] =>
    [...needs()].filter((other) => members.typeOf(other) === PORT).map((port) => members.valuesOf(port));
  return [...new Set(waits?.(members.valuesOf(name), members, ports))].filter((list) => list.length > 0);
}

type Waits = (values: Value, members: Members, ports: () => Value[]) => Awaited[];

const subnetsOn = (members: Members, network: Value | undefined): Awaited =>
  members.where(SUBNET, ['network'], network);

const interfacesOf = (members: Members, router: Value | undefined): Awaited =>
  members.where(INTERFACE, ['router'], router);

/** An interface that names no subnet yet counts as being on every subnet that is unnamed too. */
const interfacesOn = (members: Members, fixedIp: Value): Awaited =>
  members.where(INTERFACE, ['subnet'], valueAt(fixedIp, 'subnet'));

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
      // A gateway's network that has no ID yet is no network at all, and so equals none.
      entryOf(values, 'floating_network')
        ? members.where(GATEWAY, ['network'], entryOf(values, 'floating_network'))
        : [],
      members.where(
        ROUTER,
        ['external_gateway_info', 'network'],
        entryOf(values, 'floating_network') ?? null,
      ),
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
      members.where(GATEWAY, ['router_id'], entryOf(values, 'router_id')),
    ],
    'AWS::EC2::VPCGatewayAttachment': (values, members) => [
      members.where('AWS::EC2::RouteTable', ['VpcId'], entryOf(values, 'VpcId')),
    ],
  }),
);

/** A stack's resources, indexed by the values of their properties. */
class Members {
  private readonly values = new Map<string, Value>();
  private readonly indexes = new Map<string, Map<string | undefined, string[]>>();

  constructor(private readonly stack: Stack) {}

  /** Undefined unless it is created, and is of a built-in type. */
  typeOf(name: string): string | undefined {
    const implementation = this.stack.implementationOf(name);
    return implementation?.kind === 'builtin' && this.stack.evaluator.isEnabled(name)
      ? implementation.type
      : undefined;
  }

  /** Its properties as Heat sees them before anything exists. */
  valuesOf(name: string): Value {
    const { stack } = this;
    let values = this.values.get(name);
    if (values === undefined) {
      const written = stack.rehearsal.resolve(at(stack.template.resources.get(name)?.body, 'properties'));
      const fields = typeSchema(this.typeOf(name))?.properties ?? {};
      values = readProperties(fields, isValueMap(written) ? written : {}).values;
      this.values.set(name, values);
    }
    return values;
  }

  /** Those of a type that have the value at the path. The empty path selects them all. */
  where(type: string, path: readonly string[], value: Value | undefined): Awaited {
    const id = [type, ...path].join();
    let index = this.indexes.get(id);
    if (!index) {
      index = new Map();
      for (const name of this.stack.template.resources.keys()) {
        if (this.typeOf(name) !== type) continue;
        const found = path.length > 0 ? valueAt(this.valuesOf(name), ...path) : {};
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
