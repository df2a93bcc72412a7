import { fileURLToPath } from 'node:url';
import type { TextDocuments } from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { toLf } from '../../hot/files';
import { isHeatFile, mayBeHeatFile } from '../../hot/project';
import { outsideFolders, workTreeOf } from '../project-boundary';
import { ProjectFolder, projectFolderOf } from '../project-folder';
import { HeatFile } from './heat-file';

/** Joins the editor's open documents with the files on disk. */
export class Workspace {
  /** The folders that the editor has open. */
  openFolders: readonly string[] = [];
  private readonly folders = new Map<string, ProjectFolder>();
  private readonly files = new Map<string, HeatFile | undefined>();

  constructor(private readonly documents: TextDocuments<TextDocument>) {}

  /** Undefined for other YAML, and for a document that is no file. */
  fileAt(uri: string): HeatFile | undefined {
    if (!this.files.has(uri)) this.files.set(uri, this.findFile(uri));
    return this.files.get(uri);
  }

  /** Call this whenever a document has changed, since any other may depend on it. */
  forgetProjects(): void {
    this.files.clear();
  }

  /** Returns whether anything has changed on disk. */
  refresh(): boolean {
    const hasChanged = Array.from(this.folders.values(), (folder) => folder.refresh()).includes(true);
    if (hasChanged) this.forgetProjects();
    return hasChanged;
  }

  private findFile(uri: string): HeatFile | undefined {
    const file = fileOf(uri);
    const text = this.documents.get(uri)?.getText();
    // Another program's YAML must not make the server read a whole repository.
    if (file === undefined || text === undefined || !mayBeHeatFile(file, text)) return undefined;
    const top = projectFolderOf(file, this.openFolders);
    const folder = this.folders.get(top) ?? new ProjectFolder(top);
    this.folders.set(top, folder);

    const open = new Map<string, TextDocument>();
    for (const document of this.documents.all()) {
      const other = fileOf(document.uri);
      if (other !== undefined) open.set(folder.pathOf(other), document);
    }
    const unsaved = new Map(Array.from(open, ([each, document]) => [each, toLf(document.getText())]));
    const path = folder.pathOf(file);
    const project = folder.projectOf(path, unsaved);
    const isOutside = outsideFolders([workTreeOf(top) ?? top, ...this.openFolders]);
    return isHeatFile(project, path) ? new HeatFile(project, path, folder, open, isOutside) : undefined;
  }
}

export function fileOf(uri: string): string | undefined {
  return uri.startsWith('file:') ? fileURLToPath(uri) : undefined;
}
