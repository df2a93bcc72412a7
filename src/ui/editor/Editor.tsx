import './editor.css';
import { type ReactNode, useEffect, useLayoutEffect, useRef } from 'react';
import type { EditorCue } from '../../store';
import {
  activeFile,
  fileKeyOf,
  getState,
  type State,
  selectedRanges,
  subscribe,
  useStore,
} from '../../store';
import { useTheme } from '../kit/theme';
import { Decorations } from './decorations';
import { applyTheme } from './editor-theme';
import { addFeatures, FEATURE_OPTIONS } from './features';
import { languageFor } from './file-language';
import { followIndentation } from './indentation';
import { LANGUAGE, YAML_LANGUAGES } from './language';
import { monaco } from './monaco';
import { TextSync } from './text-sync';

const OPTIONS: monaco.editor.IStandaloneEditorConstructionOptions = {
  ariaLabel: 'Template text. Press Escape, then Tab, to leave it.',
  placeholder: 'Paste or type a Heat template',
  automaticLayout: true,
  fontFamily: '"JetBrains Mono Variable", ui-monospace, monospace',
  fontSize: 12.5,
  lineHeight: 20,
  padding: { top: 8, bottom: 8 },
  lineDecorationsWidth: 2,
  // All regions are marked anew after each change. Past this many, Monaco leaves out the deepest.
  foldingMaximumRegions: 1200,
  minimap: { enabled: false },
  overviewRulerBorder: false,
  hideCursorInOverviewRuler: true,
  renderFinalNewline: 'on',
  renderLineHighlight: 'none',
  scrollBeyondLastLine: false,
  scrollbar: { verticalScrollbarSize: 10, horizontalScrollbarSize: 10, useShadows: false },
  fixedOverflowWidgets: true,
  unicodeHighlight: { ambiguousCharacters: false },
};

const LEAST_DIGITS = 3;

const OTHER_FILE_OPTIONS = { ariaLabel: 'File text. Press Escape, then Tab, to leave it.', placeholder: '' };

/** The text of the file on show. Each file gets an editor of its own, which starts at its top. */
export default function Editor(): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const fileKey = useStore(fileKeyOf);
  const theme = useTheme();
  useLayoutEffect(() => applyTheme(theme), [theme]);
  useEffect(() => (host.current ? mount(host.current, fileKey) : undefined), [fileKey]);
  // Monaco's menus lie outside its own element, and only find its colours under its class.
  return <div ref={host} className="editor monaco-component" data-takes-text />;
}

function mount(host: HTMLElement, fileKey: string): () => void {
  const language = languageFor(getState());
  // The list of references names a file by its model's path.
  const uri = monaco.Uri.from({ scheme: 'shown', path: `/${activeFile().path}` });
  const model = monaco.editor.createModel(activeFile().text, language, uri);
  model.setEOL(monaco.editor.EndOfLineSequence.LF);
  model.updateOptions({
    bracketColorizationOptions: { enabled: false, independentColorPoolPerBracketType: false },
  });
  const editor = monaco.editor.create(host, {
    ...OPTIONS,
    ...FEATURE_OPTIONS,
    ...(language !== LANGUAGE && OTHER_FILE_OPTIONS),
    model,
  });
  // Creating an editor resets its model's indentation.
  if (YAML_LANGUAGES.includes(language)) followIndentation(model);
  else model.detectIndentation(true, 2);
  const mirror = new TextSync(editor, model);
  const marks = new Decorations(editor, model);
  addFeatures(editor);
  letTabLeaveAfterEscape(editor);
  keepNumbersOffTheEdge(editor, model);
  void document.fonts.load(`12px ${OPTIONS.fontFamily}`).then(() => monaco.editor.remeasureFonts());

  let lastCue: EditorCue | undefined;
  const follow = (state: State, before?: State): void => {
    if (fileKeyOf(state) !== fileKey) return;
    mirror.pull();
    if (model.getLanguageId() !== languageFor(state))
      monaco.editor.setModelLanguage(model, languageFor(state));
    const { drawing, selection, editorCue } = state.shown;
    const isNewlyDrawn = drawing !== before?.shown.drawing && drawing?.text === activeFile(state).text;
    if (isNewlyDrawn) marks.showProblems(drawing.analysis.diagnostics);
    const ranges = isNewlyDrawn || selection !== before?.shown.selection ? selectedRanges(state) : undefined;
    if (ranges) marks.tint(ranges);
    // Where the selection is written is only known once the text has been drawn.
    if (
      editorCue &&
      editorCue !== lastCue &&
      (editorCue.kind !== 'reveal' || drawing?.text === activeFile(state).text)
    ) {
      lastCue = editorCue;
      marks.applyCue(editorCue, ranges ?? []);
    }
    // While the drawing lagged behind the typing, the resource at the cursor could not be looked up.
    if (
      isNewlyDrawn &&
      state.shown.typed &&
      drawing.text !== before?.shown.drawing?.text &&
      editor.hasTextFocus()
    )
      mirror.selectAtCursor();
  };
  follow(getState());
  const unsubscribe = subscribe(follow);
  return () => {
    unsubscribe();
    editor.dispose();
    model.dispose();
  };
}

/** The selection's bar is at the left edge, where Monaco would put the first digit of the longest numbers. */
function keepNumbersOffTheEdge(
  editor: monaco.editor.IStandaloneCodeEditor,
  model: monaco.editor.ITextModel,
): void {
  let columns = 0;
  const resize = (): void => {
    const needed = Math.max(LEAST_DIGITS, String(model.getLineCount()).length) + 1;
    if (needed !== columns) editor.updateOptions({ lineNumbersMinChars: needed });
    columns = needed;
  };
  resize();
  editor.onDidChangeModelContent(resize);
}

/** Tab indents, so without this the keyboard could get in but not out. */
function letTabLeaveAfterEscape(editor: monaco.editor.IStandaloneCodeEditor): void {
  editor.onKeyDown(({ keyCode }) => {
    if (keyCode === monaco.KeyCode.Tab || keyCode === monaco.KeyCode.Shift) return;
    // An Escape that closes the suggestions does not mean that the user wants to leave the editor.
    const leaves =
      keyCode === monaco.KeyCode.Escape && !editor.getDomNode()?.querySelector('.suggest-widget.visible');
    editor.updateOptions({ tabFocusMode: leaves });
  });
  editor.onDidBlurEditorText(() => editor.updateOptions({ tabFocusMode: false }));
}
