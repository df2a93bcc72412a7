import { structuredPatch } from 'diff';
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
  const all = patch?.hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
    `@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`,
    ...lines.map((line) => shortened(line.replaceAll('\r', '␍'), MAX_LINE_LENGTH)),
  ]);
  return all && all.length > MAX_LINES
    ? [...all.slice(0, MAX_LINES), `\\ ${all.length - MAX_LINES} more lines are left out`]
    : all;
}
