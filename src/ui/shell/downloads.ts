import { encodeFile, outgrowsEncoding } from '../../hot/files';
import { baseName, reachedFrom } from '../../hot/project';
import { abridged } from '../../hot/words';
import type { ReportFormat } from '../../report';
import { SIDECAR_PATH, type Workspace, type WorkspaceFile, writeSalvage, writeZip } from '../../storage';
import {
  activeFile,
  activeRole,
  askReport,
  errorMessage,
  fileAt,
  getState,
  notify,
  notifyError,
  projectOf,
  workspaceToSave,
} from '../../store';
import { download } from '../kit/download';
import type { DiagramFormat } from './export/diagram-file';

export function exportFile(): void {
  const file = activeFile();
  downloadFile(file);
  const note = partialNote(file.path);
  if (!note) return;
  const recoded = outgrowsEncoding(file.text, file.form) ? ` ${encodingNote(file.path)}` : '';
  notify(note + recoded, { label: 'Export zip', run: exportZip });
}

/** Says so if a template is only a part of its stack: other files of the workspace use it, or it uses them. */
function partialNote(path: string): string | undefined {
  const { workspace, shown } = getState();
  if (workspace.files.length === 1 || activeRole() !== 'template') return undefined;
  const project = projectOf();
  const starts = path === workspace.root ? [path, ...workspace.environments] : [path];
  const needed = [...reachedFrom(project, starts).keys()].filter(
    (other) => other !== path && fileAt(workspace, other),
  );
  const root = shown.drawing?.analysis.via?.root;
  if (root !== undefined) return `Exported only ${baseName(path)}, which is a part of ${root}.`;
  return needed.length > 0
    ? `Exported only ${baseName(path)}. The stack also needs ${abridged(needed, 3)}.`
    : undefined;
}

export function exportZip(): void {
  downloadZip(workspaceToSave(getState()));
}

/** A lone file as it is, and several as a zip. */
export function exportWork(workspace: Workspace = workspaceToSave(getState())): void {
  if (workspace.files.length === 1) downloadFile(workspace.files[0]);
  else downloadZip(workspace);
}

/** Downloads stored rows that cannot be opened, so that their text is not lost. */
export function exportSalvage(name: string, rows: Promise<unknown>): void {
  void attempt('The record', async () => {
    download(`${fileName(name)}-record.zip`, writeSalvage(await rows));
  });
}

function downloadFile({ path, text, form }: WorkspaceFile): void {
  download(path.replace(/^.*\//, ''), encodeFile(text, form));
  if (outgrowsEncoding(text, form)) notify(encodingNote(path));
}

function downloadZip(workspace: Workspace): void {
  void attempt('The zip', async () => {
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

export function exportReport(format: ReportFormat): void {
  void attempt('The report', async () => {
    const { root } = getState().workspace;
    const text = await askReport(format);
    if (text === undefined) throw new Error(`${root} cannot be read as a template`);
    const name = root.replace(/^.*\/|\.\w+$/g, '');
    download(`${name}-report.${format === 'html' ? 'html' : 'md'}`, new TextEncoder().encode(text));
  });
}

async function attempt(subject: string, work: () => Promise<void>): Promise<void> {
  await work().catch((error) => notifyError(`${subject} could not be exported: ${errorMessage(error)}.`));
}

function encodingNote(path: string): string {
  return `Windows-1252 cannot hold the new text, so ${path} was exported as UTF-8.`;
}

/** Makes a file name from a workspace's name, which may be any text. */
function fileName(name: string): string {
  return name.replace(/[^\p{L}\p{M}\p{N}_.-]+/gu, '-').replace(/^[.-]+|(?<![.-])[.-]+$/g, '') || 'stack';
}
