import { type RefObject, useLayoutEffect } from 'react';
import { getState, isDrawingBehind, type State, subscribe } from '../../store';

/** Keeps `aria-busy` true while the drawing lags. As a prop, it would render the canvas ahead of each key's echo. */
export function useBusyMark(canvas: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const mark = (state: State): void =>
      canvas.current?.setAttribute('aria-busy', String(isDrawingBehind(state)));
    mark(getState());
    return subscribe(mark);
  }, [canvas]);
}
