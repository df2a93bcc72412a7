import { type Data, type DataMap, isMap, namesOf } from '../syntax';

/**
 * A section's entries by name. Each step of an edit creates a new `Template` and looks up only a few names, so entries
 * are read lazily. Later lookups of a name return the same object.
 */
export class SectionView<Item> implements ReadonlyMap<string, Item> {
  private readonly bodies: DataMap;
  private items = new Map<string, Item>();
  private isWhole = false;

  constructor(
    section: Data | undefined,
    private readonly read: (body: Data, name: string) => Item,
  ) {
    this.bodies = isMap(section) ? section : {};
  }

  has(name: string): boolean {
    return Object.hasOwn(this.bodies, name);
  }

  get(name: string): Item | undefined {
    const known = this.items.get(name);
    if (known !== undefined || !this.has(name)) return known;
    const item = this.read(this.bodies[name] as Data, name);
    this.items.set(name, item);
    return item;
  }

  get size(): number {
    return namesOf(this.bodies).length;
  }

  keys(): MapIterator<string> {
    return namesOf(this.bodies).values();
  }

  values(): MapIterator<Item> {
    return this.whole().values();
  }

  entries(): MapIterator<[string, Item]> {
    return this.whole().entries();
  }

  [Symbol.iterator](): MapIterator<[string, Item]> {
    return this.entries();
  }

  forEach(visit: (item: Item, name: string, all: ReadonlyMap<string, Item>) => void): void {
    this.whole().forEach(visit);
  }

  /** Reads all entries, in the order of the section rather than the order in which they were looked up. */
  private whole(): ReadonlyMap<string, Item> {
    if (this.isWhole) return this.items;
    const items = new Map<string, Item>();
    for (const name of namesOf(this.bodies))
      items.set(name, this.items.get(name) ?? this.read(this.bodies[name] as Data, name));
    this.items = items;
    this.isWhole = true;
    return items;
  }
}
