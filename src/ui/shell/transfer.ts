import { encodeFile, outgrowsEncoding } from '../../hot/files';
import type { Built } from '../../hot/preprocess';
import { SIDECAR_PATH } from '../../storage';
import {
  activeFile,
  askToDelete,
  buildActive,
  builtPath,
  causeOf,
  complain,
  explainStop,
  getState,
  noteText,
  notify,
  pasteOnCanvas,
  selectionAsYaml,
  withoutLeftovers,
} from '../../store';
import { copyText } from '../kit/clipboard';
import { download } from '../kit/download';
import type { DiagramFormat } from './export/diagram-file';

export const FILE_INPUT_ID = 'open-files';
export const FOLDER_INPUT_ID = 'open-folder';

export function pickFolder(): void {
  document.getElementById(FOLDER_INPUT_ID)?.click();
}

export function pickFiles(): void {
  document.getElementById(FILE_INPUT_ID)?.click();
}

export function exportFile(): void {
  const { path, text, form } = activeFile();
  download(path.replace(/^.*\//, ''), encodeFile(text, form));
  if (outgrowsEncoding(text, form)) notify(encodingNote(path));
}

export function exportZip(): void {
  const workspace = withoutLeftovers(getState());
  void attempt('The zip', async () => {
    const { writeZip } = await import('../../storage/archive');
    download(`${fileName(workspace.name)}.zip`, writeZip(workspace));
    const notes = workspace.files.flatMap(({ path, text, form }) => {
      if (path === SIDECAR_PATH) return `The zip has no new positions, since ${path} was kept as it came.`;
      return outgrowsEncoding(text, form) ? encodingNote(path) : [];
    });
    if (notes.length > 0) notify(notes.join(' '));
  });
}

export function exportDiagram(format: DiagramFormat): void {
  void attempt('The diagram', async () => {
    const { downloadDiagram } = await import('./export/diagram-file');
    await downloadDiagram(format);
  });
}

async function attempt(subject: string, work: () => Promise<void>): Promise<void> {
  await work().catch((error) => complain(`${subject} could not be exported: ${causeOf(error)}.`));
}

function encodingNote(path: string): string {
  return `Windows-1252 cannot hold the new text, so ${path} was exported as UTF-8.`;
}

/** A workspace's name may be any text. */
function fileName(name: string): string {
  return name.replace(/[^\p{L}\p{M}\p{N}_.-]+/gu, '-').replace(/^[.-]+|(?<![.-])[.-]+$/g, '') || 'stack';
}

export function exportBuilt(): void {
  const built = buildActive();
  if (built.ok) downloadBuilt(built);
  else explainStop(built);
}

export function downloadBuilt({ text, warnings }: Built): void {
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
  const { selection } = getState();
  if (await copySelection()) askToDelete(selection);
}

export async function pasteFromClipboard(): Promise<void> {
  const text = await Promise.resolve()
    .then(() => navigator.clipboard.readText())
    .catch(() => undefined);
  if (text === undefined)
    complain('The browser did not allow reading the clipboard. Paste with the keyboard instead.');
  else pasteOnCanvas(text);
}
