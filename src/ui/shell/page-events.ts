import { pasteOnCanvas } from '../../store';
import { isInPopup, takesText } from '../kit/focus';
import { ignoreAccidentalRepeats } from '../kit/repeated-input';
import { folderAt } from '../panels/files/folder-at';
import { takeDropped } from './dropped';
import { openIfShareLink } from './share-links';
import { runShortcut } from './shortcuts';

/** What the page does with keys, pastes and drops, wherever they land. */
export function listenToPage(): void {
  ignoreAccidentalRepeats();
  // Monaco takes Ctrl+K for itself unless the event is stopped in the capture phase.
  window.addEventListener('keydown', (event) => runShortcut(event, true), true);
  window.addEventListener('keydown', (event) => runShortcut(event, false));
  window.addEventListener('pointerdown', dropTextSelection, true);
  window.addEventListener('paste', onPaste);
  window.addEventListener('dragover', onDragOver, true);
  window.addEventListener('dragleave', ({ relatedTarget }) => relatedTarget || showDropHint(undefined));
  window.addEventListener('drop', onDrop, true);
}

/** Shift on the canvas selects cards, and the browser would also stretch the page's text selection to the pointer. */
function dropTextSelection({ shiftKey, target }: PointerEvent): void {
  if (shiftKey && target instanceof Element && target.closest('.canvas')) getSelection()?.removeAllRanges();
}

function onPaste(event: ClipboardEvent): void {
  const focused = document.activeElement;
  if (!event.clipboardData || takesText(focused) || isInPopup(focused)) return;
  event.preventDefault();
  take(event.clipboardData);
}

function onDragOver(event: DragEvent): void {
  if (!isForPage(event)) return;
  event.preventDefault();
  showDropHint(folderAt(event.target) === undefined ? 'open' : 'add');
}

function onDrop(event: DragEvent): void {
  showDropHint(undefined);
  if (!event.dataTransfer || !isForPage(event)) return;
  event.preventDefault();
  event.stopPropagation();
  take(event.dataTransfer, folderAt(event.target));
}

/** The page takes dropped files anywhere, and dropped text only outside a text field. */
function isForPage({ dataTransfer, target }: DragEvent): boolean {
  const types = dataTransfer?.types ?? [];
  return types.includes('Files') || (types.includes('text/plain') && !takesText(target));
}

function take(data: DataTransfer, folder?: string): void {
  const text = data.getData('text/plain');
  const files = [...data.files];
  const entries = [...data.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (files.length > 0) takeDropped({ entries, files }, folder);
  else if (!openIfShareLink(text)) pasteOnCanvas(text);
}

function showDropHint(effect: 'open' | 'add' | undefined): void {
  if (effect) document.body.dataset.dropping = effect;
  else delete document.body.dataset.dropping;
}
