import { isList, type Path } from '../../syntax';
import { isTruthy, pythonJson, toInteger } from '../python';
import { injectiveTerm, splitAtCommas } from '../terms';
import {
  describeShape,
  ITEM_SIZE,
  isCollection,
  isKnown,
  isValueList,
  type Piece,
  shapeOf,
  sizeOf,
  sizeOfPieces,
  Unknown,
  type Value,
} from '../value';
import { type CallScope, fail, type Intrinsic, known, settled } from './scope';

/** `list_join` and `Fn::Join`. */
export const join: Intrinsic = {
  gives: 'string',
  run(scope) {
    const { name, written, budget } = scope;
    const takesAny = name === 'list_join' && scope.version.date >= '2015-10-15';
    const items: (readonly Piece[])[] = [];
    for (let step = 1; isList(written) && step < written.length; step++) {
      const list = scope.argument(step);
      if (list === null || (takesAny && isKnown(list) && !isTruthy(list))) continue;
      if (list instanceof Unknown)
        items.push(scope.piecesOf(injectiveTerm('list_join', [scope.argument(0), list]), step));
      else if (!isValueList(list)) fail(`${name} joins a list, but it is given ${describeShape(list)}.`);
      else {
        budget.spend(sizeOf(list));
        for (const [index, item] of list.entries())
          items.push(joinedItem(scope, item, [step, index], takesAny));
      }
    }
    const delimiter = settled(scope.argument(0));
    if (typeof delimiter !== 'string')
      fail(`The delimiter of ${name} must be text, but it is ${describeShape(delimiter)}.`);
    const between = delimiter === '' ? [] : scope.piecesOf(delimiter, 0);
    budget.spend(items.length * sizeOfPieces(between));
    return scope.build(items.flatMap((pieces, index) => (index === 0 ? pieces : [...between, ...pieces])));
  },
};

function joinedItem(scope: CallScope, item: Value, steps: Path, takesAny: boolean): readonly Piece[] {
  const shape = shapeOf(item);
  if (shape === 'number' || shape === 'boolean')
    fail(`${scope.name} cannot join ${describeShape(item)}. Put it in quotes, or use str_replace.`);
  if (isCollection(item) && !takesAny)
    fail(`${scope.name} cannot join ${describeShape(item)} before version 2015-10-15.`);
  if (typeof item === 'string' || item instanceof Unknown) return scope.piecesOf(item, ...steps);
  return scope.piecesOf(
    item === null ? '' : isKnown(item) ? pythonJson(item) : injectiveTerm('json', [item]),
    ...steps,
  );
}

export const strSplit: Intrinsic = {
  run(scope) {
    const args = settled(scope.argument());
    if (!isValueList(args) || args.length < 2)
      fail('Write str_split as [delimiter, text] or [delimiter, text, index].');
    const [delimiter = null, text = null, index] = args;
    if (text === null) return null;
    const ids = delimiter === ',' && text instanceof Unknown ? splitAtCommas(text) : undefined;
    const parts = ids ?? split(scope, known(delimiter), known(text));
    if (index === undefined) return parts;
    const position = toInteger(known(index)) ?? fail('The index of str_split must be a whole number.');
    return (
      parts.at(Number(position)) ??
      fail(
        `str_split has no part ${scope.quote(String(position))}: the text splits into ${scope.quote(String(parts.length))}, counted from 0.`,
      )
    );
  },
};

export const cfnSplit: Intrinsic = {
  gives: 'list',
  run(scope) {
    const delimiter = isList(scope.written) ? scope.written[0] : undefined;
    if (typeof delimiter !== 'string') fail('The delimiter of Fn::Split must be written as text.');
    return split(scope, delimiter, known(scope.argument(1)));
  },
};

function split({ name, budget }: CallScope, delimiter: Value, text: Value): string[] {
  if (typeof text !== 'string') fail(`${name} splits text, but it is given ${describeShape(text)}.`);
  if (delimiter !== null && (typeof delimiter !== 'string' || delimiter === ''))
    fail(`The delimiter of ${name} must be text that is not empty.`);
  const parts = delimiter === null ? text.split(/\s+/).filter(Boolean) : text.split(delimiter);
  budget.spend(text.length + parts.length * ITEM_SIZE);
  return parts;
}

/** Heat leaves the encoding to Nova. */
export const base64: Intrinsic = {
  gives: 'string',
  run(scope) {
    const text = scope.argument();
    if (typeof text !== 'string' && !(text instanceof Unknown))
      fail(`Fn::Base64 takes text, but it is given ${describeShape(text)}.`);
    return scope.build(scope.piecesOf(text));
  },
};
