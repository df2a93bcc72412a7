import type { Diagnostic } from '../rules';
import { lineStart, type Splice } from '../syntax';
import { sourceOf } from './source';
import { wordAt } from './word';

export interface Silencer extends Splice {
  readonly label: string;
}

/** The comments that would silence a diagnostic without changing what the template says. */
export function silencersFor(text: string, { rule, start }: Pick<Diagnostic, 'rule' | 'start'>): Silencer[] {
  const { document } = sourceOf(text);
  if (document.isJson) return [];
  const line = lineStart(text, start);
  const [indent = ''] = /^ */.exec(text.slice(line, start)) ?? [];
  const insert = (label: string, offset: number, comment: string): Silencer => ({
    label,
    start: offset,
    end: offset,
    text: `${comment}\n`,
  });
  const inFile = insert(`Silence ${rule} in this file`, 0, `# hotplate: ignore-file ${rule}`);
  // Within a script, a comment would be part of the script.
  const isInText = (wordAt(document, line)?.node.start ?? line) < line;
  return isInText
    ? [inFile]
    : [insert(`Silence ${rule} here`, line, `${indent}# hotplate: ignore ${rule}`), inFile];
}
