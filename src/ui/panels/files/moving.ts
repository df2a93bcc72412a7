import type { DragEvent } from 'react';
import { baseName, isWithin, joinPath } from '../../../hot/project';
import { movePath, notifyRefusal } from '../../../store';
import { folderAt } from './folder-at';

/** Moving a file or folder by dragging its row. */

const ROW_TYPE = 'application/x-hotplate-path';

export function startMoving({ dataTransfer }: DragEvent, path: string): void {
  dataTransfer.setData(ROW_TYPE, path);
  dataTransfer.effectAllowed = 'move';
}

export const dropTarget = {
  onDragOver(event: DragEvent<HTMLElement>): void {
    if (!event.dataTransfer.types.includes(ROW_TYPE)) return;
    event.preventDefault();
    highlight(event.currentTarget, folderAt(event.target));
  },
  onDragLeave: ({ currentTarget }: DragEvent<HTMLElement>): void => highlight(currentTarget, undefined),
  onDrop({ currentTarget, dataTransfer, target }: DragEvent<HTMLElement>): void {
    highlight(currentTarget, undefined);
    const [path, folder] = [dataTransfer.getData(ROW_TYPE), folderAt(target)];
    if (path === '' || folder === undefined || isWithin(folder, path)) return;
    const refusal = movePath(path, joinPath(folder, baseName(path)));
    if (refusal) notifyRefusal(refusal);
  },
};

function highlight(tree: HTMLElement, folder: string | undefined): void {
  for (const row of tree.querySelectorAll<HTMLElement>('[data-drop-folder]'))
    row.toggleAttribute('data-receiving', row.dataset.dropFolder === folder);
}
