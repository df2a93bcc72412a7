import { structuredPatch } from 'diff';
import { withPasswordsMasked } from '../project/credentials';
import { shortened } from '../words';

/** Comparing takes time in proportion to this number of changed lines, times the length of the texts. */
const MAX_CHANGED_LINES = 1000;
const MAX_LINES = 200;
const MAX_LINE_LENGTH = 300;

/** The lines of a unified diff, without its file names. Undefined if the texts have too little in common. */
export function unifiedLines(before: string, after: string): string[] | undefined {
  // A missing newline is worth a remark only if the other text has it.
  const ending = before.endsWith('\n') || after.endsWith('\n') ? '' : '\n';
  const [old, now] = [before && before + ending, after && after + ending];
  const patch = structuredPatch('', '', old, now, '', '', { context: 2, maxEditLength: MAX_CHANGED_LINES });
  // Passwords are masked only now, so that the line of one that changes is still listed.
  const [oldShown = [], shown = []] = [old, now].map((text) => withPasswordsMasked(text).split('\n'));
  const all = patch?.hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => {
    let [oldIndex, index] = [oldStart - 1, newStart - 1];
    const masked = lines.map((line) => {
      if (line.startsWith('-')) return `-${oldShown[oldIndex++]}`;
      if (line.startsWith('\\')) return line;
      if (line.startsWith(' ')) oldIndex++;
      return line.charAt(0) + shown[index++];
    });
    return [
      `@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`,
      ...masked.map((line) => shortened(line.replaceAll('\r', '␍'), MAX_LINE_LENGTH)),
    ];
  });
  return all && all.length > MAX_LINES
    ? [...all.slice(0, MAX_LINES), `\\ ${all.length - MAX_LINES} more lines are left out`]
    : all;
}
