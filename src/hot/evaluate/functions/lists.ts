import { parseJson } from '../../model';
import { isList } from '../../syntax';
import { equalityKey, isTruthy, pythonEquals, toInteger } from '../python';
import {
  describeShape,
  entryOf,
  isKnown,
  isValueList,
  isValueMap,
  itemsOf,
  shapeOf,
  sizeOf,
  type Value,
} from '../value';
import { type CallScope, fail, type Intrinsic, known, settled, UNDECIDED } from './scope';

/** An argument that is about to be read through. */
function whole(scope: CallScope, step?: number): Value {
  const value = scope.argument(step);
  scope.budget.spend(sizeOf(value));
  return value;
}

/** `list_concat` and `list_concat_unique`. */
export const concat: Intrinsic = {
  gives: 'list',
  run(scope) {
    const lists = settled(whole(scope));
    if (!isValueList(lists))
      fail(`${scope.name} takes a list of lists, but it is given ${describeShape(lists)}.`);
    const misfit = lists.find((item) => (shapeOf(item) ?? 'list') !== 'list');
    if (misfit !== undefined)
      fail(`${scope.name} joins lists, but one item is ${describeShape(misfit)}. Put it in a list.`);
    const items = lists.flatMap((item) => itemsOf(settled(item)));
    if (scope.name === 'list_concat') return items;
    const firsts = new Map<string, Value>();
    for (const item of items) {
      const key = equalityKey(known(item));
      if (!firsts.has(key)) firsts.set(key, item);
    }
    return [...firsts.values()];
  },
};

export const filter: Intrinsic = {
  run(scope) {
    const list = settled(whole(scope, 1));
    if (isKnown(list) && !isTruthy(list)) return list;
    if (!isValueList(list)) fail(`filter works on a list, but it is given ${describeShape(list)}.`);
    const values = known(whole(scope, 0));
    if (!isTruthy(values)) return list;
    if (!isList(values)) fail('The values that filter drops must be in a list.');
    const dropped = new Set(values.map(equalityKey));
    return list.filter((item) => !dropped.has(equalityKey(known(item))));
  },
};

export const contains: Intrinsic = {
  gives: 'boolean',
  run(scope) {
    const within = settled(whole(scope, 1));
    if (typeof within !== 'string' && !isValueList(within))
      fail(`contains looks in a list or a text, but it is given ${describeShape(within)}.`);
    const sought = known(whole(scope, 0));
    if (typeof within === 'string') {
      if (typeof sought !== 'string') fail(`contains cannot look for ${describeShape(sought)} in a text.`);
      return within.includes(sought);
    }
    const key = equalityKey(sought);
    if (within.some((item) => isKnown(item) && equalityKey(item) === key)) return true;
    if (!isKnown(within)) throw UNDECIDED;
    return false;
  },
};

export const equals: Intrinsic = {
  gives: 'boolean',
  run: (scope) => pythonEquals(known(whole(scope, 0)), known(whole(scope, 1))),
};

export const select: Intrinsic = {
  run(scope) {
    const choice = scope.argument(0);
    let from: Value | undefined = settled(whole(scope, 1));
    if (from === '') return '';
    if (typeof from === 'string') from = parseJson(from);
    if (from === undefined) fail('Fn::Select reads text as JSON, and this text is not JSON.');
    if (from === null) return '';
    const index = known(choice);
    let found: Value | undefined;
    if (isValueMap(from)) {
      if (typeof index !== 'string') fail('Fn::Select needs a key that is text to choose from a map.');
      found = entryOf(from, index);
    } else if (isValueList(from)) {
      found = from.at(
        Number(toInteger(index) ?? fail('Fn::Select needs a whole number to choose from a list.')),
      );
    } else fail(`Fn::Select chooses from a list or a map, but it is given ${describeShape(from)}.`);
    return found === undefined ? '' : found;
  },
};
