/** How the functions in `library/` declare their parameters. Names and order are yaql's, since calls may use either. */
import { isNumber } from './comparison';
import {
  type Collection,
  Dict,
  isCollection,
  isSetLike,
  type Lambda,
  Regex,
  type SetLike,
  Variables,
  YaqlList,
  YaqlPair,
  type YaqlValue,
} from './objects';
import type { Expression } from './parser';
import { limited } from './quotas';

export type Evaluate = (expression: Expression, variables: Variables) => YaqlValue;

interface ParameterBase<Type> {
  /** Present if the argument may be left out. */
  readonly fallback?: { readonly value: Type };
  /** Whether the parameter takes all the remaining positional or named arguments. */
  readonly collects?: 'positional' | 'named';
}

/** A parameter whose argument is evaluated before the call. */
export interface ValueParameter<Type> extends ParameterBase<Type> {
  /** Undefined if any value fits, even an unknown one. */
  readonly accepts?: (value: YaqlValue) => boolean;
  readonly convert: (value: YaqlValue) => unknown;
}

/** A parameter whose argument the function evaluates itself, as often as it needs. */
export interface LazyParameter<Type> extends ParameterBase<Type> {
  readonly defer: (expression: Expression, variables: Variables, evaluate: Evaluate) => unknown;
}

export type Parameter<Type> = ValueParameter<Type> | LazyParameter<Type>;

function typed<Type extends YaqlValue>(accepts: (value: YaqlValue) => value is Type): ValueParameter<Type> {
  return { accepts, convert: (value) => value };
}

export function instance<Type extends YaqlValue>(type: new (...args: never[]) => Type): ValueParameter<Type> {
  return typed((value): value is Type => value instanceof type);
}

export const ANY: ValueParameter<YaqlValue> = { convert: (value) => value };
export const TEXT = typed((value) => typeof value === 'string');
export const TEXT_OR_NULL = typed((value) => value === null || typeof value === 'string');
export const BOOLEAN = typed((value) => typeof value === 'boolean');
export const NUMBER = typed(isNumber);
export const LIST = instance(YaqlList);
export const DICT = instance(Dict);
export const PAIR = instance(YaqlPair);
export const REGEX = instance(Regex);
export const SET = typed<SetLike>(isSetLike);

/** A boolean is an integer to Python, though not a number to yaql. */
export const INTEGER: ValueParameter<bigint> = {
  accepts: (value) => typeof value === 'bigint' || typeof value === 'boolean',
  convert: (value) => BigInt(value as bigint | boolean),
};

/** An integer that is used as a position or a count. */
export const INDEX: ValueParameter<number> = { ...INTEGER, convert: Number } as ValueParameter<number>;

export const COLLECTION: ValueParameter<Collection> = {
  accepts: isCollection,
  convert: (value) => limited(value as Collection),
};

/** An expression in which `$`, `$2` and so on are what the function passes. */
export const LAMBDA: LazyParameter<Lambda> = {
  defer:
    (expression, variables, evaluate): Lambda =>
    (...args) =>
      evaluate(expression, new Variables(variables, args)),
};

/** An expression that the function evaluates with variables of its own choice. */
export const BODY: LazyParameter<(variables: Variables) => YaqlValue> = {
  defer: (expression, _, evaluate) => (variables: Variables) => evaluate(expression, variables),
};

/** `condition => result`, with each side evaluated only when it is asked for. Undefined if the argument is no pair. */
export const LAZY_PAIR: LazyParameter<readonly [Lambda, Lambda] | undefined> = {
  defer: (expression, variables, evaluate) =>
    expression.kind === 'pair'
      ? [expression.key, expression.value].map((side) => LAMBDA.defer(side, variables, evaluate))
      : undefined,
};

export function optional<Type>(parameter: Parameter<Type>): Parameter<Type | undefined>;
export function optional<Type>(parameter: Parameter<Type>, value: NoInfer<Type>): Parameter<Type>;
export function optional<Type>(parameter: Parameter<Type>, value?: Type): Parameter<Type | undefined> {
  return { ...parameter, fallback: { value } };
}

export function rest<Type>(parameter: Parameter<Type>): Parameter<readonly Type[]> {
  return { ...parameter, fallback: { value: [] }, collects: 'positional' };
}

export const NAMED_REST: Parameter<ReadonlyMap<string, YaqlValue>> = {
  convert: (value) => value,
  collects: 'named',
};

export type Parameters<Args> = { readonly [Name in keyof Args]: Parameter<Args[Name]> };

/** One way to call a name. Of those that fit a call, the first in the library is taken. */
export interface Overload {
  readonly name: string;
  /** A function is called as `f(x)`, and a method as `x.f()`. */
  readonly forms: readonly CallForm[];
  readonly parameters: readonly (readonly [name: string, parameter: Parameter<unknown>])[];
  readonly run: (args: Record<string, unknown>, variables: Variables) => YaqlValue;
}

export type CallForm = 'function' | 'method' | 'operator';

function declaring(...forms: CallForm[]) {
  return <Args>(
    name: string,
    parameters: Parameters<Args>,
    run: (args: Args, variables: Variables) => YaqlValue,
  ): Overload => ({ name, forms, parameters: Object.entries(parameters), run: run as Overload['run'] });
}

export const func = declaring('function');
export const method = declaring('method');
export const funcOrMethod = declaring('function', 'method');
export const operator = declaring('operator');
