import { isKnown, isValueList, isValueMap, MAX_STACK_DEPTH, Stack, Unknown, type Value } from '../evaluate';
import { isSecret, kindOf, memberOf } from '../kinds';
import { withIndex } from '../kinds/checks';
import type { Template } from '../model';
import { at } from '../syntax';
import { definitionOf, memberNames } from './user-data';

/** A server, or one member of a group of servers, in the stack that defines it. */
export interface Server {
  readonly stack: Stack;
  readonly name: string;
  readonly member: string | undefined;
}

const MAX_SERVERS = 20;

/** Whether a resource is a server or a nested template, or a group of either. */
export function mayHoldServers(template: Template, name: string): boolean {
  const resource = template.resources.get(name);
  return (
    resource !== undefined &&
    ['server', 'nested'].includes(kindOf((memberOf(resource) ?? resource).type).role)
  );
}

/** The servers that a resource, or the named member of a group, comes to. Of a group further in, its first member's. */
export function serversOf(stack: Stack, name: string, member?: string): Server[] {
  const resource = stack.template.resources.get(name);
  if (!resource) return [];
  if (kindOf((memberOf(resource) ?? resource).type).role === 'server') return [{ stack, name, member }];

  const child = stack.nesting.depth < MAX_STACK_DEPTH ? nestedStack(stack, name, member) : undefined;
  const servers: Server[] = [];
  for (const inner of child?.template.resources.keys() ?? []) {
    if (!child?.evaluator.isEnabled(inner) || servers.length >= MAX_SERVERS) continue;
    servers.push(...serversOf(child, inner, memberNames(child.evaluator, inner, 1)?.[0]));
  }
  return servers;
}

/** Undefined if the type is no template, or its file is absent. */
function nestedStack(parent: Stack, name: string, member: string | undefined): Stack | undefined {
  const { template, evaluator, nesting } = parent;
  const resource = template.resources.get(name);
  const type = resource && (memberOf(resource) ?? resource).type;
  const implementation = type ? nesting.registry.resolve(type, name, nesting.path) : undefined;
  const reading = implementation?.kind === 'template' ? parent.readingOf(implementation.file) : undefined;
  if (implementation?.kind !== 'template' || reading?.status !== 'template') return undefined;

  const { properties, indexVariable } = definitionOf(evaluator, name);
  const passed = Array.from(reading.template.parameters.keys()).flatMap((key) => {
    const { value, path } = properties.at(key);
    if (value === undefined) return [];
    // The child does not know that it was handed a secret, and would show it.
    const open = isSecret(template, at(template.data, ...path)) ? new Unknown() : withoutClues(value);
    return [[key, member === undefined ? open : withIndex(open, indexVariable, member)]];
  });
  const given = Object.fromEntries(passed);
  return new Stack(reading.template, parent.tree, {
    path: implementation.file,
    registry: nesting.registry.inside(name, implementation.mapping),
    depth: nesting.depth + 1,
    given,
    rehearsed: given,
  });
}

/** What is known of an unknown value names the parent's resources and paths, which mean nothing in the child. */
function withoutClues(value: Value): Value {
  if (isKnown(value)) return value;
  if (isValueList(value)) return value.map(withoutClues);
  if (!isValueMap(value)) return new Unknown();
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, withoutClues(part)]));
}
