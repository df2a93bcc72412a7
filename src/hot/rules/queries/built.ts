/** Queries about the resources that the whole stack creates, in whichever file they are written. */
import { kindOf, type Role } from '../../kinds';
import { groupBy, oncePer } from '../../model';
import { type BuiltResource, knownValue, type Named, type Placed, type Source } from '../../network';
import type { ResourceInstance } from '../../stack';
import type { Path } from '../../syntax';
import type { RuleContext } from '../context';
import { networkIn } from './whole-stack';

/** A resource of a built-in type that Heat would create. */
export interface Built {
  readonly resource: BuiltResource;
  readonly instance: ResourceInstance;
  readonly type: string;
  readonly role: Role;
}

export const builtIn = oncePer((context: RuleContext): Built[] => {
  const built: Built[] = [];
  for (const resource of networkIn(context).resources.values()) {
    const type = resource.builtinType;
    const instance = type === undefined ? undefined : context.top.find(resource.source.resource);
    if (type !== undefined && instance && !instance.isExternal && !instance.isInert)
      built.push({ resource, instance, type, role: kindOf(type).role });
  }
  return built;
});

const byRole = oncePer((context: RuleContext) => groupBy(builtIn(context), ({ role }) => role));

export function builtWithRole(context: RuleContext, ...roles: Role[]): Built[] {
  return roles.flatMap((role) => byRole(context).get(role) ?? []);
}

/** For a message: text that comes from a part of a resource's properties, or a mask if that may be a secret. */
export function quote(instance: ResourceInstance, text: string, steps: Path): string {
  return instance.stack.secrets.quote(text, instance.sourceOf('properties', steps));
}

/** Where a key of the map at a source is written. If a function makes the map, the call is marked. */
export function beneath(source: Source, ...steps: Path): Source {
  return { ...source, path: [...source.path, ...steps] };
}

/** The name of a thing in a message. A part that has no resource of its own goes by the name of its resource. */
export function labelOf(thing: Placed | Named<string>): string {
  if (!thing.key.startsWith('outside:')) return thing.typicalKey.replace(/:[a-z]+\d*$/, '');
  return (
    ('name' in thing && knownValue(thing.name)) || `the existing ${'kind' in thing ? thing.kind : 'resource'}`
  );
}

/**
 * Whether two things are sure to exist together. With conditions that are not known, they are only if both come from
 * one resource's condition. The model makes a doubt about a parameter anew for each condition, and shares the others.
 */
export function existTogether(a: Pick<Placed, 'mayNotExist'>, b: Pick<Placed, 'mayNotExist'>): boolean {
  return a.mayNotExist === b.mayNotExist && (!a.mayNotExist || a.mayNotExist.cause === 'parameter');
}

/** Whether a thing stands for several like members of a group that is too large to be listed. */
export function standsForSeveral({ count }: Placed): boolean {
  return (knownValue(count) ?? 1) > 1;
}

/** The name of what competes with a thing, which may be the same thing in another member of its group. */
export function rivalLabel(thing: Placed, rival: Placed): string {
  return rival.typicalKey === thing.typicalKey && rival.typicalKey.includes('*')
    ? 'every member of the group'
    : labelOf(rival);
}

/** Whether two things are sure to differ. Two outside the stack may be one, by its name and by its ID. */
export function areDistinct(a: Named<string>, b: Named<string>): boolean {
  return a !== b && !(a.isOutside && b.isOutside);
}
