import { type Change, changeData } from './changes';
import { at, type Data, isMap, mapOf, namesOf, type Path } from './data';

/**
 * Applies changes to data, one after another. A rename may change a thousand entries of a section, so the section is
 * copied once and then changed in place, until a caller reads it.
 */
export class Revision {
  private readonly unseen = new Map<string, Record<string, Data>>();

  constructor(private root: Data) {}

  get data(): Data {
    this.unseen.clear();
    return this.root;
  }

  get(path: Path): Data | undefined {
    return at(path.length < 2 ? this.data : this.root, ...path);
  }

  has(path: Path): boolean {
    return at(this.root, ...path) !== undefined;
  }

  apply(change: Change): void {
    const [section, name, ...rest] = change.path;
    const body = at(this.root, ...change.path.slice(0, 2));
    if (typeof section === 'string' && typeof name === 'string' && rest.length > 0 && body !== undefined)
      this.copyOf(section)[name] = changeData(body, { ...change, path: rest });
    else this.root = changeData(this.data, change);
  }

  private copyOf(section: string): Record<string, Data> {
    let copy = this.unseen.get(section);
    if (!copy) {
      const entries = at(this.root, section);
      copy = isMap(entries) ? mapOf(namesOf(entries), (name) => entries[name] as Data) : {};
      this.root = changeData(this.root, { op: 'set', path: [section], value: copy });
      this.unseen.set(section, copy);
    }
    return copy;
  }
}

export function withChanges(data: Data, changes: readonly Change[]): Data {
  const revision = new Revision(data);
  for (const change of changes) revision.apply(change);
  return revision.data;
}
