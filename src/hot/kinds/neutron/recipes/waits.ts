/** Adds the waits that a wire makes necessary, and that Heat does not add by itself. */
import { typeSchema } from '../../../catalog';
import {
  type Draft,
  dependencyChain,
  oncePer,
  type Resource,
  referencesFrom,
  resourcesNeededBy,
  type Template,
} from '../../../model';
import { at, isList } from '../../../syntax';
import { listed } from '../../common/recipe';
import { kindOf, withMembers } from '../../common/registry';
import { changedResources, ref, resourceOf, subnetsOn } from '../../common/topology';

const TRUNK = 'OS::Neutron::Trunk';

/** Returns a phrase for each wait that it added. */
export function addMissingWaits(draft: Draft, before: Template): string[] {
  const { template } = draft;
  const changed = changedResources(before, template);
  const mayAffectOthers = changed.some(({ type }) => type === TRUNK || kindOf(type).role === 'subnet');
  return (mayAffectOthers ? [...template.resources.values()] : changed).flatMap((resource) => {
    const [old, wanted] = [
      awaitedBy(before, before.resources.get(resource.name)),
      awaitedBy(template, resource),
    ];
    for (const name of old) if (!wanted.includes(name)) dropDependency(draft, resource, name);
    const needs = (name: string): string[] => resourcesNeededBy(template, name);
    const added = wanted.filter(
      (name) =>
        !old.includes(name) &&
        !dependencyChain(resource.name, name, needs) &&
        !dependencyChain(name, resource.name, needs),
    );
    for (const name of added) draft.addDependency(resource.name, name);
    return added.length > 0 ? `makes ${resource.name} wait for ${listed(added)}` : [];
  });
}

function awaitedBy(template: Template, resource: Resource | undefined): string[] {
  if (!resource || at(resource.body, 'external_id') !== undefined) return [];
  const isServer = kindOf(resource.type).role === 'server';
  if (!isServer && !mayHoldPorts(resource)) return [];
  const given = referencesFrom(template, 'resources', resource.name).flatMap(({ to, via, name = '' }) =>
    to === 'resources' && via !== 'depends_on' && via !== 'get_attr'
      ? (template.resources.get(name) ?? [])
      : [],
  );
  return [...new Set(isServer ? trunksOn(template, given) : subnetsBehind(template, given))].map(
    ({ name }) => name,
  );
}

/** Whether it makes a stack of its own with servers or ports in it. A type that Heat lacks may be a nested template. */
function mayHoldPorts(resource: Resource): boolean {
  const [innermost = resource] = withMembers(resource).slice(-1);
  if (typeSchema(innermost.type) === undefined) return true;
  return innermost !== resource && ['server', 'port'].includes(kindOf(innermost.type).role);
}

/** Heat makes a port wait for its network's subnets only within one template. A subnet that is named needs no more. */
function subnetsBehind(template: Template, given: readonly Resource[]): Resource[] {
  return given.flatMap((network) => {
    const subnets = kindOf(network.type).role === 'network' ? subnetsOn(template, ref(network)) : [];
    return subnets.some(({ name }) => given.some((other) => other.name === name)) ? [] : subnets;
  });
}

/** A trunk must be made before a server takes its parent port. */
function trunksOn(template: Template, given: readonly Resource[]): Resource[] {
  const ports = given.map(({ name }) => name);
  return trunksIn(template).filter(({ body }) =>
    ports.includes(resourceOf(template, at(body, 'properties', 'port'))?.name ?? ''),
  );
}

const trunksIn = oncePer((template: Template) =>
  [...template.resources.values()].filter(({ type }) => type === TRUNK),
);

export function dropDependency(draft: Draft, { path }: Resource, needed: string): void {
  const listPath = [...path, 'depends_on'];
  const written = draft.get(listPath);
  if (!isList(written)) {
    if (written === needed) draft.remove(listPath);
    return;
  }
  const rest = written.filter((name) => name !== needed);
  const wasBare = typeof at(draft.original.data, ...listPath) === 'string';
  if (wasBare && rest.length === 1) draft.set(listPath, rest[0] ?? null);
  else if (rest.length < written.length)
    draft.removeAndPrune([...listPath, written.indexOf(needed)], listPath.length);
}
