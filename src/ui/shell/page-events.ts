import { addFiles, causeOf, complain, finishTyping, getState, openFiles, pasteOnCanvas } from '../../store';
import { takesText } from '../kit/focus';
import { isShortcut } from '../kit/keys';
import { folderAt } from '../panels/files/moving';
import { applicable, COMMAND_GROUPS } from './commands';
import { droppedFiles } from './dropped';
import { openIfShareLink } from './share-links';

/** What the page does with keys, pastes and drops, wherever they land. */
export function listenToPage(): void {
  // Monaco takes Ctrl+K for itself unless it is stopped on the way down.
  window.addEventListener('keydown', (event) => runShortcut(event, true), true);
  window.addEventListener('keydown', (event) => runShortcut(event, false));
  window.addEventListener('pointerdown', dropTextSelection, true);
  window.addEventListener('paste', onPaste);
  window.addEventListener('dragover', onDragOver, true);
  window.addEventListener('dragleave', ({ relatedTarget }) => relatedTarget || showDropHint(undefined));
  window.addEventListener('drop', onDrop, true);
  window.addEventListener('beforeunload', (event) => {
    finishTyping();
    if (getState().saving !== 'saved') event.preventDefault();
  });
}

function runShortcut(event: KeyboardEvent, everywhere: boolean): void {
  if (!everywhere && (takesText(event.target) || isInPopup(event.target) || isCopyingPageText(event))) return;
  const command = applicable(Object.values(COMMAND_GROUPS).flat()).find(
    (candidate) =>
      !candidate.native &&
      (candidate.everywhere ?? false) === everywhere &&
      candidate.keys?.some((keys) => isShortcut(event, keys)),
  );
  if (!command || event.defaultPrevented) return;
  event.preventDefault();
  event.stopPropagation();
  if (everywhere) finishTyping();
  command.run();
}

function isInPopup(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest('[role=dialog], [role=menu], [role=listbox]') !== null;
}

function isCopyingPageText(event: KeyboardEvent): boolean {
  const selection = getSelection();
  return (
    isShortcut(event, 'Mod+C') &&
    selection?.isCollapsed === false &&
    !takesText(selection.anchorNode?.parentElement ?? null)
  );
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

/** Files are ours wherever they are dropped; text only where no field wants it. */
function isForPage({ dataTransfer, target }: DragEvent): boolean {
  const types = dataTransfer?.types ?? [];
  return types.includes('Files') || (types.includes('text/plain') && !takesText(target));
}

/** Files that land on a folder of the tree join the work; anywhere else they open as new work. */
function take(data: DataTransfer, folder?: string): void {
  const text = data.getData('text/plain');
  if (data.files.length > 0)
    droppedFiles(data).then(
      (files) => (folder === undefined ? openFiles(files) : addFiles(files, folder || undefined)),
      (error) => complain(`The folder could not be read: ${causeOf(error)}.`),
    );
  else if (!openIfShareLink(text)) pasteOnCanvas(text);
}

function showDropHint(effect: 'open' | 'add' | undefined): void {
  if (effect) document.body.dataset.dropping = effect;
  else delete document.body.dataset.dropping;
}
