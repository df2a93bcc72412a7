import { type RefObject, useEffect } from 'react';
import { subscribe } from '../../store';

/** Moves the focus to the canvas when the focused element, such as a deleted card, leaves the page. */
export function useFocusFallback(canvas: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    let focused: Element | undefined;
    let frame = 0;
    // A dialog or menu gives the focus back by itself, to what opened it.
    const remember = ({ target }: FocusEvent): void => {
      focused =
        target instanceof Element && !target.closest('[role=dialog], [role=menu]') ? target : undefined;
    };
    const refocus = (): void => {
      if (focused?.isConnected === false && document.activeElement === document.body)
        canvas.current?.focus({ preventScroll: true });
    };
    document.addEventListener('focusin', remember);
    const unsubscribe = subscribe(() => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(refocus);
    });
    return () => {
      document.removeEventListener('focusin', remember);
      cancelAnimationFrame(frame);
      unsubscribe();
    };
  }, [canvas]);
}
