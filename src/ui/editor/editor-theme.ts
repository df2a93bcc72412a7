import type { Theme } from '../kit/theme';
import { monaco } from './monaco';

const TOKEN_COLOURS = {
  key: '--code-key',
  function: '--code-function',
  number: '--code-number',
  comment: '--code-comment',
  text: '--code-string',
  // These tokens occur in scripts.
  keyword: '--code-function',
  metatag: '--code-comment',
  string: '--code-number',
  variable: '--code-key',
  type: '--code-key',
  attribute: '--code-string',
  'attribute.name': '--code-string',
};

const PART_COLOURS = {
  'editor.background': '--surface',
  'editor.foreground': '--text',
  'editor.selectionBackground': '--selected-text',
  'editor.inactiveSelectionBackground': '--selected-text',
  'editor.placeholder.foreground': '--text-soft',
  'editorCursor.foreground': '--accent',
  'editorLineNumber.foreground': '--code-comment',
  'editorLineNumber.activeForeground': '--text',
  'editorIndentGuide.background1': '--line',
  'editorIndentGuide.activeBackground1': '--line-strong',
  'editorError.foreground': '--error',
  'editorWarning.foreground': '--warning',
  'editorWidget.background': '--surface-raised',
  'editorWidget.border': '--line-strong',
  'input.background': '--surface',
  'menu.background': '--surface-raised',
  'scrollbarSlider.background': '--line',
  'scrollbarSlider.hoverBackground': '--line-strong',
  focusBorder: '--accent',
  foreground: '--text',
  descriptionForeground: '--text-soft',
  'widget.border': '--line-strong',
  'textLink.foreground': '--accent',
  'textLink.activeForeground': '--accent-hover',
  'editorLink.activeForeground': '--accent',
  'editor.rangeHighlightBackground': '--accent-soft',
  'editorLightBulb.foreground': '--warning',
  'list.hoverBackground': '--surface-muted',
  'list.activeSelectionBackground': '--accent-soft',
  'list.activeSelectionForeground': '--text',
  'list.highlightForeground': '--accent',
  'list.focusHighlightForeground': '--accent',
  'menu.foreground': '--text',
  'menu.border': '--line-strong',
  'menu.separatorBackground': '--line',
  'symbolIcon.classForeground': '--compute',
  'symbolIcon.structForeground': '--compute',
  'symbolIcon.enumeratorMemberForeground': '--code-number',
  'symbolIcon.functionForeground': '--code-function',
  'pickerGroup.foreground': '--text-soft',
  'peekView.border': '--accent',
  'peekViewTitle.background': '--surface-muted',
  'peekViewEditor.background': '--surface-sunken',
  'peekViewEditor.matchHighlightBackground': '--selected-text',
  'peekViewResult.background': '--surface-muted',
  'peekViewResult.lineForeground': '--text',
  'peekViewResult.matchHighlightBackground': '--selected-text',
  'peekViewResult.selectionBackground': '--accent-soft',
  'peekViewResult.selectionForeground': '--text',
};

/** Gives Monaco the page's current tokens. */
export function applyTheme(theme: Theme): void {
  const style = getComputedStyle(document.documentElement);
  // The build may shorten #ffffff to #fff, which Monaco refuses.
  const colour = (token: string): string =>
    style
      .getPropertyValue(token)
      .trim()
      .replace(/^#(.)(.)(.)$/, '#$1$1$2$2$3$3');
  monaco.editor.defineTheme(`hotplate-${theme}`, {
    base: theme === 'dark' ? 'vs-dark' : 'vs',
    inherit: true,
    rules: Object.entries(TOKEN_COLOURS).map(([token, name]) => ({ token, foreground: colour(name) })),
    colors: Object.fromEntries(Object.entries(PART_COLOURS).map(([part, name]) => [part, colour(name)])),
  });
  monaco.editor.setTheme(`hotplate-${theme}`);
}
