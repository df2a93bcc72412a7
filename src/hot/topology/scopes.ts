/**
 * The Topology view draws the nodes of many templates, whose ids are unique only within one. So each drawn
 * template has a scope, which its ids are qualified with. The top template's ids stay as they are.
 */

import { ANY_MEMBER, type ResourcePath } from '../evaluate';
import {
  type Graph,
  type GraphEdge,
  type GraphNode,
  type NodeOrigin,
  resourceId,
  resourceName,
} from '../graph';
import type { Crumb } from '../stack';
import { formatNumber } from '../words';

/** The graphs of one or more templates, joined into one. It is plain data. */
export interface ScopedGraph {
  readonly graph: Graph;
  /** The top template comes first. */
  readonly scopes: readonly StackScope[];
  /** By the scoped id of the stand-in. */
  readonly aliases: Readonly<Record<string, StandInAlias>>;
  /** One sentence for each part of the stack that a limit leaves out. */
  readonly omissions: readonly string[];
}

export interface StackScope {
  /** The path of its caller, with `*` for the first of like members. The top template's is empty. */
  readonly id: string;
  readonly file: string;
  /** The path of the resource or member that makes a stack of the file. */
  readonly path: ResourcePath;
  /** Where that resource is written. Undefined for the top template. */
  readonly caller?: NodeOrigin | undefined;
  /** How many stacks in the whole tree are made from the file. Undefined if that is not known. */
  readonly uses: number | undefined;
}

/** A stand-in, such as a parameter that is given a network, for something that has a node elsewhere. */
export interface StandInAlias extends Pick<GraphNode, 'role' | 'value'> {
  readonly scope: string;
  /** The id of that node. */
  readonly to: string;
}

export const TOP_SCOPE = '';

/** The prefix is stored in saved positions. */
const NESTED = 'nested:';

export function scopedId(scope: string, id: string): string {
  return scope === TOP_SCOPE ? id : `${NESTED}${scope}/${id}`;
}

export function topScope(file: string): StackScope {
  return { id: TOP_SCOPE, file, path: [], uses: 1 };
}

/** Returns the id under which a template's node or edge is drawn. A stand-in is drawn as what it stands for. */
export function drawnId({ aliases }: ScopedGraph, scope: string, id: string): string {
  const scoped = scopedId(scope, id);
  return (Object.hasOwn(aliases, scoped) ? aliases[scoped]?.to : undefined) ?? scoped;
}

/** Returns the scope that a nested template has if the members of the groups above it are all alike. */
export function usualScope(crumbs: readonly Crumb[]): string {
  const steps = crumbs.flatMap(({ resource, resourcePath }, depth) => {
    const start = crumbs[depth - 1]?.resourcePath.length ?? 0;
    return [resource, ...resourcePath.slice(start + 1).map(() => ANY_MEMBER)];
  });
  return steps.join('/');
}

/** Returns the id that a node gets when another is renamed. The contents of a nested template follow its caller. */
export function renamedId(id: string, from: string, to: string): string {
  if (id === from) return to;
  const [before, after] = [from, to].map(contentPrefixOf);
  return before && after && id.startsWith(before) ? after + id.slice(before.length) : id;
}

/** Returns how the ids of all that a resource holds begin. */
function contentPrefixOf(id: string): string | undefined {
  if (isNestedId(id)) return `${id.replace(`/${resourceId('')}`, '/')}/`;
  const name = resourceName(id);
  return name === undefined ? undefined : `${NESTED}${name}/`;
}

/** Returns the id of the top template's resource that holds a nested node. Any other id is returned as it is. */
export function outermostId(id: string): string {
  return isNestedId(id) ? resourceId(id.slice(NESTED.length, id.indexOf('/'))) : id;
}

/** This prefix is stored too. */
const OUTSIDE = 'outside:';

/** Returns the id of something outside the stack that no template has a stand-in for. */
export function outsideId(role: string, name: string): string {
  return `${OUTSIDE}${role}:${name}`;
}

export function isOutsideId(id: string): boolean {
  return id.startsWith(OUTSIDE);
}

export function isNestedId(id: string): boolean {
  return id.startsWith(NESTED);
}

/** Returns the template that a node or edge is written in, and its id there. */
export function originOf({ id, origin }: GraphNode | GraphEdge): NodeOrigin {
  return origin ?? { scope: TOP_SCOPE, id };
}

/** Returns the scope that is drawn for a file, as seen from the caller at a path. Like members share one. */
export function findScope(
  scopes: readonly StackScope[],
  file: string,
  path: ResourcePath = [],
): StackScope | undefined {
  const ofFile = scopes.filter((scope) => scope.file === file);
  const standsForPath = ({ id }: StackScope): boolean => {
    const names = id.split('/');
    return (
      names.length === path.length && names.every((name, at) => name === ANY_MEMBER || name === path[at])
    );
  };
  return (
    ofFile.find((scope) => scope.path.join('/') === path.join('/')) ?? ofFile.find(standsForPath) ?? ofFile[0]
  );
}

/** Says how many stacks an edit to a template would change, or nothing if it is one. */
export function sharingNote(scope: StackScope | undefined): string | undefined {
  if (!scope || scope.uses === 1) return undefined;
  const count = scope.uses === undefined ? 'an unknown number of' : formatNumber(scope.uses);
  return `An edit changes all that is made from ${scope.file.replace(/^.*\//, '')}: ${count} stacks.`;
}

/** Returns a node's name, after the path of the nested template that it is in. */
export function pathOfNode({ name, origin }: GraphNode): string {
  return origin?.scope ? `${origin.scope}/${name}` : name;
}
