/** Definition, references, rename and symbols. */
import * as lsp from 'vscode-languageserver';
import { outline } from '../../hot/language';
import { SECTION_NOUNS, type Section } from '../../hot/model';
import { definitionsAt, referencesAt, renameTargetAt } from '../../hot/navigate';
import { renameInProject } from '../../hot/project';
import { splicesBetween } from '../../hot/syntax';
import { printable } from '../printable';
import type { HeatFile } from './heat-file';

export function definition(file: HeatFile, { position }: lsp.DefinitionParams): lsp.Location[] {
  return definitionsAt(file.project, file.path, file.offsetAt(position)).map((each) => file.locationOf(each));
}

export function references(file: HeatFile, { position, context }: lsp.ReferenceParams): lsp.Location[] {
  const place = [file.project, file.path, file.offsetAt(position)] as const;
  const unwanted = context?.includeDeclaration === false ? definitionsAt(...place) : [];
  return referencesAt(...place)
    .filter((each) => !unwanted.some((other) => other.file === each.file && other.start === each.start))
    .map((each) => file.locationOf(each));
}

export function prepareRename(
  file: HeatFile,
  { position }: lsp.PrepareRenameParams,
): lsp.PrepareRenameResult {
  const target = renameTargetAt(file.project, file.path, file.offsetAt(position));
  if (typeof target === 'string') throw refusal(target);
  return { range: file.rangeOf(target), placeholder: target.declaration.name };
}

/** `tell` shows the user what the rename could not follow. */
export function rename(
  file: HeatFile,
  { position, newName }: lsp.RenameParams,
  tell: (message: string) => void,
): lsp.WorkspaceEdit {
  const { project } = file;
  const target = renameTargetAt(project, file.path, file.offsetAt(position));
  if (typeof target === 'string') throw refusal(target);
  const result = renameInProject(project, target.declaration, newName);
  if (!result.ok) throw refusal(result.reason);
  const notes = [...result.notes, ...file.folder.omissions];
  if (notes.length > 0) tell(notes.join(' '));
  const changes = Array.from(result.texts, ([path, text]) => [
    file.uriOf(path),
    splicesBetween(project.files.get(path) ?? '', text).map((splice) => file.editOf(splice, path)),
  ]);
  return { changes: Object.fromEntries(changes) };
}

function refusal(reason: string): lsp.ResponseError {
  return new lsp.ResponseError(lsp.LSPErrorCodes.RequestFailed, printable(reason));
}

const KINDS: Readonly<Record<Section, lsp.SymbolKind>> = {
  parameters: lsp.SymbolKind.Variable,
  conditions: lsp.SymbolKind.Operator,
  resources: lsp.SymbolKind.Struct,
  outputs: lsp.SymbolKind.Field,
};

export function symbols(file: HeatFile): lsp.DocumentSymbol[] {
  return outline(file.text).map((entry) => ({
    // An editor refuses the whole list if one name is empty.
    name: printable(entry.name) || '""',
    detail: printable(entry.detail) || SECTION_NOUNS[entry.section],
    kind: KINDS[entry.section],
    range: file.rangeOf(entry),
    selectionRange: file.rangeOf(entry.key),
  }));
}
