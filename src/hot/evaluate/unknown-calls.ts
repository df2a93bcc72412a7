/** Gives a term to the result of a function that cannot be worked out. */
import { attributePart, callTerm, injectiveTerm, unknownPart } from './terms';
import { entryOf, isValueList, Unknown, type Value } from './value';

const INJECTIVE_FUNCTIONS = ['digest', 'list_concat', 'list_join', 'make_url'];
const LOOK_UPS = ['get_param', 'get_attr', 'get_resource'];

/** These give another result each time, so the same expression is not the same value. */
const VARYING_YAQL = /\b(now|random)\s*\(/;

/** Whether a term is missing for a value, or for any stretch of it. */
export function lacksTerm({ clues: { pieces, term } }: Unknown): boolean {
  return pieces ? pieces.some((piece) => piece.text === undefined && !piece.term) : !term;
}

/**
 * `result` is what the function could tell, and `args` are its resolved arguments. For a look-up whose name is
 * unknown, `candidates` gives all that it may find.
 */
export function withTerm(result: Unknown, name: string, args: Value, candidates: () => Value): Value {
  const { clues } = result;
  const [first = null, second = null, ...rest] = isValueList(args) ? args : [args];
  if (name === 'Fn::Select') return unknownPart(second, first);
  if (name === 'str_split' || name === 'Fn::Split')
    return attributePart(injectiveTerm('str_split', [first, second], { shape: 'list' }), rest);
  if (name === 'yaql' && VARYING_YAQL.test(String(entryOf(args, 'expression')))) return result;
  if (LOOK_UPS.includes(name) && typeof first !== 'string')
    return callTerm(name, [args, candidates()], clues);

  const canonical = name === 'Fn::Join' ? 'list_join' : name;
  const isInjective =
    INJECTIVE_FUNCTIONS.includes(canonical) ||
    (name.startsWith('str_replace') && entryOf(args, 'params') instanceof Unknown);
  const whole = (isInjective ? injectiveTerm : callTerm)(canonical, [args], clues);
  if (!clues.pieces) return whole;
  const { term } = whole.clues;
  const pieces = clues.pieces.map((piece) =>
    piece.text !== undefined || piece.term ? piece : { ...piece, term },
  );
  return new Unknown({ ...clues, pieces });
}
