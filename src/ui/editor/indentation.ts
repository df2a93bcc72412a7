import { parseTolerant } from '../../hot/language/parse-tolerant';
import { habitsOf } from '../../hot/syntax';
import type { monaco } from './monaco';

/** Makes Tab, Enter and Backspace indent YAML by the step that completions and gestures use in the same text. */
export function followIndentation(model: monaco.editor.ITextModel): void {
  const follow = (): void => {
    const { indent } = habitsOf(parseTolerant(model.getValue()));
    const size = indent.startsWith(' ') ? indent.length : 2;
    model.updateOptions({ insertSpaces: true, tabSize: size, indentSize: size });
  };
  follow();
  model.onDidChangeContent(({ changes }) => changes.some(({ text }) => text.includes('\n')) && follow());
}
