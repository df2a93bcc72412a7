import { at, type Data, isList, isMap, mapOf, namesOf, type Path } from './data';
import type { Spelling } from './source';

/** Sets a value, creating missing parents. An index one past the end of a list appends. */
export interface SetChange extends Spelling {
  readonly op: 'set';
  readonly path: Path;
  readonly value: Data;
  /** A new key goes before the first of these that its map has; otherwise it goes last. */
  readonly before?: readonly string[] | undefined;
  /** The path of an equal value in the document, whose text is used as `source`. */
  readonly sourcePath?: Path | undefined;
  /** A new key or item also gets the comment that stands beside the one at `sourcePath`. */
  readonly takesComment?: boolean;
  /** The value goes in front of the list item at the path, rather than in its place. */
  readonly inserts?: boolean;
}

export interface RemoveChange {
  readonly op: 'remove';
  readonly path: Path;
  /** Also take the comment directly above. */
  readonly withComment?: boolean;
  /** What is really being removed, if the path only goes for being left empty. Other comments in it stay. */
  readonly emptiedBy?: Path;
}

export interface RenameChange {
  readonly op: 'rename';
  readonly path: Path;
  readonly name: string;
}

/** An edit in terms of data. It names paths, never offsets, so it cannot go stale as text moves. */
export type Change = SetChange | RemoveChange | RenameChange;

/** What a change means, on plain data. Every text edit is checked against this. */
export function changeData(data: Data, change: Change): Data {
  const parentPath = change.path.slice(0, -1);
  const parent = at(data, ...parentPath);
  const step = change.path.at(-1);
  if (change.op === 'set') {
    return change.inserts && isList(parent)
      ? withValue(data, parentPath, parent.toSpliced(Number(step), 0, change.value))
      : withValue(data, change.path, change.value);
  }
  if (isList(parent) && change.op === 'remove') {
    return withValue(
      data,
      parentPath,
      parent.filter((_, index) => index !== step),
    );
  }
  if (!isMap(parent)) return data;
  const old = String(step);
  const names = namesOf(parent);
  const index = names.indexOf(old);
  if (index === -1) return data;
  const changed =
    change.op === 'rename'
      ? mapOf(names.with(index, change.name), (_, position) => parent[names[position] as string] as Data)
      : mapOf(names.toSpliced(index, 1), (name) => parent[name] as Data);
  return withValue(data, parentPath, changed);
}

/** A copy of the data with the value at the path. */
export function withValue(data: Data | undefined, path: Path, value: Data): Data {
  const [step, ...rest] = path;
  if (step === undefined) return value;
  const child = withValue(at(data, step), rest, value);
  if (isMap(data)) {
    const key = String(step);
    const names = Object.hasOwn(data, key) ? namesOf(data) : [...namesOf(data), key];
    return mapOf(names, (name) => (name === key ? child : (data[name] as Data)));
  }
  if (typeof step === 'string') return { [step]: child };
  const items = isList(data) ? data : [];
  return [...items.slice(0, step), child, ...items.slice(step + 1)];
}
