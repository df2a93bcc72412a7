import { diffArrays } from 'diff';
import type { Change } from './changes';
import { at, children, type DataList, equal, isList, isMap, type Path } from './data';
import { type Node, nodeAt } from './nodes';

/** Narrows the setting of a whole map or list to the parts that differ, so the rest keeps its bytes. */
export function refine(root: Node, change: Change): Change[] {
  if (change.op !== 'set' || change.inserts) return [change];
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
    // When one call replaces another, such as get_resource for get_param, the layout and comments are kept.
    const [was] = names;
    const [entry, ...others] = children(value);
    const isOneWord = names.length === 1 && others.length === 0 && !merges;
    if (isOneWord && was !== undefined && typeof entry?.[1] === 'string' && typeof old.data[was] === 'string')
      return [...set([was, entry[1]]), { op: 'rename', path: [...path, was], name: String(entry[0]) }];
  }
  if (old?.kind === 'list' && isList(value) && old.data.length > 0 && value.length > 0)
    return refineList(root, path, old.data, value);
  return [change];
}

/** Items that stay are not rewritten, so each keeps its comment. */
function refineList(root: Node, path: Path, old: DataList, wanted: DataList): Change[] {
  const changes: Change[] = [];
  // The list is changed from its end, so that the earlier indexes stay valid.
  let index = old.length;
  let come: DataList = [];
  const settle = (gone: number): void => {
    index -= gone;
    for (let offset = gone - 1; offset >= come.length; offset--)
      changes.push({ op: 'remove', path: [...path, index + offset] });
    come.forEach((value, offset) => {
      const change: Change = { op: 'set', path: [...path, index + offset], value };
      changes.push(...(offset < gone ? refine(root, change) : [{ ...change, inserts: true }]));
    });
    come = [];
  };
  for (const part of diffArrays([...old], [...wanted], { comparator: equal }).reverse()) {
    if (part.added) come = part.value;
    else settle(part.removed ? part.count : 0);
    if (!part.added && !part.removed) index -= part.count;
  }
  settle(0);
  return changes;
}
