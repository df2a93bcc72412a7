import { commonPrefixLength, commonSuffixLength, type MapEntry } from '../syntax';
import { movedEntry } from '../syntax/moved';

/** An entry of a top-level section whose parse depends only on its own lines and on the line that follows. */
export interface CachedEntry {
  readonly entry: MapEntry;
  /** The offset at which parsing continued after the entry. */
  readonly next: number;
  /** The parser looked at no character from this offset on. */
  readonly lookaheadEnd: number;
  readonly nodes: number;
}

/** The last text that was parsed in full, with its reusable entries by start offset. */
export interface ParseCache {
  readonly text: string;
  readonly entries: ReadonlyMap<number, CachedEntry>;
}

/** Returns the cached entry that starts at an offset and column of the new text, if there is one. */
export type EntryLookup = (offset: number, column: number) => CachedEntry | undefined;

/** If more than this fraction of the text has changed, it is parsed in full and replaces the cache. */
const MAX_CHANGED_FRACTION = 0.25;

/** Returns a lookup of the cached entries that an edit left untouched, or undefined if too much changed. */
export function entryLookup(cache: ParseCache, text: string): EntryLookup | undefined {
  const head = commonPrefixLength(cache.text, text);
  const rest = text.length - commonSuffixLength(cache.text, text, head);
  if (rest - head > text.length * MAX_CHANGED_FRACTION) return undefined;
  const by = text.length - cache.text.length;
  return (offset, column) => {
    if (offset - column > rest) {
      const known = cache.entries.get(offset - by);
      return known && { ...known, entry: movedEntry(known.entry, by), next: known.next + by };
    }
    const known = cache.entries.get(offset);
    return known && known.lookaheadEnd <= head ? known : undefined;
  };
}
