import type { Data, DataMap } from './data';
import { Unreadable } from './fault';
import { type Entry, throughAlias } from './nodes';

/** The entries of a map that count: the last of each name, and those that `<<` brings in. */
export function entriesOf(members: readonly Entry[]): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  for (const member of members)
    if (isMerge(member)) for (const entry of mergedEntries(member)) entries.set(entry.name, entry);
  for (const member of members) if (!isMerge(member)) entries.set(member.name, member);
  return entries;
}

export function dataOf(entries: ReadonlyMap<string, Entry>): DataMap {
  // Assigning is several times faster than `fromEntries`, but would take this one name for the prototype.
  if (entries.has('__proto__'))
    return Object.fromEntries(Array.from(entries, ([name, { value }]) => [name, value.data]));
  const data: Record<string, Data> = {};
  for (const { name, value } of entries.values()) data[name] = value.data;
  return data;
}

function isMerge({ name, key }: Entry): boolean {
  return name === '<<' && key.kind === 'scalar' && key.style === 'plain';
}

/** Lowest precedence first: in `<<: [*a, *b]`, a wins. */
function mergedEntries({ value }: Entry): Entry[] {
  const merged = throughAlias(value);
  const maps = merged.kind === 'list' ? merged.members.map((item) => throughAlias(item.value)) : [merged];
  return maps.reverse().flatMap((map) => {
    if (map.kind === 'map') return [...map.entries.values()];
    throw new Unreadable('<< can only merge a map or a list of maps.', value.start, value.end);
  });
}
