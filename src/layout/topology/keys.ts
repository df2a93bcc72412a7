import { isShelf, type Lens } from '../../hot/graph';
import type { Positions } from '../geometry';

/**
 * Both views keep their places in one map. A bare node id is the Resources view's, and these prefixes are
 * the Topology view's: one for the whole, and one for how it is arranged under the present lens.
 */
const WHOLE = 'topology:';
const NARROWED = 'lens:';

export function topologyKey(id: string): string {
  return WHOLE + id;
}

/** Collapsing moves boxes but no card within its box, so cards then keep the places that they always have. */
export function keysUnder(lens: Lens): Readonly<Record<'zones' | 'cards', (id: string) => string>> {
  // Undo may bring back the places of an earlier lens, which must not be taken for this one's.
  const prefix = `${NARROWED}${hash(JSON.stringify(lens))}:`;
  const narrowed = (id: string): string => prefix + id;
  const filters = lens.hidden.length + lens.focus.length > 0;
  return {
    zones: filters || lens.collapsed.length > 0 ? narrowed : topologyKey,
    cards: filters ? narrowed : topologyKey,
  };
}

/** Every key under which a node may have a place that counts under a lens. */
export function keysFor(id: string, lens: Lens): string[] {
  return [id, topologyKey(id), keysUnder(lens).zones(id)];
}

/** A node keeps its places, in both views, under a new id. */
export function withRenamed(positions: Positions, from: string, to: string, lens: Lens): Positions {
  const keys = keysFor(to, lens);
  const carried = keysFor(from, lens).flatMap((key, index) =>
    positions[key] ? [[keys[index], positions[key]]] : [],
  );
  return carried.length > 0 ? { ...positions, ...Object.fromEntries(carried) } : positions;
}

export function withoutLensKeys(positions: Positions): Positions {
  return Object.fromEntries(Object.entries(positions).filter(([key]) => !key.startsWith(NARROWED)));
}

/** The places, in both views, of the given nodes and of the boxes that hold them. */
export function placesOf(positions: Positions, ids: ReadonlySet<string>): Positions {
  const kept = Object.entries(positions).filter(([key]) => {
    const id = key.startsWith(WHOLE) ? key.slice(WHOLE.length) : key;
    return ids.has(id) || isShelf(id);
  });
  return Object.fromEntries(kept);
}

function hash(text: string): string {
  let sum = 0;
  for (let index = 0; index < text.length; index++) sum = (Math.imul(sum, 31) + text.charCodeAt(index)) | 0;
  return (sum >>> 0).toString(36);
}
