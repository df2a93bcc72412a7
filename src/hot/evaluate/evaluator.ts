import { asCall, type Guard, hasPlaceholder, onlyEntry, parameterNamedBy, type Template } from '../model';
import { at, children, type Data, isList, isMap, isScalar, WholeFloat } from '../syntax';
import { defaultValue } from './parameters';

/**
 * Works out what can be known from parameter defaults: `get_param`, `if` and conditions.
 * Undefined means unknown, never wrong.
 */
export class Evaluator {
  private readonly conditions = new Map<string, boolean | undefined>();

  constructor(readonly template: Template) {}

  value(data: Data | undefined): Data | undefined {
    if (data === undefined || hasPlaceholder(data)) return undefined;
    if (isScalar(data)) return data;
    const parameter = parameterNamedBy(this.template, data);
    if (parameter !== undefined) return this.parameter(parameter);
    const call = asCall(data, this.template.version);
    if (call?.name === 'get_param') return this.parameterPart(this.value(call.args));
    if (call?.name === 'if') {
      const outcome = this.condition(at(call.args, 0));
      return outcome === undefined ? undefined : this.value(at(call.args, outcome ? 1 : 2));
    }
    return call ? undefined : this.collection(data);
  }

  parameter(name: string): Data | undefined {
    const definition = this.template.parameters.get(name);
    return definition === undefined || hasPlaceholder(at(definition, 'default'))
      ? undefined
      : defaultValue(definition);
  }

  /** A condition's name, a boolean or a condition function. */
  condition(data: Data | undefined): boolean | undefined {
    if (typeof data === 'string') return this.namedCondition(data);
    const call = onlyEntry(data);
    const parts = (): (boolean | undefined)[] => children(call?.args).map(([, part]) => this.condition(part));
    switch (call?.name) {
      case 'not': {
        const inner = this.condition(call.args);
        return inner === undefined ? undefined : !inner;
      }
      case 'and':
        return decide(parts(), false);
      case 'or':
        return decide(parts(), true);
      case 'equals':
      case 'contains':
        return this.compare(call.name, call.args);
      default: {
        const value = this.value(data);
        return typeof value === 'boolean' ? value : undefined;
      }
    }
  }

  /** False only if the resource is known not to be created. */
  isEnabled(name: string): boolean {
    return this.condition(at(this.template.resources.get(name)?.body, 'condition')) !== false;
  }

  /** False only if the value behind these guards is known not to be used. */
  isTaken(guards: readonly Guard[]): boolean {
    return guards.every(({ condition, outcome }) => this.condition(condition) !== !outcome);
  }

  private namedCondition(name: string): boolean | undefined {
    if (!this.conditions.has(name)) {
      // Set first, so that a condition that depends on itself is unknown rather than endless.
      this.conditions.set(name, undefined);
      this.conditions.set(name, this.condition(this.template.conditions.get(name)));
    }
    return this.conditions.get(name);
  }

  private compare(name: 'equals' | 'contains', args: Data): boolean | undefined {
    const [a, b] = [0, 1].map((index) => this.value(at(args, index)));
    if (a === undefined || b === undefined) return undefined;
    if (name === 'equals') return pythonEquals(a, b);
    if (typeof b === 'string') return typeof a === 'string' ? b.includes(a) : undefined;
    return isList(b) ? b.some((item) => pythonEquals(a, item)) : undefined;
  }

  private parameterPart(args: Data | undefined): Data | undefined {
    const [name, ...steps] = isList(args) ? args : [args];
    let part = typeof name === 'string' ? this.parameter(name) : undefined;
    for (const step of part === undefined ? [] : steps) {
      const isIndex = isScalar(step) && /^-?\d+$/.test(String(step));
      if (isList(part) || typeof part === 'string') part = isIndex ? part.at(Number(step)) : undefined;
      else part = typeof step === 'string' ? at(part, step) : undefined;
      if (part === undefined) return '';
    }
    return part;
  }

  private collection(data: Data): Data | undefined {
    const entries: [string | number, Data][] = [];
    for (const [step, child] of children(data)) {
      const value = this.value(child);
      if (value === undefined) return undefined;
      entries.push([step, value]);
    }
    return isList(data) ? entries.map(([, value]) => value) : Object.fromEntries(entries);
  }
}

/** One part with the deciding value settles `and` or `or`, even if the others are unknown. */
function decide(parts: readonly (boolean | undefined)[], deciding: boolean): boolean | undefined {
  if (parts.includes(deciding)) return deciding;
  return parts.includes(undefined) ? undefined : !deciding;
}

/** In Python 1, 1.0 and true are equal, and "1" is not. */
function pythonEquals(a: Data, b: Data | undefined): boolean {
  if ((isList(a) && isList(b)) || (isMap(a) && isMap(b))) {
    return (
      children(a).length === children(b).length &&
      children(a).every(([step, item]) => pythonEquals(item, at(b, step)))
    );
  }
  const numeric = (value: Data | undefined): Data | undefined =>
    value instanceof WholeFloat ? value.value : typeof value === 'boolean' ? Number(value) : value;
  return numeric(a) === numeric(b);
}
