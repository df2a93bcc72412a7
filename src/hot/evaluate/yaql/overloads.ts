/** Chooses the overload that fits a call's arguments, and runs it. */
import { Unknown } from '../value';
import { fail, Undecided, unsupported } from './errors';
import { describeType, type Variables, type YaqlValue } from './objects';
import type { Expression } from './parser';
import { checkMemory } from './quotas';
import type { Evaluate, Overload, Parameter } from './signatures';

/** An argument as it is written, or one whose value is there already, such as a method's receiver. */
export interface Argument {
  readonly expression?: Expression;
  value?: YaqlValue;
}

export interface YaqlCall {
  readonly name: string;
  /** Undefined stands for an argument that is skipped. */
  readonly positional: readonly (Argument | undefined)[];
  readonly named: ReadonlyMap<string, Argument>;
}

/** An argument with the parameter that takes it. The key is the name under which a named argument was given. */
interface Binding {
  readonly name: string;
  readonly key?: string;
  readonly parameter: Parameter<unknown>;
  readonly argument: Argument;
}

export function runOverload(
  overloads: readonly Overload[],
  call: YaqlCall,
  variables: Variables,
  evaluate: Evaluate,
): YaqlValue {
  const candidates = overloads.flatMap((overload) => {
    const bindings = bind(overload, call);
    return bindings ? [{ overload, bindings }] : [];
  });
  const [first] = candidates;
  if (!first)
    fail(`${call.name} does not take this number of arguments, or these names`, { isMismatch: true });

  // Overloads that take the same arguments agree on which of them are lazy.
  const lazy = new Set(
    first.bindings.filter(({ parameter }) => 'defer' in parameter).map(({ argument }) => argument),
  );
  const values: YaqlValue[] = [];
  for (const argument of [...call.positional, ...call.named.values()]) {
    if (!argument || lazy.has(argument)) continue;
    if (argument.expression) argument.value = evaluate(argument.expression, variables);
    values.push(argument.value ?? null);
  }

  const chosen = candidates.find(({ bindings }) => bindings.every(fits));
  if (!chosen) {
    const mayFit = (binding: Binding): boolean => fits(binding) || binding.argument.value instanceof Unknown;
    if (candidates.some(({ bindings }) => bindings.every(mayFit))) throw new Undecided();
    const name = call.name === '[index]' ? 'indexing' : call.name;
    fail(`${name} does not work on ${values.slice(0, 5).map(describeType).join(' and ')}`, {
      isMismatch: true,
    });
  }
  for (const value of values) checkMemory([value]);
  const result = chosen.overload.run(
    argumentsFor(chosen.overload, chosen.bindings, variables, evaluate),
    variables,
  );
  checkMemory([result]);
  return result;
}

/** Returns undefined if the number or the names of the arguments do not fit. */
function bind({ parameters }: Overload, { positional, named }: YaqlCall): Binding[] | undefined {
  const bindings: Binding[] = [];
  const unclaimed = new Map(named);
  let position = 0;
  for (const [name, parameter] of parameters) {
    if (parameter.collects === 'positional') {
      for (; position < positional.length; position++)
        bindings.push({ name, parameter, argument: positional[position] ?? unsupported('a skipped item') });
    } else if (parameter.collects === 'named') {
      for (const [key, argument] of unclaimed) bindings.push({ name, key, parameter, argument });
      unclaimed.clear();
    } else {
      const [byPosition, byName] = [positional[position], named.get(name)];
      if (byName && position < positional.length) {
        if (byPosition) return undefined;
        unsupported('an argument that is both skipped and named');
      }
      const argument = byPosition ?? byName;
      if (argument) bindings.push({ name, parameter, argument });
      else if (!parameter.fallback) return undefined;
      unclaimed.delete(name);
      position++;
    }
  }
  return position >= positional.length && unclaimed.size === 0 ? bindings : undefined;
}

function fits({ parameter, argument: { value = null } }: Binding): boolean {
  return 'defer' in parameter || (parameter.accepts?.(value) ?? true);
}

function argumentsFor(
  { parameters }: Overload,
  bindings: readonly Binding[],
  variables: Variables,
  evaluate: Evaluate,
): Record<string, unknown> {
  const convert = ({ parameter, argument: { expression, value = null } }: Binding): unknown =>
    'defer' in parameter
      ? expression && parameter.defer(expression, variables, evaluate)
      : parameter.convert(value);
  const args: Record<string, unknown> = {};
  for (const [name, { collects, fallback }] of parameters) {
    const own = bindings.filter((binding) => binding.name === name);
    if (collects === 'positional') args[name] = own.map(convert);
    else if (collects === 'named')
      args[name] = new Map(own.map((binding) => [binding.key, convert(binding)]));
    else args[name] = own[0] ? convert(own[0]) : fallback?.value;
  }
  return args;
}
