import { kindOf } from '../kinds';
import { innermost, type ResourceInstance, type Stack } from '../stack';

/** A server, or one member of a group of servers, in the stack that defines it. */
export interface ServerDefinition {
  readonly stack: Stack;
  readonly name: string;
  readonly member: string | undefined;
}

const MAX_SERVERS = 20;
/** Templates that nest each other multiply. */
const MAX_VISITS = 2000;

/** Whether a resource is a server or a nested template, or a group of either. */
export function mayHoldServers(stack: Stack, name: string): boolean {
  const resource = stack.resource(name);
  const inner = resource && innermost(resource);
  return (
    inner !== undefined && (inner.nestedTemplate !== undefined || kindOf(inner.builtinType).role === 'server')
  );
}

/** The names of a group's first members, which are its indexes. Undefined if its members have none. */
export function memberNames(stack: Stack, name: string, most: number): string[] | undefined {
  const members = stack.resource(name)?.members;
  if (members?.naming !== 'index') return undefined;
  // An empty group is still worth a look at its first member.
  return members.count === 0 ? [members.at(0)?.name ?? []].flat() : members.names(most);
}

/** The servers that a resource, or the named member of a group, comes to. Of a group further in, its first member's. */
export function serversOf(stack: Stack, name: string, member?: string): ServerDefinition[] {
  const branch = stack.resource(name);
  return branch ? serversIn(branch, member, { left: MAX_VISITS }).slice(0, MAX_SERVERS) : [];
}

function serversIn(
  branch: ResourceInstance,
  wanted: string | undefined,
  visits: { left: number },
): ServerDefinition[] {
  const { stack, name, members } = branch;
  const one = !members ? branch : wanted === undefined ? members.at(0) : members.named(wanted);
  if (!one || members?.isUniform === false || visits.left-- <= 0) return [];
  if (kindOf(one.builtinType).role === 'server')
    return [{ stack, name, member: members?.naming === 'index' ? one.name : undefined }];
  return one
    .resources()
    .filter(({ isCreated }) => isCreated !== false)
    .flatMap((inner) => serversIn(inner, undefined, visits));
}
