/** Walks a parsed expression. */
import { fail, locatingFailure, unsupported } from './errors';
import { OPERATOR_WORDS } from './lexer';
import { overloadsNamed } from './library';
import { valueAt } from './library/maps';
import {
  Dict,
  describeType,
  inspected,
  isCollection,
  Stream,
  type Variables,
  YaqlPair,
  type YaqlValue,
} from './objects';
import { type Argument, runOverload, type YaqlCall } from './overloads';
import type { CallNode, Expression } from './parser';
import { checkMemory, limited } from './quotas';
import type { CallForm } from './signatures';
import { nested, spend } from './work';

export function evaluate(expression: Expression, variables: Variables): YaqlValue {
  switch (expression.kind) {
    case 'literal':
    case 'word':
      return expression.value;
    case 'brackets':
      return evaluate(expression.inner, variables);
    case 'pair':
      return new YaqlPair([evaluate(expression.key, variables), evaluate(expression.value, variables)]);
    case 'variable':
      return at(expression.offset, () => withinQuota(variables.get(expression.name)));
    case 'call':
      return at(expression.offset, () => callFunction(expression, variables));
    case 'dot':
      return at(expression.offset, () => {
        const { member, skipsNull } = expression;
        const receiver = evaluate(expression.receiver, variables);
        if (skipsNull && inspected(receiver) === null) return null;
        if (member.kind === 'word') return readKey(receiver, member.value);
        if (member.kind !== 'call' || member.isOperator) fail('a dot must be followed by a key or a method');
        return nested(() => callLibrary(member, 'method', variables, [{ value: receiver }]));
      });
  }
}

/** Runs one step of the expression, so that a failure in it, or later in the stream that it gives, names its place. */
function at(offset: number, step: () => YaqlValue): YaqlValue {
  const value = nested(() => locatingFailure(offset, step));
  if (value instanceof Stream) value.offset ??= offset;
  return value;
}

function withinQuota(value: YaqlValue): YaqlValue {
  checkMemory([value]);
  return value;
}

/** `receiver.key`, which on a collection reads the key of each item. */
function readKey(receiver: YaqlValue, key: string): YaqlValue {
  if (receiver instanceof Dict) return withinQuota(valueAt(receiver, key));
  if (isCollection(receiver)) return new Stream(readKeyOfEach(limited(receiver), key));
  return fail(`${describeType(inspected(receiver))} has no key`, { quoted: key });
}

function* readKeyOfEach(items: Iterable<YaqlValue>, key: string): Iterable<YaqlValue> {
  for (const item of items) yield readKey(item, key);
}

function callFunction(node: CallNode, variables: Variables): YaqlValue {
  if (node.isOperator) return callLibrary(node, 'operator', variables, []);
  const defined = variables.definedFunction(node.name);
  if (!defined) return callLibrary(node, 'function', variables, []);
  if (overloadsNamed(node.name).length > 0)
    unsupported('a function of def that has the name of one of yaql’s own');
  const { positional, named } = callOf(node, 'function', []);
  const valueFor = (argument: Argument | undefined): YaqlValue =>
    withinQuota(evaluate(argument?.expression ?? unsupported('a skipped item'), variables));
  const args = positional.map(valueFor);
  const namedArgs = new Map([...named].map(([name, argument]) => [name, valueFor(argument)]));
  return withinQuota(nested(() => defined(args, namedArgs)));
}

function callLibrary(
  node: CallNode,
  form: CallForm,
  variables: Variables,
  leading: readonly Argument[],
): YaqlValue {
  const { name } = node;
  if (form !== 'operator' && OPERATOR_WORDS.includes(name))
    fail(`${name} is an operator, so it needs a space before a bracket`);
  const named = overloadsNamed(name);
  if (named.length === 0) unsupported(`the yaql function ${name}`);
  const overloads = named.filter(({ forms }) => forms.includes(form));
  if (overloads.length === 0)
    fail(`${name} must be called as ${form === 'method' ? `${name}(value)` : `value.${name}()`}`);
  return runOverload(overloads, callOf(node, form, leading), variables, evaluate);
}

/** To these, `a => b` is a key with its value, or a case with its result. To all others it is a named argument. */
const TAKES_PAIRS = ['operator {}', 'function dict', 'function switch', 'method set'];

function callOf({ name, args }: CallNode, form: CallForm, leading: readonly Argument[]): YaqlCall {
  const positional: (Argument | undefined)[] = [...leading];
  const named = new Map<string, Argument>();
  for (const expression of args) {
    if (expression?.kind !== 'pair' || TAKES_PAIRS.includes(`${form} ${name}`))
      positional.push(expression && { expression });
    else if (expression.key.kind === 'word')
      named.set(expression.key.value, { expression: expression.value });
    else fail('the name of an argument before => must be a plain word');
  }
  spend(args.length);
  return { name, positional, named };
}
