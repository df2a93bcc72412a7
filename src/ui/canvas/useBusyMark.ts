import { type RefObject, useLayoutEffect } from 'react';
import { getState, isDrawingBehind, type State, subscribe } from '../../store';

/**
 * Keeps `aria-busy` true while the drawing lags behind the text. As a prop, it would render the canvas before each
 * typed key is shown.
 */
export function useBusyMark(canvas: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const mark = (state: State): void =>
      canvas.current?.setAttribute('aria-busy', String(isDrawingBehind(state)));
    mark(getState());
    return subscribe(mark);
  }, [canvas]);
}
