/** The dependencies that Heat's types add by themselves. */
import { entryOf, itemsOf, type Value, valueAt } from '../evaluate';

/** Resources that are waited for together. Many share one list, so that they need no edge each. */
export type Awaited = readonly string[];

const SUBNET = 'OS::Neutron::Subnet';
const PORT = 'OS::Neutron::Port';
const ROUTER = 'OS::Neutron::Router';
const INTERFACE = 'OS::Neutron::RouterInterface';
const GATEWAY = 'OS::Neutron::RouterGateway';
const ROUTE_TABLE = 'AWS::EC2::RouteTable';

/** Heat adds waits for these types only. */
export const AWAITED_TYPES = [SUBNET, ROUTER, INTERFACE, GATEWAY, ROUTE_TABLE] as const;
type AwaitedType = (typeof AWAITED_TYPES)[number];

/** A type, and the path of one of its properties. */
export type Selector = readonly [type: AwaitedType, ...path: string[]];

const SUBNET_BY_NETWORK: Selector = [SUBNET, 'network'];
const INTERFACE_BY_ROUTER: Selector = [INTERFACE, 'router'];
const INTERFACE_BY_SUBNET: Selector = [INTERFACE, 'subnet'];
const GATEWAY_BY_NETWORK: Selector = [GATEWAY, 'network'];
const ROUTER_BY_NETWORK: Selector = [ROUTER, 'external_gateway_info', 'network'];
const GATEWAY_BY_ROUTER: Selector = [GATEWAY, 'router_id'];
const ROUTE_TABLE_BY_VPC: Selector = [ROUTE_TABLE, 'VpcId'];

/** Matches every property that a wait depends on, also by its deprecated name. */
export const WAIT_PROPERTY = /network|subnet|router|^fixed_ips$|^external_gateway_info$|^VpcId$/;

/** Finds the resources of a stack by their types and values. */
export interface ResourceFinder {
  ofType(type: AwaitedType): Awaited;
  /** Returns those in which the selector finds the value. */
  where(selector: Selector, value: Value | undefined): Awaited;
}

/** `named` gives the properties of the resources of a type that the waiting resource names. */
export type Waits = (values: Value, finder: ResourceFinder, named: (type: string) => Value[]) => Awaited[];

const subnetsOn = (finder: ResourceFinder, network: Value | undefined): Awaited =>
  finder.where(SUBNET_BY_NETWORK, network);

const interfacesOf = (finder: ResourceFinder, router: Value | undefined): Awaited =>
  finder.where(INTERFACE_BY_ROUTER, router);

/** An interface that names no subnet yet counts as being on every subnet that is unnamed too. */
const interfacesOn = (finder: ResourceFinder, fixedIp: Value): Awaited =>
  finder.where(INTERFACE_BY_SUBNET, valueAt(fixedIp, 'subnet'));

const throughFirstAddress: Waits = (_, finder, named) =>
  named(PORT).flatMap((values) =>
    itemsOf(entryOf(values, 'fixed_ips'))
      .slice(0, 1)
      .map((fixedIp) => interfacesOn(finder, fixedIp)),
  );

export const WAITS: ReadonlyMap<string, Waits> = new Map(
  Object.entries<Waits>({
    'OS::Nova::Server': (values, finder) =>
      itemsOf(entryOf(values, 'networks')).flatMap((entry) => {
        const network = valueAt(entry, 'network');
        return network ? [subnetsOn(finder, network), subnetsOn(finder, '')] : [finder.ofType(SUBNET)];
      }),
    [PORT]: (values, finder) => [subnetsOn(finder, entryOf(values, 'network'))],
    [ROUTER]: (values, finder) => {
      const network = valueAt(values, 'external_gateway_info', 'network');
      return network === undefined ? [] : [subnetsOn(finder, network)];
    },
    [GATEWAY]: (values, finder) => [
      interfacesOf(finder, entryOf(values, 'router_id')),
      subnetsOn(finder, entryOf(values, 'network')),
    ],
    'OS::Neutron::FloatingIP': (values, finder, named) => [
      // A gateway's network that has no ID yet is no network at all, and so equals none.
      entryOf(values, 'floating_network')
        ? finder.where(GATEWAY_BY_NETWORK, entryOf(values, 'floating_network'))
        : [],
      finder.where(ROUTER_BY_NETWORK, entryOf(values, 'floating_network') ?? null),
      ...named(PORT).flatMap((port) => {
        const fixedIps = itemsOf(entryOf(port, 'fixed_ips'));
        return (fixedIps.length > 0 ? fixedIps : [{}]).map((fixedIp) => interfacesOn(finder, fixedIp));
      }),
    ],
    'OS::Neutron::FloatingIPAssociation': throughFirstAddress,
    'OS::Neutron::FloatingIPPortForward': throughFirstAddress,
    'OS::Neutron::ExtraRouteSet': (values, finder) => [interfacesOf(finder, entryOf(values, 'router'))],
    'OS::Neutron::ExtraRoute': (values, finder) => [
      interfacesOf(finder, entryOf(values, 'router_id')),
      finder.where(GATEWAY_BY_ROUTER, entryOf(values, 'router_id')),
    ],
    'AWS::EC2::VPCGatewayAttachment': (values, finder) => [
      finder.where(ROUTE_TABLE_BY_VPC, entryOf(values, 'VpcId')),
    ],
  }),
);
