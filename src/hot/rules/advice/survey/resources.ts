/** A template's resources by role, and who mentions whom. Each index is built once for a subject. */

import { type ResourcePath, termOf, type Value, type ValueMap } from '../../../evaluate';
import type { Role } from '../../../kinds';
import { asCall, groupBy, oncePer, type Reference, referencesIn } from '../../../model';
import { nameIn } from '../../../stack';
import { at, type Data, isMap, isScalar, type Path } from '../../../syntax';
import type { Fix } from '../../rule';
import type { Instance, Subject } from '../../subject';

export const oncePerSubject: <T>(work: (subject: Subject) => T) => (subject: Subject) => T = oncePer;

export function roleOf(instance: Instance | undefined): Role {
  return instance?.role ?? 'other';
}

export function isConfig(instance: Instance | undefined): boolean {
  return ['config', 'cloud-config', 'multipart'].includes(roleOf(instance));
}

export function valuesOf(instance: Instance | undefined): ValueMap {
  return instance?.properties?.values ?? {};
}

/** Whether a value is there and, as far as can be told, not empty. */
export function isSet(value: Value | undefined): boolean {
  return value !== undefined && value !== null && value !== '';
}

export const activeInstances = oncePer(({ instances }: Subject) =>
  instances.filter(({ isActive }) => isActive),
);

const byRole = oncePer((subject: Subject) => groupBy(activeInstances(subject), roleOf));

export function withRole(subject: Subject, ...roles: Role[]): Instance[] {
  const groups = byRole(subject);
  return roles.reduce<Instance[]>((all, role) => all.concat(groups.get(role) ?? []), []);
}

/** False if its condition is not known: two such resources may never exist together. */
export function isCertain(instance: Instance): boolean {
  return instance.rigour !== 'none';
}

/** Whether it is the member of a group that is known to have several. */
export function hasCopies({ resources }: Subject, instance: Instance): boolean {
  const { count, desired_capacity, min_size } = valuesOf(resources.get(instance.resource));
  const size = count ?? desired_capacity ?? min_size;
  return instance.isMember && typeof size === 'number' && size > 1;
}

/** The resource whose ID a value is. */
export function resourceWithId(
  { resources, stack }: Subject,
  value: Value | undefined,
): Instance | undefined {
  const name = stack.nameWithId(value);
  return name === undefined ? undefined : resources.get(name);
}

/** Equal for values that are sure to name the same thing. */
export function identityOf(value: Value | undefined): string | undefined {
  if (typeof value === 'string') return value === '' ? undefined : `name ${value}`;
  const term = termOf(value);
  if (term?.kind === 'id') return identityOfResource(term.resource);
  return term?.kind === 'parameter' ? `parameter ${[...term.stack, term.name].join('/')}` : undefined;
}

export function identityOfResource(path: ResourcePath): string {
  return `resource ${path.join('/')}`;
}

const uses = oncePerSubject(({ template, evaluator }) =>
  groupBy(referencesIn(template), (reference) =>
    reference.to === 'resources' && reference.via !== 'depends_on' ? nameIn(evaluator, reference) : undefined,
  ),
);

/** The references that read a resource's ID or attributes, whether or not their branch is taken. */
export function usesOf(subject: Subject, resource: string): readonly Reference[] {
  return uses(subject).get(resource) ?? [];
}

/** The resource in which a reference stands; undefined in an output. */
export function ownerOf({ resources }: Subject, { path: [section, name] }: Reference): Instance | undefined {
  return section === 'resources' ? resources.get(String(name)) : undefined;
}

/** What is written for a part of an instance's properties, in the branch that is taken. */
export function writtenFor({ template }: Subject, instance: Instance, steps: Path): Data | undefined {
  return instance.isWritten(steps) ? at(template.data, ...instance.pathOf(steps)) : undefined;
}

/** Sets a key of the map at a path, unless a function makes the map or that key's value. */
export function setKeyFix(
  { template }: Subject,
  path: Path,
  key: string,
  value: string | boolean,
): Fix | undefined {
  const map = at(template.data, ...path);
  if (!isMap(map) || asCall(map, template.version) || !isScalar(at(map, key) ?? null)) return undefined;
  return {
    label: `Set ${key} to ${value}`,
    changes: [{ op: 'set', path: [...path, key], value }],
    risk: 'changes-stack',
  };
}
