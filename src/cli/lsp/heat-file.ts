import { pathToFileURL } from 'node:url';
import type * as lsp from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import type { AnalysisOptions } from '../../hot/analyse';
import { formOf } from '../../hot/files';
import type { FileRange } from '../../hot/navigate';
import { type Files, type Project, reachedFrom, roleOf } from '../../hot/project';
import { credentialsIn } from '../../hot/project/credentials';
import type { Range, Splice } from '../../hot/syntax';
import type { ProjectFolder } from '../project-folder';

/** An open template or environment in its project. It converts between the model's offsets and the protocol's positions. */
export class HeatFile {
  readonly text: string;
  readonly isEnvironment: boolean;
  /** What the page would analyse the file with. */
  readonly options: AnalysisOptions;
  /** For hover and completion, which quote other files. As in the page, outside files and credentials are left out. */
  readonly helpOptions: AnalysisOptions;
  private readonly lines = new Map<string, TextDocument>();

  /** `open` are the editor's documents, by path. */
  constructor(
    readonly project: Project,
    readonly path: string,
    readonly folder: ProjectFolder,
    private readonly open: ReadonlyMap<string, TextDocument>,
    isOutside: (file: string) => boolean,
  ) {
    const { files, root, environments } = project;
    this.text = files.get(path) ?? '';
    this.isEnvironment = roleOf(path, this.text, project) === 'environment';
    const via = root === path ? undefined : { root };
    const reached = [...reachedFrom(project, [path, root, ...environments]).keys()];
    // The user can see an open document anyway.
    const closed = reached.filter((each) => !open.has(each));
    const outside = closed.filter((each) => isOutside(folder.fileOf(each)));
    this.options = {
      path,
      root,
      environments,
      via,
      files: Object.fromEntries(files),
      outside,
      today: new Date().toISOString().slice(0, 10),
    };
    const unshown = new Set([
      // An environment stays, or the values that it overrides would be shown as the ones in effect.
      ...outside.filter((each) => !environments.includes(each)),
      ...closed.filter((each) => holdsCredentials(each, files)),
    ]);
    const shown = [...files].filter(([each]) => !unshown.has(each));
    this.helpOptions = { ...this.options, files: Object.fromEntries(shown) };
  }

  uriOf(path: string): string {
    return this.open.get(path)?.uri ?? pathToFileURL(this.folder.fileOf(path)).href;
  }

  offsetAt(position: lsp.Position): number {
    return this.linesOf(this.path).offsetAt(position);
  }

  rangeOf({ start, end }: Range, path = this.path): lsp.Range {
    const lines = this.linesOf(path);
    return { start: lines.positionAt(start), end: lines.positionAt(end) };
  }

  locationOf(range: FileRange): lsp.Location {
    return { uri: this.uriOf(range.file), range: this.rangeOf(range, range.file) };
  }

  editOf(splice: Splice, path = this.path): lsp.TextEdit {
    const { eol } = formOf(this.open.get(path)?.getText() ?? '');
    return { range: this.rangeOf(splice, path), newText: splice.text.replaceAll('\n', eol) };
  }

  /** The model's texts have LF line ends, which changes offsets but no line or column. */
  private linesOf(path: string): TextDocument {
    const lines =
      this.lines.get(path) ?? TextDocument.create(path, 'yaml', 0, this.project.files.get(path) ?? '');
    this.lines.set(path, lines);
    return lines;
  }
}

function holdsCredentials(path: string, files: Files): boolean {
  return (
    credentialsIn({ path, text: files.get(path) ?? '', form: { encoding: 'utf-8' } }, { files }) !== undefined
  );
}
