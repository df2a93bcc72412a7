import { groupBy } from '../model';
import { doubtIn, type Field, knownValue } from '../network';

/** Returns a field's text, or else the parameter that lacks a value, or what the cloud will choose. A secret gives nothing. */
export function displayName(field: Field<string | null> | undefined): string | undefined {
  const doubt = field && doubtIn(field);
  return knownValue(field) ?? (doubt?.cause === 'file' ? undefined : doubt?.name);
}

/** Adds up counts. The result is undefined if any of them is not known. */
export function totalCount(things: readonly { readonly count: Field<number> }[]): number | undefined {
  const total = things.reduce((sum, { count }) => sum + (knownValue(count) ?? Number.NaN), 0);
  return Number.isNaN(total) ? undefined : total;
}

/** Returns for each path its shortest ending that no other has: `front/net` and `back/net`, where both are `net`. */
export function distinctEndings(paths: readonly string[], length = 1): Map<string, string> {
  const byEnding = groupBy(new Set(paths), (path) => path.split('/').slice(-length).join('/'));
  return new Map(
    [...byEnding].flatMap(([ending, some]) =>
      some.length > 1 ? [...distinctEndings(some, length + 1)] : some.map((path) => [path, ending] as const),
    ),
  );
}
