import { Box, Files } from 'lucide';
import { canonicalType, isTemplateType } from '../../catalog';
import { type ResourceDefinition, readDefinition } from '../../model';
import { at, isMap } from '../../syntax';
import type { Kind, Role } from './kind';

const GENERIC = { types: [], shape: 'card' } as const;
const OTHER: Kind = { ...GENERIC, role: 'other', label: 'Resource', icon: Box, colour: 'neutral' };
const NESTED: Kind = {
  ...GENERIC,
  role: 'nested',
  label: 'Nested template',
  icon: Files,
  colour: 'compute',
  category: 'nested',
};

const BY_TYPE = new Map<string, Kind>();
const BY_ROLE = new Map<Role, Kind>([['nested', NESTED]]);

/**
 * `services.ts` calls this once, as it loads. This file cannot import that list, because the services' recipes
 * look kinds up here.
 */
export function registerKinds(kinds: readonly Kind[]): void {
  for (const kind of kinds) {
    for (const type of kind.types) BY_TYPE.set(type, kind);
    if (kind.role !== 'other') BY_ROLE.set(kind.role, kind);
  }
}

export function kindOf(type: string | undefined): Kind {
  if (type === undefined) return OTHER;
  return BY_TYPE.get(type) ?? BY_TYPE.get(canonicalType(type)) ?? (isTemplateType(type) ? NESTED : OTHER);
}

export function kindFor(role: Role): Kind {
  return BY_ROLE.get(role) ?? OTHER;
}

/** The type that a new resource of a role gets. */
export function typeFor(role: Role): string {
  return kindFor(role).types[0] ?? 'OS::Heat::None';
}

/** The definition of a group's member. Undefined for any other resource. */
export function memberOf({ path, type, body, context }: ResourceDefinition): ResourceDefinition | undefined {
  const { member } = kindOf(type);
  if (member === undefined) return undefined;
  const definition = at(body, 'properties', member);
  return isMap(definition) ? readDefinition([...path, 'properties', member], definition, context) : undefined;
}

/** A definition followed by its member, and that member's, if they are groups. */
export function withMembers(definition: ResourceDefinition): ResourceDefinition[] {
  const member = memberOf(definition);
  return member ? [definition, ...withMembers(member)] : [definition];
}

/** A kind's label as it stands inside a sentence. */
export function nounFor(role: Role): string {
  return kindFor(role).label.replace(/^./, (first) => first.toLowerCase());
}

/** A type in a word or two: the kind's label, a file's name, or the type without its `OS::`. */
export function typeLabel(type: string | undefined): string {
  if (type === undefined) return 'No type';
  const kind = kindOf(type);
  if (kind.types.length > 0) return kind.label;
  return type.replace(/^OS::|^.*\//, '');
}
