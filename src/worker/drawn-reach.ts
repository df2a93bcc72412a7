/** What a parameter reaches, as the inspector lists it and the canvas highlights it. */
import { type FilePlace, filePlaceOf, type Reached, reachOf } from '../hot/flow';
import { kindOf, type Role } from '../hot/kinds';
import type { Stack } from '../hot/stack';
import type { NodeFinder } from './node-finder';

export interface ReachedPlace extends Pick<Reached, 'kind' | 'name' | 'isChoice'> {
  /** The path of the resource, or of the nested template that has the output. */
  readonly owner: string;
  /** Undefined for an output. */
  readonly role: Role | undefined;
  readonly place: FilePlace;
}

export interface DrawnReach {
  readonly parameter: string;
  readonly places: readonly ReachedPlace[];
  readonly nodes: readonly string[];
}

export function drawnReach(stack: Stack, parameter: string, finder: NodeFinder): DrawnReach {
  const reached = reachOf(stack, parameter);
  const places = reached.map((destination): ReachedPlace => {
    const { kind, name, isChoice, resource } = destination;
    const owner = (resource?.path ?? destination.stack.nesting.owner).join('/');
    const role = resource && (resource.nestedTemplate ? 'nested' : kindOf(resource.builtinType).role);
    return { kind, name, isChoice, owner, role, place: filePlaceOf(destination) };
  });
  const nodes = reached.flatMap(({ resource }) => (resource ? finder.nodesOf(resource) : []));
  return { parameter, places, nodes: [...new Set(nodes)] };
}
