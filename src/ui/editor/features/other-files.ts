/** Lets Monaco preview a place in a file that is not on show, and go there. */
import type { FileRange } from '../../../hot/navigate';
import { fileAt, getState, goToFile, goToOffset } from '../../../store';
import { PLAIN_YAML } from '../language';
import { monaco } from '../monaco';
import { toMonaco } from '../ranges';

const SCHEME = 'workspace';

// A preview shows a copy of its file, so what was typed there would be lost.
monaco.editor.onDidCreateEditor((editor) =>
  editor.onDidChangeModel(({ newModelUrl }) =>
    editor.updateOptions({ readOnly: newModelUrl?.scheme === SCHEME }),
  ),
);

monaco.editor.registerEditorOpener({
  openCodeEditor(_, uri, place) {
    const copy = uri.scheme === SCHEME ? monaco.editor.getModel(uri) : null;
    if (!copy) return false;
    const start = monaco.Range.isIRange(place) ? monaco.Range.getStartPosition(place) : place;
    const offset = start ? copy.getOffsetAt(start) : 0;
    goToFile(uri.path.slice(1));
    goToOffset(offset);
    return true;
  },
});

/** `shown` is the model of the file on show. */
export function locationOf(range: FileRange, shown: monaco.editor.ITextModel): monaco.languages.Location {
  const model = range.file === getState().workspace.active ? shown : copyOf(range.file);
  return { uri: model.uri, range: toMonaco(model, range) };
}

function copyOf(path: string): monaco.editor.ITextModel {
  const uri = monaco.Uri.from({ scheme: SCHEME, path: `/${path}` });
  const text = fileAt(getState().workspace, path)?.text ?? '';
  const copy = monaco.editor.getModel(uri) ?? monaco.editor.createModel(text, PLAIN_YAML, uri);
  if (copy.getValue() !== text) copy.setValue(text);
  return copy;
}

export function disposeCopies(): void {
  for (const model of monaco.editor.getModels()) if (model.uri.scheme === SCHEME) model.dispose();
}
