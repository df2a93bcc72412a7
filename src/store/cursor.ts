import { lineEnd, type Path } from '../hot/syntax';
import { selectAt } from './selection';
import { rangeInSource } from './source';
import { activeFile, setState } from './state';

export function goToOffset(start: number, end = start): void {
  selectAt(start);
  setState({ editorCue: { kind: 'cursor', range: { start, end }, focus: true } });
}

export function goToLine(line: number): void {
  const { text } = activeFile();
  let offset = 0;
  for (let passed = 1; passed < line; passed++) offset = Math.min(text.length, lineEnd(text, offset) + 1);
  goToOffset(offset);
}

/** Selects the text at a path, or the start of it if that takes more than a line. */
export function goToPath(path: Path): void {
  const { text } = activeFile();
  const member = rangeInSource(text, path);
  if (member) goToOffset(member.start, Math.min(member.end, lineEnd(text, member.start)));
}
