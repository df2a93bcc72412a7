import type { ThingKind } from './common/declarations';
import type { NetworkPart } from './common/network-part';
import { SERVICES } from './services';

const PARTS = new Map(SERVICES.flatMap(({ network = {} }) => Object.entries(network)));

export function networkPartOf(type: string): NetworkPart | undefined {
  return PARTS.get(type);
}

/** Returns the part that describes a thing of which only the kind is known. */
export function networkPartFor(kind: ThingKind): NetworkPart | undefined {
  return [...PARTS.values()].find(({ describes }) => describes === kind);
}
