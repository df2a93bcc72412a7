/** `let` and the other functions that set variables for the expression after `->`. */
import { isTrue } from '../comparison';
import { fail, unsupported } from '../errors';
import { MemorizedStream, Stream, Variables } from '../objects';
import {
  ANY,
  BODY,
  COLLECTION,
  func,
  instance,
  LAMBDA,
  method,
  NAMED_REST,
  type Overload,
  operator,
  optional,
  rest,
  TEXT,
} from '../signatures';
import { take } from './collections';

export const CONTEXTS: readonly Overload[] = [
  operator('->', { left: instance(Variables), right: BODY }, ({ left, right }) => right(left)),
  func(
    'let',
    { values: rest(ANY), named: NAMED_REST },
    ({ values, named }, outer) => new Variables(outer, values, named),
  ),
  func('with', { values: rest(ANY) }, ({ values }, outer) => new Variables(outer, values)),
  method('unpack', { sequence: COLLECTION, names: rest(TEXT) }, ({ sequence, names }, outer) => {
    // yaql looks one item further than there are names, so without names an iterator loses its first item.
    const items = [...take(sequence, names.length + 1)];
    if (names.length === 0) return new Variables(outer, [...sequence]);
    if (items.length !== names.length) fail('unpack needs as many names as there are items');
    const named = names.map((name, index) => [name.replace(/^\$/, '') || '1', items[index] ?? null] as const);
    return new Variables(outer, [], new Map(named));
  }),
  func('def', { name: TEXT, func: BODY }, ({ name, func: body }, outer) => {
    if (!/^[a-z][a-z\d]*$/i.test(name))
      unsupported('a function of def whose name is not just letters and digits');
    const variables = new Variables(outer, []);
    variables.defined = { name, run: (args, named) => body(new Variables(variables, args, named)) };
    return variables;
  }),
  method(
    'assert',
    { obj: ANY, condition: LAMBDA, message: optional(TEXT) },
    ({ obj, condition, message }) => {
      const value = obj instanceof Stream ? new MemorizedStream(obj) : obj;
      if (isTrue(condition(value))) return value;
      return fail(message === undefined ? 'an assertion does not hold' : 'an assertion says', {
        quoted: message,
      });
    },
  ),
];
