import { type RefObject, useLayoutEffect } from 'react';
import { getState, isDrawingBehind, subscribe, usePendingDrawings } from '../../store';

/**
 * Keeps `aria-busy` true while the drawing lags behind the text, or is about to change for another reason, such as a
 * value on trial or Tidy. As a prop, it would render the canvas before each typed key is shown.
 */
export function useBusyMark(canvas: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const mark = (): void => {
      const isBusy = usePendingDrawings.getState() > 0 || isDrawingBehind(getState());
      canvas.current?.setAttribute('aria-busy', String(isBusy));
    };
    mark();
    const stops = [subscribe(mark), usePendingDrawings.subscribe(mark)];
    return () => {
      for (const stop of stops) stop();
    };
  }, [canvas]);
}
