import type { Hue } from '../hot/graph';

/** The number of network colours that `tokens.css` defines. */
const HUE_COUNT = 6;

/** The value of `data-hue` for a node or an edge. */
export function hueOf({ hue }: { readonly hue?: Hue | undefined }): string | undefined {
  return typeof hue === 'number' ? String(hue % HUE_COUNT) : hue;
}
