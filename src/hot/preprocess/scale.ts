import { isMergeMap } from '../model';
import { at, type Data, type DataMap, formatPath, isList, isMap, type Path } from '../syntax';
import type { Copy, Scope } from './families';
import { Allowance } from './limits';
import { Unbuildable } from './note';

const MERGE_MAP = 'Merge::Map';

/** What scaling and `Merge::Map` mean, on plain data. Paths in its faults are those before scaling. */
export class Scaler {
  /** The families that it has met. */
  readonly met = new Set<string>();
  private readonly allowance = new Allowance();

  scale(data: Data, scope: Scope, path: Path = []): Data {
    this.allowance.spend(data, path);
    if (typeof data === 'string') return this.single(data, scope, path);
    if (isList(data))
      return data.flatMap((item, index) =>
        typeof item === 'string'
          ? this.copies(item, scope, [...path, index]).map(({ text }) => text)
          : [this.scale(item, scope, [...path, index])],
      );
    if (!isMap(data)) return data;

    const merged = at(data, MERGE_MAP);
    if (merged === undefined) return Object.fromEntries(this.entries(data, scope, path));
    const inner = [...path, MERGE_MAP];
    if (!isMergeMap(data))
      throw new Unbuildable(`${MERGE_MAP} makes a list, so it cannot have other keys beside it.`, inner);
    if (!isMap(merged)) throw new Unbuildable(`${MERGE_MAP} takes a map, whose values become a list.`, inner);
    return [...this.entries(merged, scope.outside(), inner).values()];
  }

  private entries(map: DataMap, scope: Scope, path: Path): Map<string, Data> {
    const entries = new Map<string, Data>();
    for (const [key, value] of Object.entries(map)) {
      const inner = [...path, key];
      for (const copy of this.copies(key, scope, inner)) {
        if (entries.has(copy.text))
          throw new Unbuildable(
            `Scaling would write ${formatPath([...path, copy.text])} twice. Is this template scaled already?`,
            inner,
          );
        entries.set(copy.text, this.scale(value, copy.scope, inner));
      }
    }
    return entries;
  }

  private single(text: string, scope: Scope, path: Path): string {
    const copies = this.copies(text, scope, path);
    const [only] = copies;
    if (only && copies.length === 1) return only.text;
    const family = scope.familyOf(text);
    throw new Unbuildable(
      only
        ? `${formatPath(path)} has room for one name, but ${family}0 becomes ${copies.length}. Put it in a list, or beneath a key that starts with ${family}0.`
        : `${formatPath(path)} names ${family}0, of which no copy is left.`,
      path,
    );
  }

  private copies(text: string, scope: Scope, path: Path): Copy[] {
    const copies = scope.copiesOf(text);
    const family = scope.familyOf(text);
    if (family !== undefined) this.met.add(family);
    if (copies.length > 1) for (const copy of copies) this.allowance.spend(copy.text, path);
    return copies;
  }
}
