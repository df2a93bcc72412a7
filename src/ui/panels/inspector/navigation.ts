import type { FilePlace } from '../../../hot/flow';
import { EMPTY_SELECTION, goTo, goToPlace, type Selection, select, setState } from '../../../store';

export function focusPanel(): void {
  document.querySelector<HTMLElement>('.inspector')?.focus();
}

/** Focuses the panel when it changes forms, since the focused element leaves with the old form. */
export function open(selection: Selection): void {
  focusPanel();
  goTo(selection);
}

export function openPlace(place: FilePlace): void {
  focusPanel();
  goToPlace(place);
}

export function openTemplate(): void {
  focusPanel();
  setState({ showsTemplate: true, shown: { selection: EMPTY_SELECTION } });
}

export function closePanel(): void {
  select(EMPTY_SELECTION);
  setState({ showsTemplate: false, canvasCue: { kind: 'show', ids: [], focus: true } });
}
