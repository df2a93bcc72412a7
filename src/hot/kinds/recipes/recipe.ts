import { Cannot, type Definition, type Draft, parameterNamedBy, type Resource } from '../../model';
import type { Data } from '../../syntax';
import type { Role } from '../kind';
import { isPlaceholder } from '../placeholders';
import { kindOf } from '../registry';
import { ref, sameThing } from '../topology';

/** One end of a wire: a resource, or a stand-in for something that exists outside the template. */
export interface End {
  readonly role: Role;
  /** For labels: a resource's name, or a stand-in's caption. */
  readonly name: string;
  /** What a property says in order to name it. */
  readonly value: Data;
  readonly resource?: Resource | undefined;
  /** A network that floating IPs and gateways draw on. */
  readonly external?: boolean | undefined;
}

export interface ResourceEnd extends End {
  readonly resource: Resource;
}

/** One way to wire two things. Either may be the end that the wire was drawn from. */
export interface Recipe {
  readonly between: readonly [readonly Role[], readonly Role[]];
  /**
   * Writes the wire and says in a sentence what it wrote. Returns nothing if it is not the recipe
   * for this pair after all; throws `Cannot` if it is, but something is in the way.
   */
  write(draft: Draft, a: End, b: End): string | undefined;
}

export function endOf(resource: Resource): ResourceEnd {
  return { role: kindOf(resource.type).role, name: resource.name, value: ref(resource), resource };
}

/** The resource at an end that the recipe has to write to. */
export function owned(end: End): Resource {
  if (!end.resource)
    throw new Cannot(`${end.name} is not created by this template, so it cannot be changed here.`);
  return end.resource;
}

export function alreadyConnected(a: { readonly name: string }, b: { readonly name: string }): Cannot {
  return new Cannot(`${a.name} and ${b.name} are already connected.`);
}

/** Points a single-valued property at the other end, and says so. */
export function point(draft: Draft, owner: Resource, property: string, target: End): string {
  const old = draft.property(owner, property);
  if (sameThing(draft.template, old, target.value)) throw alreadyConnected(owner, target);
  const verb = isUnset(draft, owner, property) ? 'Sets' : 'Changes';
  draft.setProperty(owner, property, target.value);
  return `${verb} ${owner.name}.${draft.propertyPath(owner, property).at(-1)} to ${target.name}`;
}

/** Whether a property holds nothing that the user chose. */
export function isUnset(draft: Draft, owner: Definition, property: string): boolean {
  const value = draft.property(owner, property);
  const parameter = parameterNamedBy(draft.template, value);
  return (
    value === undefined ||
    (parameter !== undefined && isPlaceholder(draft.template.parameters.get(parameter)))
  );
}

/** A word for an end that can go in a new resource's name. */
export function stem(end: End): string {
  return end.name.replace(/[^\w-]+/g, '_').replace(/^_|_$/g, '');
}
