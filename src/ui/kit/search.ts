export interface Searchable {
  readonly label: string;
  /** Other names that find it as well as the label does. */
  readonly aliases?: readonly string[];
  readonly detail?: string | undefined;
}

/** The groups and items that hold every word of a query, the closest first. */
export function search<Group extends { readonly items: readonly Searchable[] }>(
  groups: readonly Group[],
  query: string,
): Group[] {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  return groups
    .map((group) => {
      const ranked = group.items
        .map((item) => ({ item, distance: distanceOf(item, words) }))
        .filter(({ distance }) => distance < Infinity)
        .sort((a, b) => a.distance - b.distance);
      return {
        group: { ...group, items: ranked.map(({ item }) => item) },
        distance: ranked[0]?.distance ?? Infinity,
      };
    })
    .filter(({ distance }) => distance < Infinity)
    .sort((a, b) => a.distance - b.distance)
    .map(({ group }) => group);
}

function distanceOf({ label, aliases = [], detail = '' }: Searchable, words: readonly string[]): number {
  const names = [label, ...aliases].map((name) => name.toLowerCase());
  const query = words.join(' ');
  if (query === '' || names.includes(query)) return 0;
  if (names.some((name) => name.startsWith(query))) return 1;
  const holdsAll = (text: string): boolean => words.every((word) => text.includes(word));
  if (holdsAll(names.join(' '))) return 2;
  return holdsAll([...names, detail.toLowerCase()].join(' ')) ? 3 : Infinity;
}
