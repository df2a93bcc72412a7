/**
 * The Topology view draws the nodes of many templates, whose ids are unique only within one. So each drawn
 * template has a scope, which its ids are qualified with. The top template's ids stay as they are.
 */
import type { GraphEdge, GraphNode, NodeOrigin } from '../graph';
import { ANY_MEMBER, type ResourcePath } from '../evaluate';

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
    return names.length === path.length && names.every((name, at) => name === ANY_MEMBER || name === path[at]);
  };
  return ofFile.find((scope) => scope.path.join('/') === path.join('/')) ?? ofFile.find(standsForPath) ?? ofFile[0];
}
