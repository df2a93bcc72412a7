/** Declares the things that a stack only names as the cloud has them, with all that they are joined to. */
import {
  type CloudNetwork,
  type CloudNetworking,
  type CloudRoute,
  type CloudRouter,
  type CloudSecurityGroup,
  type CloudSubnet,
  itemNamed,
} from '../evaluate';
import type { Declaration, Input, RouteDeclaration, ThingKind } from '../kinds';
import { groupBy } from '../model';
import type { Stack } from '../stack';
import { known, knownValue } from './fields';
import { PropertyInput } from './inputs';
import type { Doubt, Key, Named, NetworkModel, Placed } from './model';

export interface CloudThing extends Placed {
  readonly kind: ThingKind;
  readonly name: string;
  /** Its ID, and the name by which the stack knows it. */
  readonly namedBy: string[];
  readonly declarations: readonly Declaration[];
  /** The cloud hides some of what it is joined to: a network's subnets, or a subnet's routers. */
  readonly isPartlyHidden: boolean;
}

interface Items {
  readonly network: CloudNetwork;
  readonly subnet: CloudSubnet;
  readonly router: CloudRouter;
  readonly 'security-group': CloudSecurityGroup;
}

type Kind = keyof Items;

interface Description {
  readonly declarations: Declaration[];
  readonly joinedTo: readonly (readonly [Kind, string])[];
  readonly isPartlyHidden?: boolean;
}

type Describers = { readonly [Each in Kind]: (item: Items[Each], place: PropertyInput) => Description };

const ADDRESS_GROUP: Doubt = { cause: 'outside', text: 'the addresses of an address group are not known' };

/** `model` is the stack's without the cloud. What it has a key for keeps that key. */
export function cloudThingsFor(stack: Stack, model: NetworkModel, cloud: CloudNetworking): CloudThing[] {
  const lists: { readonly [Each in Kind]: readonly Items[Each][] } = {
    network: cloud.networks,
    subnet: cloud.subnets,
    router: cloud.routers,
    'security-group': cloud.securityGroups,
  };
  const describers = describersFor(cloud);
  const found = new Map<string, CloudThing>();
  const joined: (readonly [Kind, string, Placed])[] = [];
  const add = <Each extends Kind>(kind: Each, text: string, placed: Placed): void => {
    const item = itemNamed(lists[kind], text);
    const namer = stack.find(placed.source.resource);
    if (!item || !namer) return;
    const earlier = found.get(item.id);
    if (earlier) return void earlier.namedBy.push(text);
    const { key, typicalKey, source, count, mayNotExist } = placed;
    const description = describers[kind](item, PropertyInput.fromCloud(namer, key, source));
    const { declarations, joinedTo, isPartlyHidden = false } = description;
    const naming = { kind, name: item.name, namedBy: [item.id, text] };
    found.set(item.id, {
      key,
      typicalKey,
      source,
      count,
      mayNotExist,
      declarations,
      isPartlyHidden,
      ...naming,
    });
    for (const [otherKind, id] of joinedTo) {
      const otherKey: Key = `outside:${otherKind}:cloud:${id}`;
      joined.push([otherKind, id, { key: otherKey, typicalKey: otherKey, source, count: known(1) }]);
    }
  };

  const maps: ReadonlyMap<Key, Named<Kind>>[] = [
    model.networks,
    model.subnets,
    model.routers,
    model.securityGroups,
  ];
  for (const things of maps)
    for (const thing of things.values()) {
      const text = thing.isOutside ? knownValue(thing.name) : undefined;
      if (text !== undefined) add(thing.kind, text, thing);
    }
  // The list grows while it is read.
  for (const [kind, id, placed] of joined) if (!found.has(id)) add(kind, id, placed);
  return [...found.values()];
}

function describersFor({ subnets, routers }: CloudNetworking): Describers {
  const subnetsByNetwork = groupBy(subnets, ({ network }) => network);
  const interfaces = routers.flatMap(({ id, subnets }) => subnets.map((subnet) => ({ id, subnet })));
  const routersBySubnet = groupBy(interfaces, ({ subnet }) => subnet);
  return {
    network: ({ id, isExternal, portSecurity, hasUnseenSubnets }, place) => ({
      declarations: [
        { kind: 'network', isExternal: place.implied(isExternal), portSecurity: place.implied(portSecurity) },
      ],
      joinedTo: (subnetsByNetwork.get(id) ?? []).map((subnet) => ['subnet', subnet.id]),
      isPartlyHidden: hasUnseenSubnets,
    }),
    subnet: (subnet, place) => ({
      declarations: [subnetDeclaration(subnet, place)],
      joinedTo: [
        ['network', subnet.network],
        ...(routersBySubnet.get(subnet.id) ?? []).map(({ id }) => ['router', id] as const),
      ],
      isPartlyHidden: subnet.hasUnseenRouters,
    }),
    router: (router, place) => ({
      declarations: routerDeclarations(router, place),
      joinedTo: [['network', router.gateway], ...router.subnets.map((id) => ['subnet', id] as const)],
    }),
    'security-group': (group, place) => ({
      declarations: [groupDeclaration(group, place)],
      joinedTo: group.rules.map(({ remoteGroup }) => ['security-group', remoteGroup]),
    }),
  };
}

function routeDeclarations(routes: readonly CloudRoute[], place: Input): RouteDeclaration[] {
  return routes.map(({ destination, nextHop }) => ({
    place,
    destination: place.implied(destination),
    nextHop: place.implied(nextHop),
  }));
}

function subnetDeclaration(subnet: CloudSubnet, place: Input): Declaration {
  return {
    kind: 'subnet',
    network: place.implied(subnet.network),
    cidr: place.implied(subnet.cidr),
    ipVersion: place.implied(subnet.ipVersion),
    gatewayIp: place.implied(subnet.gatewayIp),
    allocationPools: {
      items: subnet.allocationPools.map(({ start, end }) => ({
        start: place.implied(start),
        end: place.implied(end),
      })),
    },
    hasDhcp: place.implied(subnet.hasDhcp),
    ipv6Modes: subnet.ipv6Modes.map((mode) => place.implied(mode)),
    hostRoutes: { items: routeDeclarations(subnet.hostRoutes, place) },
  };
}

function routerDeclarations({ gateway, hasSnat, subnets, routes }: CloudRouter, place: Input): Declaration[] {
  const router = place.ownId();
  const declarations: Declaration[] = [
    { kind: 'router' },
    { kind: 'routes', router, routes: { items: routeDeclarations(routes, place) } },
    ...subnets.map((id): Declaration => ({ kind: 'interface', router, subnet: place.implied(id) })),
  ];
  if (gateway === '') return declarations;
  return [
    ...declarations,
    { kind: 'gateway', router, network: place.implied(gateway), hasSnat: place.implied(hasSnat) },
  ];
}

function groupDeclaration({ isStateful, rules }: CloudSecurityGroup, place: PropertyInput): Declaration {
  const items = rules.map((rule) => ({
    place,
    direction: place.implied(rule.direction),
    ethertype: place.implied(rule.ethertype),
    protocol: place.implied(rule.protocol),
    portMin: place.implied(rule.portMin),
    portMax: place.implied(rule.portMax),
    remotePrefix: place.implied(rule.remotePrefix),
    remoteGroup: rule.hasAddressGroup
      ? place.unseenThing('', ADDRESS_GROUP)
      : place.implied(rule.remoteGroup),
  }));
  return { kind: 'security-group', isStateful: place.implied(isStateful), rules: { items } };
}
