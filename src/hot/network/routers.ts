import { fixedIpsOf, routeOf } from './addressing';
import { derive, doubtIn, known, knownValue, mapField, NOT_WORKED_OUT, unknown, withDefault } from './fields';
import type { Declared, Linker } from './linker';
import { backLinks, existsWith, onlyItem } from './memoised';
import type { Field, Link, Router, RouterInterface } from './model';

const gatewaysOf = backLinks(
  (linker) => linker.all('gateway'),
  (linker, { declaration }) => linker.reference('router', declaration.router),
);

const routeSetsOf = backLinks(
  (linker) => linker.all('routes'),
  (linker, { declaration }) => linker.reference('router', declaration.router),
);

const interfacesOf = backLinks(
  (linker) => {
    const all = linker.all('interface');
    const subnetOf = ({ declaration }: Declared<'interface'>) =>
      knownValue(linker.reference('subnet', declaration.subnet));
    const taken = new Set(all.filter(({ declaration }) => !declaration.isFallback).map(subnetOf));
    return all.filter((each) => {
      if (!each.declaration.isFallback) return true;
      const key = linker.target(each.declaration.router.value)?.key;
      return linker.thing('router', `${key}:router`) !== undefined && !taken.has(subnetOf(each));
    });
  },
  (linker, { declaration }) => linker.reference('router', declaration.router),
);

/** An interface may name a router outside the stack that nothing else does, which must be met to be listed. */
export function meetNamedRouters(linker: Linker): void {
  for (const { declaration } of linker.all('interface'))
    if (!declaration.isFallback) linker.reference('router', declaration.router);
}

/** A gateway resource is created after its router, and so replaces the router's own setting. */
function gatewayDeclarationOf(linker: Linker, router: Declared<'router'>): Field<Declared<'gateway'> | null> {
  const { items, more } = gatewaysOf(linker, router);
  const separate = items.filter(({ resource }) => resource !== router.resource);
  return onlyItem({ items: separate.length > 0 ? separate : items, more }, existsWith(router));
}

export function gatewayOf(linker: Linker, router: Declared<'router'>): Field<Link | null> {
  return derive(gatewayDeclarationOf(linker, router), (gateway): Field<Link | null> => {
    if (!gateway) return known(null);
    const network = linker.reference('network', gateway.declaration.network);
    return mapField(network, (key) => (key === null ? null : { key, source: gateway.source }));
  });
}

export function buildRouter(linker: Linker, router: Declared<'router'>): Router {
  const declared = interfacesOf(linker, router);
  let { more } = declared;
  const interfaces = declared.items.flatMap(({ declaration, source, mayNotExist }): RouterInterface[] => {
    if (declaration.subnet.isSet)
      return [{ subnet: linker.needed('subnet', declaration.subnet), port: undefined, source, mayNotExist }];
    const key = linker.needed('port', declaration.port);
    const port = linker.thing('port', knownValue(key));
    const fixedIps = port ? fixedIpsOf(linker, port) : { items: [], more: doubtIn(key) };
    more ??= fixedIps.more;
    const subnets = fixedIps.items.map(({ subnet }) => subnet);
    if (subnets.length === 0) subnets.push(unknown(fixedIps.more ?? NOT_WORKED_OUT));
    return subnets.map((subnet) => ({ subnet, port: port?.key, source, mayNotExist }));
  });
  const routeSets = routeSetsOf(linker, router);
  const routes = routeSets.items.map(({ declaration }) =>
    linker.list(declaration.routes, (route) => routeOf(linker, route)),
  );
  return {
    ...linker.named('router', router),
    gateway: gatewayOf(linker, router),
    hasSnat: derive(gatewayDeclarationOf(linker, router), (gateway) =>
      withDefault(linker.flag(gateway?.declaration.hasSnat), gateway !== null),
    ),
    interfaces: { items: interfaces, more },
    routes: {
      items: routes.flatMap(({ items }) => items),
      more: routeSets.more ?? routes.find((list) => list.more)?.more,
    },
  };
}
