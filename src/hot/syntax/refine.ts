import type { Change } from './changes';
import { at, children, equal, isList, isMap } from './data';
import { type Node, nodeAt } from './nodes';

/** Narrows the setting of a whole map or list to the parts that differ, so the rest keeps its bytes. */
export function refine(root: Node, change: Change): Change[] {
  if (change.op !== 'set') return [change];
  const { path, value } = change;
  const old = nodeAt(root, path);
  if (old && equal(old.data, value)) return [];
  if (change.source !== undefined) return [change];

  const set = ([step, child]: [string | number, typeof value]): Change[] =>
    refine(root, { op: 'set', path: [...path, step], value: child });
  const remove = (step: string | number): Change => ({ op: 'remove', path: [...path, step] });

  if (old?.kind === 'map' && isMap(value) && old.members.length === old.entries.size) {
    const names = [...old.entries.keys()];
    const gone = names.filter((name) => at(value, name) === undefined);
    const merges = old.members.some(({ name }) => name === '<<');
    if (gone.length < names.length && !merges) return [...children(value).flatMap(set), ...gone.map(remove)];
  }
  if (old?.kind === 'list' && isList(value) && old.data.length > 0 && value.length > 0) {
    if (value.length >= old.data.length) return children(value).flatMap(set);
    // Prefer taking items out to shifting every later one up.
    let kept = 0;
    const gone = old.data.flatMap((item, index) => (equal(item, value[kept]) && ++kept ? [] : [index]));
    if (kept === value.length) return gone.reverse().map(remove);
  }
  return [change];
}
