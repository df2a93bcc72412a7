import { at, type Data } from '../syntax';
import { onlyEntry } from './calls';

/** Whether a resource has its body in another file, through tripleo-heat-merge's `FileInclude` or `__include__`. */
export function isInclude(body: Data | undefined): boolean {
  const type = at(body, 'type');
  return type === 'FileInclude' || (type === undefined && ['path', 'subkey'].every((key) => at(body, key)));
}

/** Whether the data is tripleo-heat-merge's `Merge::Map`, which becomes the list of the map's values. */
export function isMergeMap(data: Data | undefined): boolean {
  return onlyEntry(data)?.name === 'Merge::Map';
}

/** Matches heatit's `@insert` line, which is replaced by another file's lines. */
export const INSERT_DIRECTIVE = /(?=["']?@insert)(?<=^[ \t]*)["']?@insert["']?[ \t]*:.*/m;
