import type { Diagnostic } from '../rules';
import { lineStart, type Splice } from '../syntax';
import { readTolerant } from './read-tolerant';
import { wordAt } from './word';

export interface IgnoreCommentEdit extends Splice {
  readonly label: string;
}

/** Returns edits that add an ignore comment for a diagnostic, without changing the template's meaning. */
export function ignoreCommentEdits(
  text: string,
  { rule, start }: Pick<Diagnostic, 'rule' | 'start'>,
): IgnoreCommentEdit[] {
  const { document } = readTolerant(text);
  if (document.isJson) return [];
  const line = lineStart(text, start);
  const [indent = ''] = /^ */.exec(text.slice(line, start)) ?? [];
  const insert = (label: string, offset: number, comment: string): IgnoreCommentEdit => ({
    label,
    start: offset,
    end: offset,
    text: `${comment}\n`,
  });
  const inFile = insert(`Silence ${rule} in this file`, 0, `# hotplate: ignore-file ${rule}`);
  // Inside a multi-line string, a comment would become part of the string.
  const isInText = (wordAt(document, line)?.node.start ?? line) < line;
  return isInText
    ? [inFile]
    : [insert(`Silence ${rule} here`, line, `${indent}# hotplate: ignore ${rule}`), inFile];
}
