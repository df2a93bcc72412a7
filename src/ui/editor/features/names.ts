import { outline } from '../../../hot/language';
import { SECTION_NOUNS, type Section } from '../../../hot/model';
import { definitionsAt, referencesAt, renameTargetAt } from '../../../hot/navigate';
import { getState, notifyRefusal, projectOf, renameDeclaration } from '../../../store';
import { monaco } from '../monaco';
import { toMonaco } from '../ranges';
import { locationOf } from './other-files';

function placeOf(
  model: monaco.editor.ITextModel,
  position: monaco.Position,
): Parameters<typeof definitionsAt> {
  const { workspace } = getState();
  return [projectOf(workspace), workspace.active, model.getOffsetAt(position)];
}

export const DEFINITION: monaco.languages.DefinitionProvider = {
  provideDefinition: (model, position) =>
    definitionsAt(...placeOf(model, position)).map((each) => locationOf(each, model)),
};

export const REFERENCES: monaco.languages.ReferenceProvider = {
  provideReferences: (model, position) =>
    referencesAt(...placeOf(model, position)).map((each) => locationOf(each, model)),
};

/** In the list of references, Monaco's Enter only previews, and leaves the keyboard no plain way to go there. */
export function letEnterOpenReference(editor: monaco.editor.IStandaloneCodeEditor): void {
  const open = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || !(event.target instanceof Element) || !event.target.closest('.ref-tree'))
      return;
    event.preventDefault();
    event.stopPropagation();
    editor.trigger('keyboard', 'openReference', undefined);
  };
  editor.getDomNode()?.addEventListener('keydown', open, true);
}

export const RENAME: monaco.languages.RenameProvider = {
  resolveRenameLocation(model, position) {
    const target = renameTargetAt(...placeOf(model, position));
    return typeof target === 'string'
      ? { range: monaco.Range.fromPositions(position), text: '', rejectReason: target }
      : { range: toMonaco(model, target), text: target.declaration.name };
  },
  // The store makes the rename, since it must also keep the node's position. Monaco gets no edits.
  provideRenameEdits(model, position, newName) {
    const target = renameTargetAt(...placeOf(model, position));
    const refusal = typeof target === 'string' ? undefined : renameDeclaration(target.declaration, newName);
    if (refusal) notifyRefusal(refusal);
    return undefined;
  },
};

const { SymbolKind } = monaco.languages;
const ICONS: Readonly<Record<Section, monaco.languages.SymbolKind>> = {
  parameters: SymbolKind.Variable,
  conditions: SymbolKind.Operator,
  resources: SymbolKind.Struct,
  outputs: SymbolKind.Field,
};

export const OUTLINE: monaco.languages.DocumentSymbolProvider = {
  provideDocumentSymbols: (model) =>
    outline(model.getValue()).map((heading) => ({
      name: heading.name,
      detail: heading.detail,
      // The only text that the list shows beside a name.
      containerName:
        heading.section === 'resources' && heading.detail ? heading.detail : SECTION_NOUNS[heading.section],
      kind: ICONS[heading.section],
      tags: [],
      range: toMonaco(model, heading),
      selectionRange: toMonaco(model, heading.key),
    })),
};
