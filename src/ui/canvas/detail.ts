import { useViewportStore } from '@xyflow/react';
import { createContext } from 'react';

/** How much is worth drawing, most first. */
export type Detail = 'near' | 'far' | 'very-far' | 'remote';

/** Below this zoom small print cannot be read, so cards give its room to their names. */
export const FAR_ZOOM = 0.6;
/** Below this, wires would be thinner than a pixel, and a card's rows turn into marks. */
export const VERY_FAR_ZOOM = 0.48;
/** Below this, only the largest type can be read. */
const REMOTE_ZOOM = 0.22;

export function useDetail(): Detail {
  return useViewportStore(({ transform: [, , zoom] }) => {
    if (zoom < REMOTE_ZOOM) return 'remote';
    if (zoom < VERY_FAR_ZOOM) return 'very-far';
    return zoom < FAR_ZOOM ? 'far' : 'near';
  });
}

/** Whether rows are too small for words. A context, so that panning does not ask every card. */
export const RowsAreMarks = createContext(false);
