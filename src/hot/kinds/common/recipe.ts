import { canonicalType } from '../../catalog';
import {
  asCall,
  type Draft,
  displayPath,
  EditRefused,
  parameterNamedBy,
  type Resource,
  type ResourceDefinition,
  resourceNamedBy,
  type Template,
} from '../../model';
import { children, type Data, type Path, startsWith } from '../../syntax';
import type { Role } from './kind';
import { isPlaceholder } from './placeholders';
import { kindOf, withMembers } from './registry';
import { slotValuesOf } from './slots';
import { ref, sameThing } from './topology';

/** One end of a wire: a resource, or a stand-in for something that exists outside the template. */
export interface WireEnd {
  readonly role: Role;
  /** For labels: a resource's name, or a stand-in's caption. */
  readonly name: string;
  /** The value by which a property refers to this end. */
  readonly value: Data;
  readonly resource?: Resource | undefined;
  /** Whether the end is an external network. */
  readonly external?: boolean | undefined;
  /** The end is a group's member definition. A recipe can write to it, but nothing can refer to it. */
  readonly isMember?: boolean;
}

export interface ResourceEnd extends WireEnd {
  readonly resource: Resource;
}

/** One way to wire two things. Either may be the end that the wire was drawn from. */
export interface Recipe {
  readonly between: readonly [readonly Role[], readonly Role[]];
  /**
   * Writes the wire and says in a sentence what it wrote. Returns nothing if it is not the recipe
   * for this pair after all; throws `EditRefused` if it is, but something is in the way.
   */
  write(draft: Draft, a: WireEnd, b: WireEnd): string | undefined;
}

export function endOf(resource: Resource): ResourceEnd {
  return { role: kindOf(resource.type).role, name: resource.name, value: ref(resource), resource };
}

/** The end for a group's member definition, which goes by the group's name. */
export function memberEnd({ resource }: WireEnd): ResourceEnd | undefined {
  const member = resource && withMembers(resource).slice(1).at(-1);
  return resource && member && { ...endOf({ ...member, name: resource.name }), isMember: true };
}

/** The resource at an end, for a recipe to write to. Refuses a stand-in. */
export function resourceAt(end: WireEnd): Resource {
  if (!end.resource)
    throw new EditRefused(`${end.name} is not created by this template, so it cannot be changed here.`);
  return end.resource;
}

/** When a recipe throws this, no other recipe is offered, so that a wire is never written twice. */
export class AlreadyConnected extends EditRefused {
  constructor(a: { readonly name: string }, b: { readonly name: string }) {
    super(`${a.name} and ${b.name} are already connected.`);
  }
}

/** Sets a single-valued property to refer to the target, and returns the label. */
export function setTarget(draft: Draft, owner: Resource, property: string | Path, target: WireEnd): string {
  const steps = [property].flat();
  const path = draft.propertyPath(owner, ...steps);
  const { template } = draft;
  const old = draft.get(path);
  const branches = slotValuesOf(template, owner).filter((slotValue) => startsWith(slotValue.path, path));
  if ([old, ...branches.map(({ value }) => value)].some((value) => sameThing(template, value, target.value)))
    throw new AlreadyConnected(owner, target);
  if (asCall(old, template.version)?.name === 'if')
    throw new EditRefused(`${displayPath(path)} depends on a condition, so change it in the YAML.`, path);

  const verb = isUnset(draft, owner, ...steps) ? 'Sets' : 'Changes';
  setReference(draft, path, target.value);
  return `${verb} ${propertyName(draft, owner, ...steps)} to ${target.name}`;
}

/** Makes a value name something else. An old `Ref` stays one, since it names a resource or a parameter alike. */
export function setReference(draft: Draft, path: Path, value: Data): void {
  const { template } = draft;
  const name = resourceNamedBy(template, value) ?? parameterNamedBy(template, value);
  const isRef = asCall(draft.get(path), template.version)?.name === 'Ref';
  draft.set(path, isRef && name !== undefined ? { Ref: name } : value);
}

/** Appends the target to a list property, and returns the label. Refuses a duplicate. */
export function appendTarget(
  draft: Draft,
  owner: Resource,
  property: string,
  target: WireEnd,
  item = target.value,
): string {
  const path = draft.propertyPath(owner, property);
  if (children(draft.get(path)).some(([, other]) => sameThing(draft.template, other, item)))
    throw new AlreadyConnected(owner, target);
  draft.append(path, item);
  return `Adds ${target.name} to ${propertyName(draft, owner, property)}`;
}

/** `web.networks`, as the template spells it, also for a group's member. */
function propertyName(draft: Draft, owner: Resource, ...steps: Path): string {
  return [owner.name, ...draft.propertyPath(owner, ...steps).slice(-steps.length)].join('.');
}

/** Whether a property holds nothing that the user chose. */
export function isUnset(draft: Draft, owner: ResourceDefinition, ...steps: Path): boolean {
  const value = draft.property(owner, ...steps);
  return value === undefined || isPlaceholderValue(draft.template, value);
}

/** Whether a value is a placeholder: a parameter that a new resource got until it is wired. */
export function isPlaceholderValue(template: Template, value: Data): boolean {
  const parameter = parameterNamedBy(template, value);
  return parameter !== undefined && isPlaceholder(template.parameters.get(parameter));
}

/** Names as a sentence lists them: "a, b and c". */
export function listed(names: readonly string[]): string {
  return names.length < 2 ? names.join('') : `${names.slice(0, -1).join(', ')} and ${names.at(-1)}`;
}

/** The resources that a draft has and an earlier state of it had not. */
export function addedSince(earlier: Template, draft: Draft): string[] {
  return [...draft.template.resources.keys()].filter((name) => !earlier.resources.has(name));
}

/** An end's name, cleaned up for use in the name of a new resource. */
export function nameStem(end: WireEnd): string {
  const word = end.name.replace(/[^\p{L}\p{N}_-]+/gu, '_').replace(/^_|_$/g, '');
  if (end.resource) return word || end.role;
  const isId = /^[\da-f-]{32,}$/i.test(word);
  return (!isId && word.replace(/_(id|uuid|name)$/i, '')) || end.role.replaceAll('-', '_');
}

export function hasType({ resource }: WireEnd, type: string): boolean {
  return canonicalType(resource?.type ?? '') === type;
}

/** The recipe for a property of a type without a card, where the schema does not say which type it names. */
export function referenceRecipe(type: string, property: string, named: string, role: Role = 'other'): Recipe {
  return {
    between: [['other'], [role]],
    write: (draft, a, b) =>
      hasType(a, type) && hasType(b, named) ? setTarget(draft, resourceAt(a), property, b) : undefined,
  };
}
