import type { Diagnostic } from '../../hot/rules';
import type { Range } from '../../hot/syntax';
import type { EditorCue } from '../../store';
import { monaco } from './monaco';
import { linesOf, toMonaco } from './ranges';

/** As long as the animation in the style sheet. */
const FLASH_MS = 1600;

const SEVERITIES = {
  error: monaco.MarkerSeverity.Error,
  warning: monaco.MarkerSeverity.Warning,
  hint: monaco.MarkerSeverity.Hint,
} as const;

/** What is drawn over the text: problems, the selection's tint, the line jumped to, and the flash of what a gesture wrote. */
export class Decorations {
  private readonly tints: monaco.editor.IEditorDecorationsCollection;
  private readonly flashes: monaco.editor.IEditorDecorationsCollection;
  private readonly landing: monaco.editor.IEditorDecorationsCollection;
  private flashTimer: number | undefined;

  constructor(
    private readonly editor: monaco.editor.IStandaloneCodeEditor,
    private readonly model: monaco.editor.ITextModel,
  ) {
    this.tints = editor.createDecorationsCollection();
    this.flashes = editor.createDecorationsCollection();
    this.landing = editor.createDecorationsCollection();
    editor.onDidChangeCursorPosition(() => this.landing.clear());
  }

  showProblems(diagnostics: readonly Diagnostic[]): void {
    const markers = diagnostics.map(({ severity, message, rule, ...range }) => ({
      ...toMonaco(this.model, range),
      severity: SEVERITIES[severity],
      message,
      code: rule,
    }));
    monaco.editor.setModelMarkers(this.model, 'hotplate', markers);
  }

  tint(ranges: readonly Range[]): void {
    this.tints.set(
      this.decorations(ranges, { className: 'selected-lines', marginClassName: 'selected-margin' }),
    );
  }

  applyCue(cue: EditorCue, selected: readonly Range[]): void {
    if (cue.kind === 'cursor') {
      const range = toMonaco(this.model, cue.range);
      this.editor.setSelection(range);
      this.editor.revealRangeInCenterIfOutsideViewport(range);
      if (!cue.focus) return;
      this.editor.focus();
      // A bare cursor is hard to find after a jump, so its line is marked until it moves.
      if (range.isEmpty())
        this.landing.set([{ range, options: { isWholeLine: true, className: 'landed-line' } }]);
      return;
    }
    if (cue.kind === 'flash') this.flash(cue.ranges);
    // A gesture may write a parameter and a resource. The longest range is the main edit.
    const [main] =
      cue.kind === 'flash' ? cue.ranges.toSorted((a, b) => b.end - b.start - (a.end - a.start)) : selected;
    if (!main) return;
    // This scrolls to the first column, or a long line would push the keys out of sight.
    const { startLineNumber, endLineNumber } = linesOf(this.model, main);
    const lines = new monaco.Range(startLineNumber, 1, endLineNumber, 1);
    this.editor.revealRangeNearTopIfOutsideViewport(lines, monaco.editor.ScrollType.Immediate);
  }

  private flash(ranges: readonly Range[]): void {
    const written = ranges.filter(({ start, end }) => end > start);
    this.flashes.set(this.decorations(written, { className: 'written-lines' }));
    clearTimeout(this.flashTimer);
    this.flashTimer = window.setTimeout(() => this.flashes.clear(), FLASH_MS);
  }

  private decorations(
    ranges: readonly Range[],
    options: monaco.editor.IModelDecorationOptions,
  ): monaco.editor.IModelDeltaDecoration[] {
    return ranges.map((range) => ({
      range: linesOf(this.model, range),
      options: { isWholeLine: true, ...options },
    }));
  }
}
