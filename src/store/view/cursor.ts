import { lineEnd } from '../../hot/syntax';
import { activeFile, setState } from '../state';
import { selectAt } from './selection';

export function goToOffset(start: number, end = start): void {
  selectAt(start);
  setState({ shown: { editorCue: { kind: 'cursor', range: { start, end }, focus: true } } });
}

export function goToLine(line: number, column = 1): void {
  const { text } = activeFile();
  let offset = 0;
  for (let passed = 1; passed < line && offset < text.length; passed++)
    offset = Math.min(text.length, lineEnd(text, offset) + 1);
  goToOffset(Math.min(offset + Math.max(0, column - 1), lineEnd(text, offset)));
}
