import { type Range, splicesBetween } from '../../hot/syntax';
import { activeFile, isBlank, pasteOverAll, redo, selectAt, typeText, undo } from '../../store';
import { monaco } from './monaco';
import { toMonaco, toOffsets } from './ranges';

/** Keeps an editor's text equal to the store's, in both directions. */
export class TextSync {
  /** The text of Monaco's model. */
  private text: string;
  private isWriting = false;
  /** Where the selection was before the change that is being reported. */
  private cursor: Range = { start: 0, end: 0 };

  constructor(
    private readonly editor: monaco.editor.IStandaloneCodeEditor,
    private readonly model: monaco.editor.ITextModel,
  ) {
    this.text = model.getValue();
    editor.onDidChangeModelContent((event) => this.report(event));
    editor.onDidChangeCursorSelection(({ selection, source }) => {
      this.cursor = toOffsets(model, selection);
      if (!this.isWriting && source !== 'api' && editor.hasWidgetFocus()) this.selectAtCursor();
    });

    // The store's history has node moves in it, so Monaco's own must never run. Its find box keeps its keys.
    const { CtrlCmd, Shift } = monaco.KeyMod;
    const { KeyY, KeyZ } = monaco.KeyCode;
    editor.addCommand(CtrlCmd | KeyZ, undo, 'editorTextFocus');
    editor.addCommand(CtrlCmd | Shift | KeyZ, redo, 'editorTextFocus');
    editor.addCommand(CtrlCmd | KeyY, redo, 'editorTextFocus');
  }

  selectAtCursor(): void {
    const position = this.editor.getPosition();
    if (position) selectAt(this.model.getOffsetAt(position));
  }

  /** Makes the editor show the store's text, touching only what differs. */
  pull(): void {
    const { text } = activeFile();
    if (text === this.text) return;
    const edits = splicesBetween(this.text, text).map((splice) => ({
      range: toMonaco(this.model, splice),
      text: splice.text,
    }));
    this.isWriting = true;
    this.model.applyEdits(edits);
    this.isWriting = false;
    this.text = text;
  }

  private report({ changes }: monaco.editor.IModelContentChangedEvent): void {
    if (this.isWriting) return;
    const former = this.text;
    this.text = this.model.getValue();
    const [change, another] = changes;
    if (!change) return;

    const kept = former.slice(0, change.rangeOffset) + former.slice(change.rangeOffset + change.rangeLength);
    const isWhole = change.text.trim().includes('\n') || change.text.startsWith('{"');
    // A pasted text that has a version line replaces the version line of a new, empty template.
    const replacesAll =
      kept.trim() === '' || (change.text.includes('heat_template_version') && isBlank(kept));
    if (!another && isWhole && replacesAll) {
      pasteOverAll(change.text);
      // Clean-up may have produced the very text that the store had, and then the store reports no change.
      this.pull();
      return;
    }
    const selection = this.editor.getSelection();
    const after = selection ? toOffsets(this.model, selection) : this.cursor;
    const isKeystroke = change.text.trim().length <= 2 && (change.rangeLength <= 2 || change.text !== '');
    typeText(this.text, { before: this.cursor, after }, isKeystroke ? 'typing' : undefined);
    this.cursor = after;
    // The store refuses a text that is past a size limit.
    this.pull();
  }
}
