import { isMergeMap } from '../model';
import { at, type Data, type DataMap, formatPath, isList, isMap, type Path } from '../syntax';
import { SizeBudget } from './limits';
import { BuildError } from './messages';
import type { ScaledString, ScalingScope } from './scale-groups';

const MERGE_MAP = 'Merge::Map';

/** Applies scaling and `Merge::Map` to plain data. The paths in its errors are those from before scaling. */
export class Scaler {
  /** The names of the scale groups that have matched at least one string. */
  readonly matchedGroups = new Set<string>();
  private readonly budget = new SizeBudget();

  scale(data: Data, scope: ScalingScope, path: Path = []): Data {
    this.budget.spend(data, path);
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
      throw new BuildError(`${MERGE_MAP} makes a list, so it cannot have other keys beside it.`, inner);
    if (!isMap(merged)) throw new BuildError(`${MERGE_MAP} takes a map, whose values become a list.`, inner);
    return [...this.entries(merged, scope.outside(), inner).values()];
  }

  private entries(map: DataMap, scope: ScalingScope, path: Path): Map<string, Data> {
    const entries = new Map<string, Data>();
    for (const [key, value] of Object.entries(map)) {
      const inner = [...path, key];
      for (const copy of this.copies(key, scope, inner)) {
        if (entries.has(copy.text))
          throw new BuildError(
            `Scaling would write ${formatPath([...path, copy.text])} twice. Is this template scaled already?`,
            inner,
          );
        entries.set(copy.text, this.scale(value, copy.scope, inner));
      }
    }
    return entries;
  }

  private single(text: string, scope: ScalingScope, path: Path): string {
    const copies = this.copies(text, scope, path);
    const [only] = copies;
    if (only && copies.length === 1) return only.text;
    const group = scope.groupOf(text);
    throw new BuildError(
      only
        ? `${formatPath(path)} has room for one name, but ${group}0 becomes ${copies.length}. Put it in a list, or beneath a key that starts with ${group}0.`
        : `${formatPath(path)} names ${group}0, of which no copy is left.`,
      path,
    );
  }

  private copies(text: string, scope: ScalingScope, path: Path): ScaledString[] {
    const copies = scope.copiesOf(text);
    const group = scope.groupOf(text);
    if (group !== undefined) this.matchedGroups.add(group);
    if (copies.length > 1) for (const copy of copies) this.budget.spend(copy.text, path);
    return copies;
  }
}
