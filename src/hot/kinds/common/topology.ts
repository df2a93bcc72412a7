/**
 * Which resources of one template name which, as they are written. Recipes ask here and not `hot/network`, since they
 * copy the written values, change a draft at every step, and also wire resources whose condition is false.
 */
import {
  groupBy,
  oncePer,
  parameterNamedBy,
  type Resource,
  type ResourceDefinition,
  resourceNamedBy,
  type Template,
} from '../../model';
import { at, type Data, equal, wordOf } from '../../syntax';
import type { Role } from './kind';
import { kindOf, withMembers } from './registry';
import { namedAs } from './slots';

const byRole = oncePer(({ resources }: Template) =>
  groupBy(resources.values(), ({ type }) => kindOf(type).role),
);

export function resourcesWith(template: Template, role: Role): readonly Resource[] {
  return byRole(template).get(role) ?? [];
}

/** Whether two values name the same thing, even if one uses `Ref`. */
export function sameThing(template: Template, a: Data | undefined, b: Data | undefined): boolean {
  if (a === undefined) return false;
  const name = nameIn(template, a);
  return name === undefined ? equal(a, b) : name === nameIn(template, b);
}

function nameIn(template: Template, value: Data | undefined): string | undefined {
  return resourceNamedBy(template, value) ?? parameterNamedBy(template, value);
}

export function refersTo(
  template: Template,
  definition: ResourceDefinition,
  role: Role,
  thing: Data | undefined,
): boolean {
  return namedAs(template, definition, role).some((value) => sameThing(template, value, thing));
}

/** The resources with `role` that refer to `thing` in a slot that holds `holds`. */
export function referrersOf(
  template: Template,
  role: Role,
  holds: Role,
  thing: Data | undefined,
): Resource[] {
  const name = nameIn(template, thing);
  if (name !== undefined) return [...(referrerIndex(template, role, holds).get(name) ?? [])];
  return resourcesWith(template, role).filter((resource) => refersTo(template, resource, holds, thing));
}

type ReferrerIndex = ReadonlyMap<string, ReadonlySet<Resource>>;

const referrerIndexes = oncePer((_: Template) => new Map<string, ReferrerIndex>());

/** An index for `referrersOf`, keyed by the name of the resource or parameter that is referred to. */
function referrerIndex(template: Template, role: Role, holds: Role): ReferrerIndex {
  const known = referrerIndexes(template);
  const key = `${role} ${holds}`;
  const index =
    known.get(key) ?? indexByNames(template, role, (resource) => namedAs(template, resource, holds));
  known.set(key, index);
  return index;
}

function indexByNames(
  template: Template,
  role: Role,
  valuesOf: (resource: Resource) => Data[],
): ReferrerIndex {
  const index = new Map<string, Set<Resource>>();
  for (const resource of resourcesWith(template, role)) {
    for (const value of valuesOf(resource)) {
      const name = nameIn(template, value);
      if (name !== undefined) index.set(name, (index.get(name) ?? new Set<Resource>()).add(resource));
    }
  }
  return index;
}

/** The resources of a role that a definition names. */
export function namedResources(template: Template, definition: ResourceDefinition, role: Role): Resource[] {
  return namedAs(template, definition, role).flatMap((value) => {
    const resource = resourceOf(template, value);
    return resource && kindOf(resource.type).role === role ? [resource] : [];
  });
}

export function resourceOf(template: Template, value: Data | undefined): Resource | undefined {
  const name = resourceNamedBy(template, value);
  return name === undefined ? undefined : template.resources.get(name);
}

export function ref({ name }: { readonly name: string }): Data {
  return { get_resource: name };
}

export function saysExternal(network: Data | undefined): boolean {
  const properties = at(network, 'properties');
  return /^true$/i.test(
    wordOf(at(properties, 'router_external') ?? at(properties, 'value_specs', 'router:external')),
  );
}

/** Whether a network is external: it is declared so, or a floating IP or a router's gateway uses it. */
export function isExternal(template: Template, network: Data): boolean {
  return (
    saysExternal(resourceOf(template, network)?.body) ||
    (['floating-ip', 'router', 'router-gateway'] as const).some(
      (role) => referrersOf(template, role, 'network', network).length > 0,
    )
  );
}

/** Whether any server, port or subnet of the template is on a network. */
export function hasFixedAddresses(template: Template, network: Data): boolean {
  return [...template.resources.values()]
    .flatMap(withMembers)
    .some(
      (definition) =>
        ['server', 'port', 'subnet'].includes(kindOf(definition.type).role) &&
        refersTo(template, definition, 'network', network),
    );
}

export function subnetsOn(template: Template, network: Data | undefined): Resource[] {
  return referrersOf(template, 'subnet', 'network', network);
}

/** The network of a subnet that the template makes. */
export function networkOf(template: Template, subnet: Data | undefined): Data | undefined {
  const resource = resourceOf(template, subnet);
  return resource && namedAs(template, resource, 'network')[0];
}

/** The subnets that a port names, or else those that the template makes on its network. */
export function subnetsOfPort(template: Template, port: ResourceDefinition): Data[] {
  const named = namedAs(template, port, 'subnet');
  return named.length > 0 ? named : subnetsOn(template, namedAs(template, port, 'network')[0]).map(ref);
}

/** The floating IPs and floating IP associations that name a port. */
export function floatingIpsOn(template: Template, port: Data): Resource[] {
  const roles = ['floating-ip', 'floating-ip-association'] as const;
  return roles.flatMap((role) => referrersOf(template, role, 'port', port));
}

/** The router interfaces on a subnet, directly or by a port. */
export function interfacesOn(template: Template, subnet: Data): Resource[] {
  const name = nameIn(template, subnet);
  if (name !== undefined) return [...(interfacesBySubnet(template).get(name) ?? [])];
  return resourcesWith(template, 'router-interface').filter((link) =>
    subnetsOfInterface(template, link).some((other) => sameThing(template, other, subnet)),
  );
}

const interfacesBySubnet = oncePer((template: Template) =>
  indexByNames(template, 'router-interface', (link) => subnetsOfInterface(template, link)),
);

function subnetsOfInterface(template: Template, link: Resource): Data[] {
  return [
    ...namedAs(template, link, 'subnet'),
    ...namedResources(template, link, 'port').flatMap((port) => subnetsOfPort(template, port)),
  ];
}

/** The resources that an edit added or changed. Data is never mutated, so the others are the same objects. */
export function changedResources(before: Template, after: Template): Resource[] {
  return [...after.resources.values()].filter(({ name, body }) => before.resources.get(name)?.body !== body);
}
