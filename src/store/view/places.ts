import type { FilePlace } from '../../hot/flow';
import { flushPendingInput } from '../document/pending-input';
import { rangeInSource } from '../document/source';
import { notifyError } from '../notices';
import { showFile } from '../persistence/workspaces';
import { activeFile, fileAt, getState, setState } from '../state';
import { goToLine } from './cursor';
import { foldEditor } from './panels';
import { showNestedFile } from './scopes';
import { goTo, selectionOf } from './selection';

/** Opens a place in any file of the workspace. A template is shown with the values that it gets there. */
export function goToPlace(place: FilePlace): void {
  flushPendingInput();
  if (!fileAt(getState().workspace, place.file)) {
    notifyError(`${place.file} is not among the files of this workspace, so it cannot be opened.`);
  } else if ('line' in place) {
    foldEditor(false);
    showFile(place.file);
    goToLine(place.line);
  } else {
    const { file, root, resourcePath, path } = place;
    showNestedFile(file, { root, resourcePath });
    const [section, name] = path;
    if (
      section === 'resources' ||
      section === 'parameters' ||
      section === 'conditions' ||
      section === 'outputs'
    )
      goTo(selectionOf(section, String(name)));
    const start = rangeInSource(activeFile().text, path)?.start;
    if (start !== undefined)
      setState({ shown: { editorCue: { kind: 'cursor', range: { start, end: start }, focus: false } } });
  }
}
