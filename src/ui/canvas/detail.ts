import { useViewportStore } from '@xyflow/react';
import { createContext } from 'react';

/** The levels of detail, from the most to the least. */
export type Detail = 'near' | 'far' | 'very-far' | 'remote';

/** Below this zoom small text cannot be read, so cards show only their names, in larger type. */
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

/** Whether rows are too small for text. It is a context, so that panning does not run a selector for every card. */
export const RowsAreMarks = createContext(false);
