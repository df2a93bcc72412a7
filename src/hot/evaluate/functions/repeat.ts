import { at } from '../../syntax';
import {
  describeShape,
  fromPieces,
  ITEM_SIZE,
  isCollection,
  isValueList,
  isValueMap,
  shapeOf,
  sizeOf,
  Unknown,
  type Value,
  type ValueList,
} from '../value';
import { type CallScope, fail, type Intrinsic, settled } from './scope';

/** Making and measuring a map or a list takes as long as this many texts do. */
const COLLECTION_ITEMS = 4;

type Binding = readonly [key: string, value: Value];

export const repeat: Intrinsic = {
  gives: 'list',
  run(scope) {
    const zips = scope.version.date >= '2017-09-01' && at(scope.written, 'permutations') === false;
    const forEach = settled(scope.argument('for_each'));
    if (!isValueMap(forEach) || Object.keys(forEach).length === 0)
      fail('The for_each of repeat must be a map with at least one key.');
    const loops = Object.entries(forEach).map(([key, value]) => ({
      key,
      items: itemsOf(scope, key, settled(value), zips),
    }));
    const lengths = loops.flatMap(({ items }) => items?.length ?? []);
    if (zips && new Set(lengths).size > 1)
      fail('With permutations: false, the lists in for_each must be equally long.');
    const template = scope.argument('template');
    if (lengths.length < loops.length || lengths.includes(0)) return [];

    const count = zips ? (lengths[0] ?? 0) : lengths.reduce((product, length) => product * length);
    scope.budget.spend(count * (ITEM_SIZE + sizeOf(template) + loops.length));
    return Array.from({ length: count }, (_, round) => {
      // The last key varies fastest.
      let stride = count;
      const bindings = loops.map(({ key, items = [] }): Binding => {
        stride /= items.length;
        return [key, items[zips ? round : Math.floor(round / stride) % items.length] ?? null];
      });
      return fill(scope, template, bindings);
    });
  },
};

function itemsOf(
  { version, quote }: CallScope,
  key: string,
  value: Value,
  zips: boolean,
): ValueList | undefined {
  if (value === null) return undefined;
  if (isValueList(value)) return value;
  if (isValueMap(value) && version.date >= '2016-10-14' && !zips) return Object.keys(value);
  return fail(`repeat needs a list for ${quote(key)}, but it is given ${describeShape(value)}.`);
}

function fill(scope: CallScope, template: Value, bindings: readonly Binding[]): Value {
  scope.budget.spendOnItems(isCollection(template) ? COLLECTION_ITEMS : 1);
  if (isValueList(template)) return template.map((item) => fill(scope, item, bindings));
  if (isValueMap(template)) {
    return Object.fromEntries(
      Object.entries(template).map(([key, item]) => [
        settled(fill(scope, key, bindings)),
        fill(scope, item, bindings),
      ]),
    );
  }
  if (typeof template !== 'string' && !(template instanceof Unknown)) return template;
  // Each key also sees what the earlier ones inserted.
  return bindings.reduce((text, binding) => insert(scope, text, binding), template);
}

function insert(scope: CallScope, text: string | Unknown, [key, value]: Binding): string | Unknown {
  const pieces = text instanceof Unknown ? text.clues.pieces : undefined;
  if (text instanceof Unknown && !pieces) return text;
  if (typeof value !== 'string' && !(value instanceof Unknown && (shapeOf(value) ?? 'string') === 'string'))
    fail(
      `repeat inserts only text, but an item for ${scope.quote(key)} is ${describeShape(value)}. Put it in quotes.`,
    );

  const split = (whole: string): string[] => {
    const parts = key === '' ? ['', ...whole, ''] : whole.split(key);
    scope.budget.spend(whole.length + (parts.length - 1) * (ITEM_SIZE + sizeOf(value)));
    return parts;
  };
  if (typeof text === 'string' && typeof value === 'string') return split(text).join(value);
  if (text === key) return value;

  const inserted = scope.piecesOf(value, 'for_each', key).map((piece) => ({ ...piece, substituted: true }));
  return fromPieces(
    (pieces ?? scope.piecesOf(text, 'template')).flatMap((old) =>
      old.text === undefined
        ? old
        : split(old.text).flatMap((part, index) => [...(index > 0 ? inserted : []), { ...old, text: part }]),
    ),
  );
}
