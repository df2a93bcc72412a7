/**
 * Queries about a template's resources: by role, and by what refers to them. Each index is built once for a context.
 */

import { type ResourcePath, termOf, type Value, type ValueMap } from '../../evaluate';
import type { Role } from '../../kinds';
import { asCall, groupBy, oncePer, type Reference, referencesIn } from '../../model';
import { nameIn } from '../../stack';
import { at, type Data, isMap, isScalar, type Path } from '../../syntax';
import type { CheckedResource, RuleContext } from '../context';
import type { Fix } from '../rule';

export const oncePerContext: <T>(work: (context: RuleContext) => T) => (context: RuleContext) => T = oncePer;

export function roleOf(instance: CheckedResource | undefined): Role {
  return instance?.role ?? 'other';
}

export function isConfig(instance: CheckedResource | undefined): boolean {
  return ['config', 'cloud-config', 'multipart'].includes(roleOf(instance));
}

export function valuesOf(instance: CheckedResource | undefined): ValueMap {
  return instance?.properties?.values ?? {};
}

/** Whether a value is there and, as far as can be told, not empty. */
export function isSet(value: Value | undefined): boolean {
  return value !== undefined && value !== null && value !== '';
}

export const activeInstances = oncePer(({ instances }: RuleContext) =>
  instances.filter(({ isActive }) => isActive),
);

const byRole = oncePer((context: RuleContext) => groupBy(activeInstances(context), roleOf));

export function withRole(context: RuleContext, ...roles: Role[]): CheckedResource[] {
  const groups = byRole(context);
  return roles.reduce<CheckedResource[]>((all, role) => all.concat(groups.get(role) ?? []), []);
}

/** Whether a resource is sure to be created. Two resources with unknown conditions may never exist together. */
export function isCertain(instance: CheckedResource): boolean {
  return instance.checkLevel !== 'none';
}

/** The resource whose ID a value is. */
export function resourceWithId(
  { resources, stack }: RuleContext,
  value: Value | undefined,
): CheckedResource | undefined {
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

function identityOfResource(path: ResourcePath): string {
  return `resource ${path.join('/')}`;
}

const uses = oncePerContext(({ template, evaluator }) =>
  groupBy(referencesIn(template), (reference) =>
    reference.to === 'resources' && reference.via !== 'depends_on' ? nameIn(evaluator, reference) : undefined,
  ),
);

/** The references that read a resource's ID or attributes, whether or not their branch is taken. */
export function usesOf(context: RuleContext, resource: string): readonly Reference[] {
  return uses(context).get(resource) ?? [];
}

/** The resource in which a reference stands; undefined in an output. */
export function ownerOf(
  { resources }: RuleContext,
  { path: [section, name] }: Reference,
): CheckedResource | undefined {
  return section === 'resources' ? resources.get(String(name)) : undefined;
}

/** What is written for a part of an instance's properties, in the branch that is taken. */
export function writtenFor(
  { template }: RuleContext,
  instance: CheckedResource,
  steps: Path,
): Data | undefined {
  return instance.isWritten(steps) ? at(template.data, ...instance.pathOf(steps)) : undefined;
}

/** Sets a key of the map at a path, unless a function makes the map or that key's value. */
export function setKeyFix(
  { template }: RuleContext,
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
