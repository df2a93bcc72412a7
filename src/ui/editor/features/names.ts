import { definitionAt, nameAt, outline, referencesAt } from '../../../hot/language';
import { SECTION_NOUNS, type Section } from '../../../hot/model';
import { notifyRefusal, renameEntry } from '../../../store';
import { monaco } from '../monaco';
import { toMonaco } from '../ranges';

export const DEFINITION: monaco.languages.DefinitionProvider = {
  provideDefinition(model, position) {
    const range = definitionAt(model.getValue(), model.getOffsetAt(position));
    return range && { uri: model.uri, range: toMonaco(model, range) };
  },
};

export const REFERENCES: monaco.languages.ReferenceProvider = {
  provideReferences: (model, position) =>
    referencesAt(model.getValue(), model.getOffsetAt(position)).map((range) => ({
      uri: model.uri,
      range: toMonaco(model, range),
    })),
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
    const named = nameAt(model.getValue(), model.getOffsetAt(position));
    if (named) return { range: toMonaco(model, named), text: named.name };
    const rejectReason = 'Put the cursor on the name of a resource, parameter, condition or output.';
    return { range: monaco.Range.fromPositions(position), text: '', rejectReason };
  },
  // The store makes the rename, since it must also keep the node's position. Monaco gets no edits.
  provideRenameEdits(model, position, newName) {
    const named = nameAt(model.getValue(), model.getOffsetAt(position));
    const refusal = named && renameEntry(named.section, named.name, newName);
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
