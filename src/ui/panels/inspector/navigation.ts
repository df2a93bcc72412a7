import { EMPTY_SELECTION, goTo, type Selection, select, setState } from '../../../store';

export function focusPanel(): void {
  document.querySelector<HTMLElement>('.inspector')?.focus();
}

/** Goes from one form to another. What had the focus goes with the old form, so the panel takes it. */
export function open(selection: Selection): void {
  focusPanel();
  goTo(selection);
}

export function openTemplate(): void {
  focusPanel();
  setState({ showsTemplate: true, shown: { selection: EMPTY_SELECTION } });
}

export function closePanel(): void {
  select(EMPTY_SELECTION);
  setState({ showsTemplate: false, canvasCue: { kind: 'show', ids: [], focus: true } });
}
