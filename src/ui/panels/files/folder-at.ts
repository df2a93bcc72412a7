/** The folder that a place on the page stands for; undefined if it is not in the file tree. */
export function folderAt(target: EventTarget | null): string | undefined {
  return target instanceof Element
    ? target.closest<HTMLElement>('[data-drop-folder]')?.dataset.dropFolder
    : undefined;
}
