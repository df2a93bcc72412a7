import { floatingIpsOn, kindOf, namedResources, networkPartOf } from '../kinds';
import { type Resource, referencesFrom, referencesTo, type Template } from '../model';

/**
 * The ports, floating IPs and pool members that exist only for the servers among `names`, and so can be deleted with
 * them. An output does not keep a part, because it only reports on it.
 */
export function ownParts(template: Template, names: readonly string[]): string[] {
  const servers = names
    .flatMap((name) => template.resources.get(name) ?? [])
    .filter(({ type }) => kindOf(type).role === 'server');
  if (servers.length === 0) return [];

  // A part that stays keeps what it refers to, so the search repeats until no more parts have to stay.
  const kept = new Set<string>();
  for (;;) {
    const parts = partsOf(template, servers, kept);
    const going = new Set([...names, ...parts]);
    const used = parts.filter(
      (part) =>
        !names.includes(part) &&
        referencesTo(template, 'resources', part).some(
          ({ path }) => path[0] === 'resources' && !going.has(String(path[1])),
        ),
    );
    if (used.length === 0) return parts.filter((part) => !names.includes(part));
    for (const part of used) kept.add(part);
  }
}

function partsOf(template: Template, servers: readonly Resource[], kept: ReadonlySet<string>): string[] {
  const mayGo = ({ name }: Resource): boolean => !kept.has(name);
  const all = [...template.resources.values()].filter(mayGo);
  const ports = servers.flatMap((server) => namedResources(template, server, 'port')).filter(mayGo);
  const hosts = new Set([...servers, ...ports].map(({ name }) => name));
  const bindings = [
    ...ports.flatMap(({ name }) => floatingIpsOn(template, { get_resource: name })),
    ...all.filter(
      (resource) =>
        kindOf(resource.type).role === 'floating-ip-association' &&
        namedResources(template, resource, 'server').some(({ name }) => hosts.has(name)),
    ),
  ].filter(mayGo);
  const addresses = [...servers, ...bindings]
    .flatMap((holder) => namedResources(template, holder, 'floating-ip'))
    .filter(mayGo);
  const members = all.filter((resource) => isMemberFor(template, resource, hosts));
  return [...new Set([...ports, ...bindings, ...addresses, ...members].map(({ name }) => name))];
}

/** Whether a resource is a pool member whose address is read from these resources and no other. */
function isMemberFor(template: Template, { name, type = '' }: Resource, hosts: ReadonlySet<string>): boolean {
  if (networkPartOf(type)?.describes !== 'pool-member') return false;
  const sources = referencesFrom(template, 'resources', name).filter(
    ({ to, path }) => to === 'resources' && path[2] === 'properties' && path[3] === 'address',
  );
  return sources.length > 0 && sources.every((source) => hosts.has(source.name ?? ''));
}
