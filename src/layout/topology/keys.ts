import { isOutsideId, isShelf, outermostId, renamedId, type TopologyFilter } from '../../hot/topology';
import type { Positions } from '../geometry';

/**
 * Both views keep their positions in one map. A bare node id is a key of the Resources view. The Topology
 * view has two prefixes: one for the unfiltered layout, and one for the layout under the current filter. Both
 * are stored in saved work, so their spelling must not change.
 */
const UNFILTERED_PREFIX = 'topology:';
const FILTERED_PREFIX = 'lens:';

export function topologyKey(id: string): string {
  return UNFILTERED_PREFIX + id;
}

/**
 * Returns the functions that turn an id into a position key under a filter. Collapsing moves zones but no
 * card within its zone, so a filter that only collapses leaves cards their unfiltered keys.
 */
export function keysForFilter(
  filter: TopologyFilter,
): Readonly<Record<'zones' | 'cards', (id: string) => string>> {
  // Undo may restore positions from an earlier filter. The hash keeps those from being used for this one.
  const prefix = `${FILTERED_PREFIX}${hash(JSON.stringify(filter))}:`;
  const filteredKey = (id: string): string => prefix + id;
  const hidesCards = filter.hidden.length + filter.focus.length > 0;
  return {
    zones: hidesCards || filter.collapsed.length > 0 ? filteredKey : topologyKey,
    cards: hidesCards ? filteredKey : topologyKey,
  };
}

/** Returns every key under which a node may have a position: in Resources, in Topology, and when filtered. */
export function keysFor(id: string, filter: TopologyFilter): string[] {
  return [id, topologyKey(id), keysForFilter(filter).zones(id)];
}

/** Copies the positions of a node and its contents, in both views, to their new ids. */
export function withRenamed(
  positions: Positions,
  from: string,
  to: string,
  filter: TopologyFilter,
): Positions {
  const prefixes = new Set(keysFor('', filter));
  const carried = Object.entries(positions).flatMap(([key, position]) =>
    [...prefixes].flatMap((prefix) => {
      const renamed = key.startsWith(prefix) ? prefix + renamedId(key.slice(prefix.length), from, to) : key;
      return renamed === key ? [] : [[renamed, position]];
    }),
  );
  return carried.length > 0 ? { ...positions, ...Object.fromEntries(carried) } : positions;
}

export function withoutFilteredPositions(positions: Positions): Positions {
  return Object.fromEntries(Object.entries(positions).filter(([key]) => !key.startsWith(FILTERED_PREFIX)));
}

/**
 * Returns the positions, in both views, that a template with these nodes can still use. Those of a nested template's
 * contents stay as long as its caller does, since its file may only be broken for a while.
 */
export function positionsInUse(positions: Positions, nodes: ReadonlySet<string>): Positions {
  const kept = Object.entries(positions).filter(([key]) => {
    const id = key.startsWith(UNFILTERED_PREFIX) ? key.slice(UNFILTERED_PREFIX.length) : key;
    return nodes.has(outermostId(id)) || isShelf(id) || isOutsideId(id);
  });
  return Object.fromEntries(kept);
}

function hash(text: string): string {
  let sum = 0;
  for (let index = 0; index < text.length; index++) sum = (Math.imul(sum, 31) + text.charCodeAt(index)) | 0;
  return (sum >>> 0).toString(36);
}
