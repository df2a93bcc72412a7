import { canonicalType, isTemplateType } from '../catalog';
import { type Definition, readDefinition } from '../model';
import { at, isMap } from '../syntax';
import { FLOATING_IP, FLOATING_IP_ASSOCIATION } from './families/floating-ip';
import { CHAIN, GROUP, SCALING_GROUP } from './families/group';
import { NETWORK, PORT, SUBNET } from './families/network';
import { ROUTER, ROUTER_GATEWAY, ROUTER_INTERFACE } from './families/router';
import { SECURITY_GROUP, SECURITY_RULE } from './families/security-group';
import { SERVER } from './families/server';
import { CLOUD_CONFIG, CONFIG, DEPLOYMENT, DEPLOYMENT_GROUP, MULTIPART } from './families/software';
import { VOLUME, VOLUME_ATTACHMENT } from './families/volume';
import type { Kind, Role } from './kind';

/** It has the generic card, but is plugged into a subnet as a port is. */
export const LOAD_BALANCER = 'OS::Octavia::LoadBalancer';

const NESTED: Kind = { role: 'nested', label: 'Nested template', types: [], shape: 'card' };
const OTHER: Kind = { role: 'other', label: 'Resource', types: [], shape: 'card' };

export const KINDS: readonly Kind[] = [
  SERVER,
  NETWORK,
  SUBNET,
  PORT,
  FLOATING_IP,
  FLOATING_IP_ASSOCIATION,
  ROUTER,
  ROUTER_INTERFACE,
  ROUTER_GATEWAY,
  SECURITY_GROUP,
  SECURITY_RULE,
  VOLUME,
  VOLUME_ATTACHMENT,
  CONFIG,
  CLOUD_CONFIG,
  MULTIPART,
  DEPLOYMENT,
  DEPLOYMENT_GROUP,
  GROUP,
  SCALING_GROUP,
  NESTED,
];

const BY_TYPE = new Map([...KINDS, CHAIN].flatMap((kind) => kind.types.map((type) => [type, kind] as const)));

export function kindOf(type: string | undefined): Kind {
  if (type === undefined) return OTHER;
  return BY_TYPE.get(type) ?? BY_TYPE.get(canonicalType(type)) ?? (isTemplateType(type) ? NESTED : OTHER);
}

export function kindFor(role: Role): Kind {
  return KINDS.find((kind) => kind.role === role) ?? OTHER;
}

/** The type that a new resource of a role gets. */
export function typeFor(role: Role): string {
  return kindFor(role).types[0] ?? 'OS::Heat::None';
}

/** What a group is made of. */
export function memberOf({ path, type, body }: Definition): Definition | undefined {
  const { member } = kindOf(type);
  if (member === undefined) return undefined;
  const definition = at(body, 'properties', member);
  return isMap(definition) ? readDefinition([...path, 'properties', member], definition) : undefined;
}

/** A definition followed by its member, and that member's, if they are groups. */
export function withMembers(definition: Definition): Definition[] {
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
