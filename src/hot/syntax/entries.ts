import { type DataMap, mapOf, namesOf } from './data';
import { SyntaxFaultError } from './fault';
import type { Range } from './lines';
import { type MapEntry, type MapNode, throughAlias } from './nodes';

/** A parsed map. Few maps are ever asked for an entry by name, so that index is built on first use. */
export class ParsedMap implements MapNode {
  readonly kind = 'map';
  readonly start: number;
  readonly end: number;
  readonly data: DataMap;
  readonly isAsWritten: boolean;
  private byName: ReadonlyMap<string, MapEntry> | undefined;

  /** `data` may be given to reuse that of an earlier version with the same content. */
  constructor(
    readonly members: readonly MapEntry[],
    readonly flow: boolean,
    { start, end }: Range,
    readonly anchor?: string | undefined,
    data?: DataMap,
  ) {
    const merges = members.some(isMerge);
    this.start = start;
    this.end = end;
    this.data = data ?? dataOf(merges ? [...this.entries.values()] : members);
    this.isAsWritten = !merges && (members.length < 2 || namesOf(this.data).length === members.length);
  }

  get entries(): ReadonlyMap<string, MapEntry> {
    this.byName ??= entriesOf(this.members);
    return this.byName;
  }
}

/** The entries of a map that count: the last of each name, and those that `<<` brings in. */
export function entriesOf(members: readonly MapEntry[]): Map<string, MapEntry> {
  const entries = new Map<string, MapEntry>();
  for (const member of members)
    if (isMerge(member)) for (const entry of mergedEntries(member)) entries.set(entry.name, entry);
  for (const member of members) if (!isMerge(member)) entries.set(member.name, member);
  return entries;
}

export function dataOf(entries: readonly MapEntry[]): DataMap {
  return mapOf(
    entries.map(({ name }) => name),
    (_, index) => (entries[index] as MapEntry).value.data,
  );
}

function isMerge({ name, key }: MapEntry): boolean {
  return name === '<<' && key.kind === 'scalar' && key.style === 'plain';
}

/** Lowest precedence first: in `<<: [*a, *b]`, a wins. */
function mergedEntries({ value }: MapEntry): MapEntry[] {
  const merged = throughAlias(value);
  const maps = merged.kind === 'list' ? merged.members.map((item) => throughAlias(item.value)) : [merged];
  return maps.reverse().flatMap((map) => {
    if (map.kind === 'map') return [...map.entries.values()];
    throw new SyntaxFaultError('<< can only merge a map or a list of maps.', value.start, value.end);
  });
}
