import { type Definition, type Resource, resourceNamedBy, type Template } from '../model';
import { type Data, equal } from '../syntax';
import type { Role } from './kind';
import { kindOf } from './registry';
import { namedAs } from './slots';

/** Questions about what is plugged into what. */

export function resourcesWith(template: Template, role: Role): Resource[] {
  return [...template.resources.values()].filter(({ type }) => kindOf(type).role === role);
}

/** Whether two values name the same thing, even if one uses `Ref`. */
export function sameThing(template: Template, a: Data | undefined, b: Data | undefined): boolean {
  if (a === undefined) return false;
  const name = resourceNamedBy(template, a);
  return name === undefined ? equal(a, b) : name === resourceNamedBy(template, b);
}

export function names(
  template: Template,
  definition: Definition,
  role: Role,
  thing: Data | undefined,
): boolean {
  return namedAs(template, definition, role).some((value) => sameThing(template, value, thing));
}

/** The resources of one role that name a thing in a slot for another. */
export function naming(template: Template, role: Role, holds: Role, thing: Data | undefined): Resource[] {
  return resourcesWith(template, role).filter((resource) => names(template, resource, holds, thing));
}

/** The resources of a role that a definition names. */
export function namedResources(template: Template, definition: Definition, role: Role): Resource[] {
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

/** Whether floating IPs or gateways draw on a network. */
export function isExternal(template: Template, network: Data): boolean {
  return (['floating-ip', 'router', 'router-gateway'] as const).some(
    (role) => naming(template, role, 'network', network).length > 0,
  );
}

export function subnetsOn(template: Template, network: Data | undefined): Resource[] {
  return naming(template, 'subnet', 'network', network);
}

/** The subnets that a port names, or else all those of its network. */
export function subnetsOfPort(template: Template, port: Definition): Resource[] {
  const named = namedResources(template, port, 'subnet');
  return named.length > 0 ? named : subnetsOn(template, namedAs(template, port, 'network')[0]);
}

/** The router interfaces on a subnet, directly or by a port. */
export function interfacesOn(template: Template, subnet: Resource): Resource[] {
  return resourcesWith(template, 'router-interface').filter(
    (link) =>
      names(template, link, 'subnet', ref(subnet)) ||
      namedResources(template, link, 'port').some((port) => subnetsOfPort(template, port).includes(subnet)),
  );
}
