import { at, type Data } from '../syntax';
import { onlyEntry } from './calls';

/** tripleo-heat-merge's resource whose body is in another file. */
export function isInclude(body: Data | undefined): boolean {
  return at(body, 'type') === 'FileInclude';
}

/** tripleo-heat-merge's map that becomes the list of its values. */
export function isMergeMap(data: Data | undefined): boolean {
  return onlyEntry(data)?.name === 'Merge::Map';
}

/** heatit's line that stands for another file's lines. */
export const INSERT_DIRECTIVE = /(?<=^[ \t]*)["']?@insert["']?[ \t]*:.*/m;
