import { autosaver, flushPendingInput, followOtherTabs, getState } from '../../store';

/** Saves the work when the user hides or closes the tab. */
export function guardLeaving(): void {
  const keepAll = (): boolean => {
    flushPendingInput();
    return autosaver().journalUnsaved();
  };
  window.addEventListener('beforeunload', (event) => {
    if (!keepAll() || getState().saving === 'failed') event.preventDefault();
  });
  // Phones, and browsers that are short of memory, close a tab without `beforeunload`.
  window.addEventListener('pagehide', keepAll);
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) flushPendingInput();
    else void followOtherTabs();
  });

  window.addEventListener('focus', () => void followOtherTabs());
}
