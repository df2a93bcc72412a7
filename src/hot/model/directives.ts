import { at, type Data } from '../syntax';
import { onlyEntry } from './calls';

/** tripleo-heat-merge's resource whose body is in another file: a `FileInclude`, or an `__include__`. */
export function isInclude(body: Data | undefined): boolean {
  const type = at(body, 'type');
  return type === 'FileInclude' || (type === undefined && ['path', 'subkey'].every((key) => at(body, key)));
}

/** tripleo-heat-merge's map that becomes the list of its values. */
export function isMergeMap(data: Data | undefined): boolean {
  return onlyEntry(data)?.name === 'Merge::Map';
}

/** heatit's line that stands for another file's lines. */
export const INSERT_DIRECTIVE = /(?=["']?@insert)(?<=^[ \t]*)["']?@insert["']?[ \t]*:.*/m;
