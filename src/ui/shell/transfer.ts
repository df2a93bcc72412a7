import { encodeFile } from '../../hot/files';
import type { BuildResult } from '../../hot/preprocess';
import {
  activeFile,
  askToDelete,
  buildActive,
  builtPath,
  getState,
  noteText,
  notify,
  notifyBuildFailure,
  notifyError,
  pasteOnCanvas,
  selectionAsYaml,
} from '../../store';
import { copyText } from '../kit/clipboard';
import { download } from '../kit/download';
import { openIfShareLink } from './share-links';

export const FILE_INPUT_ID = 'open-files';
export const FOLDER_INPUT_ID = 'open-folder';

export function pickFolder(): void {
  document.getElementById(FOLDER_INPUT_ID)?.click();
}

export function pickFiles(): void {
  document.getElementById(FILE_INPUT_ID)?.click();
}

export function exportBuilt(): void {
  const built = buildActive();
  if (built.ok) downloadBuilt(built);
  else notifyBuildFailure(built);
}

export function downloadBuilt({ text, warnings }: BuildResult): void {
  const name = builtPath().replace(/^.*\//, '');
  download(name, encodeFile(text, activeFile().form));
  notify([`Built ${name}.`, ...warnings.map(noteText)].join(' '));
}

export function copyFile(): void {
  const { path, text } = activeFile();
  void copyText(text, path);
}

export async function copySelection(): Promise<boolean> {
  const yaml = selectionAsYaml();
  return yaml !== undefined && copyText(yaml, 'Selection');
}

export async function cutSelection(): Promise<void> {
  const { selection } = getState().shown;
  if (await copySelection()) askToDelete(selection);
}

export async function pasteFromClipboard(): Promise<void> {
  const text = await Promise.resolve()
    .then(() => navigator.clipboard.readText())
    .catch(() => undefined);
  if (text === undefined)
    notifyError('The browser did not allow reading the clipboard. Paste with the keyboard instead.');
  else if (!openIfShareLink(text)) pasteOnCanvas(text);
}
