import { cueCanvas } from '../../store';

/**
 * After a dialog or menu closes, gives the focus back to what opened it, or to the canvas if that is
 * gone. Leaves it alone if the chosen action has put it somewhere.
 */
export function restoreFocus(closing: Event, opener: Element | null): void {
  closing.preventDefault();
  if (document.activeElement !== document.body) return;
  const canTakeIt = (opener instanceof HTMLElement || opener instanceof SVGElement) && opener.isConnected;
  if (canTakeIt && opener !== document.body) opener.focus({ preventScroll: true });
  else cueCanvas({ kind: 'show', ids: [], focus: true });
}

/** Whether keys and pastes at this target are text entry, which the page's shortcuts must leave alone. */
export function takesText(target: EventTarget | null): boolean {
  const entry = 'input:not([type=checkbox], [type=file]), textarea, select, [data-takes-text]';
  return target instanceof Element && target.closest(entry) !== null;
}

export function isInPopup(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest('[role=dialog], [role=menu], [role=listbox]') !== null;
}
