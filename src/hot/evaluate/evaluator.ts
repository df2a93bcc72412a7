import { LIMITS } from '../limits';
import { type Call, type Guard, hasPlaceholder, isMergeMap, locate, type Template } from '../model';
import {
  at,
  type Data,
  type DataList,
  type DataMap,
  isList,
  isMap,
  isScalar,
  type Path,
  put,
  wordOf,
} from '../syntax';
import { type Context, callIn, formFault } from './forms';
import { INTRINSICS } from './functions';
import { CallFailed, fail, known, type Scope, settled, UNDECIDED } from './functions/scope';
import { Budget, LimitExceeded } from './limits';
import {
  type ParameterType,
  PSEUDO_PARAMETERS,
  parameterPart,
  parameterType,
  parameterValue,
} from './parameters';
import { Secrets } from './secrets';
import { type Source, trace } from './trace';
import {
  describeShape,
  fromPieces,
  isKnown,
  isValueList,
  type Piece,
  sizeOf,
  Unknown,
  type Value,
} from './value';

/** What a template is evaluated with, beside itself. */
export interface Inputs {
  /** The value that a parameter is given, before its conversion to the parameter's type. */
  readonly given?: (parameter: string) => Value | undefined;
  /** What `get_file` gives for a name as it is written. */
  readonly file?: (written: string) => string | undefined;
  readonly budget?: Budget;
  readonly secrets?: Secrets;
  /** Directives for preprocessors are plain data rather than unknown. */
  readonly literal?: boolean | undefined;
}

/** Why a call, or a value past a limit, has no result. */
export interface Failure {
  readonly message: string;
  /** `parameter` if a `get_param` meets a value that does not fit the parameter's type. */
  readonly cause: 'arguments' | 'parameter' | 'limit';
}

const SMALL_VALUE = 256;
const PARSING_WORK = 32;

type Collection = DataMap | DataList;

/** Undefined is what a two-argument `if` leaves out. */
type Result = Value | undefined;

/** Works out what a template's parameters, conditions and functions come to. Unknown is never wrong. */
export class Evaluator {
  readonly failures = new Map<Collection, Failure>();
  readonly secrets: Secrets;
  private readonly results: Record<Context, Map<Collection, Result>> = {
    value: new Map(),
    condition: new Map(),
  };
  private readonly built = new Map<Collection, readonly Piece[]>();
  private readonly parameters = new Map<string, Value>();
  private readonly conditions = new Map<string, boolean | undefined>();
  private readonly budget: Budget;
  /** What holds a failure, and so has no value in Heat even where the result would not need that part. */
  private readonly spoilt = new Set<Collection>();
  private spoiltReads = 0;
  private depth = 0;

  constructor(
    readonly template: Template,
    private readonly inputs: Inputs = {},
  ) {
    this.budget = inputs.budget ?? new Budget();
    this.secrets = inputs.secrets ?? new Secrets(template);
  }

  /** The value, if all of it is known. */
  value(data: Data | undefined): Data | undefined {
    const value = this.resolve(data);
    return value !== undefined && isKnown(value) ? value : undefined;
  }

  /** The value with as much of it as is known. Undefined if it is absent, or an `if` leaves it out. */
  resolve(data: Data | undefined, context: Context = 'value'): Result {
    if (data === undefined || isScalar(data)) return this.scalar(data);
    const results = this.results[context];
    let result = results.get(data);
    if (result === undefined && !results.has(data)) {
      const before = this.spoiltReads;
      const call = callIn(context, data, this.template.version);
      result = this.attempt(data, call, context);
      if (this.spoiltReads > before || this.failures.has(data)) this.spoilt.add(data);
      if (call && this.spoilt.has(data) && !(result instanceof Unknown)) result = new Unknown();
      results.set(data, result);
    }
    if (this.spoilt.has(data)) this.spoiltReads++;
    return result;
  }

  /** The text at a path, in pieces that say where each came from. Undefined if it is not text. */
  pieces(path: Path): readonly Piece[] | undefined {
    const data = at(this.template.data, ...path);
    const value = this.resolve(data);
    const isText = typeof value === 'string' || value instanceof Unknown;
    return isText ? this.piecesAt(value, trace(this, { data, path }, [])) : undefined;
  }

  /** Where a part of the value at a path is written: through each `if`, as far as the first other call. */
  sourceOf(path: Path, steps: Path): Path {
    return trace(this, { data: at(this.template.data, ...path), path }, steps).path;
  }

  /** A parameter's value, if all of it is known. */
  parameter(name: string): Data | undefined {
    const value = this.resolveParameter(name);
    return isKnown(value) ? value : undefined;
  }

  /** Whether a parameter has a value from outside the template. */
  isGiven(name: string): boolean {
    return this.inputs.given?.(name) !== undefined;
  }

  /** A condition's name, a boolean or a condition function. */
  condition(data: Data | undefined): boolean | undefined {
    return this.truthOf(this.resolve(data, 'condition'));
  }

  /** False only if the resource is known not to be created. */
  isEnabled(name: string): boolean {
    return this.condition(at(this.template.resources.get(name)?.body, 'condition')) !== false;
  }

  /** False only if the value behind these guards is known not to be used. */
  isTaken(guards: readonly Guard[]): boolean {
    return guards.every(({ condition, outcome }) => this.condition(condition) !== !outcome);
  }

  /** What `get_resource` gives. */
  protected idOf(resource: string): Value {
    return new Unknown({ shape: 'string', idOf: resource });
  }

  /** What `get_attr` gives. */
  protected attribute(): Value {
    return new Unknown();
  }

  private scalar(data: Data | undefined): Result {
    if (this.inputs.literal || !hasPlaceholder(data)) return data;
    return new Unknown({ shape: /^@param:[a-z-]+$/.test(String(data)) ? undefined : 'string' });
  }

  private resolveParameter(name: string): Value {
    const definition = this.template.parameters.get(name);
    if (definition === undefined)
      return new Unknown({ shape: PSEUDO_PARAMETERS.includes(name) ? 'string' : undefined });
    if (!this.parameters.has(name)) {
      const raw = this.inputs.given?.(name) ?? this.scalar(at(definition, 'default'));
      const type = parameterType(definition);
      const isAffordable = !isParsed(type, raw) || this.budget.affords(raw.length * PARSING_WORK);
      this.parameters.set(name, parameterValue(name, type, isAffordable ? (raw ?? undefined) : undefined));
    }
    return this.parameters.get(name) ?? null;
  }

  private truthOf(value: Result): boolean | undefined {
    if (typeof value !== 'string') return value === null || (typeof value === 'boolean' ? value : undefined);
    if (!this.conditions.has(value)) {
      // Set first, so that a condition that depends on itself is unknown rather than endless.
      this.conditions.set(value, undefined);
      const result = this.resolve(this.template.conditions.get(value), 'condition');
      if (typeof result === 'boolean') this.conditions.set(value, result);
    }
    return this.conditions.get(value);
  }

  private attempt(data: Collection, call: Call | undefined, context: Context): Result {
    this.depth++;
    try {
      if (this.depth > LIMITS.evaluationDepth)
        throw new LimitExceeded(`This is nested past the limit of ${LIMITS.evaluationDepth} levels.`);
      if (!call) return this.collection(data, context);
      return formFault(call, context, this.template.version) ? new Unknown() : this.call(data, call, context);
    } catch (thrown) {
      if (thrown === UNDECIDED) return new Unknown({ shape: INTRINSICS.get(call?.name ?? '')?.gives });
      if (!(thrown instanceof CallFailed || thrown instanceof LimitExceeded)) throw thrown;
      if (thrown instanceof LimitExceeded) this.budget.noteRefusal();
      this.failures.set(data, {
        message: thrown.message,
        cause: thrown instanceof LimitExceeded ? 'limit' : thrown.cause,
      });
      return new Unknown();
    } finally {
      this.depth--;
    }
  }

  private collection(data: Collection, context: Context): Value {
    if (!this.inputs.literal && isMergeMap(data)) return new Unknown({ shape: 'list' });
    const written = Object.values(data);
    const results = written.map((item) => this.resolve(item, context));
    let value: Value = data;
    if (results.some((result, index) => result !== written[index])) {
      if (isList(data) && results.some((item) => item instanceof Unknown && item.clues.optional))
        return new Unknown({ shape: 'list' });
      value = isList(data) ? results.filter((item) => item !== undefined) : mapOf(Object.keys(data), results);
    }
    Budget.checkSize(sizeOf(value));
    return value;
  }

  private call(data: Collection, call: Call, context: Context): Result {
    const { name, args } = call;
    const intrinsic = INTRINSICS.get(name);
    if (intrinsic) return intrinsic.run(this.scope(data, call, context));
    if (name === 'if') return this.choose(args);
    if (name === 'get_attr') return this.attribute();
    if (name === 'get_file') return this.file(args);

    const resolved = settled(this.resolve(args, context) ?? null);
    if (name === 'not') return negate(this.operand(name, resolved));
    if (name === 'and' || name === 'or') return this.combine(name, isValueList(resolved) ? resolved : []);
    if (name === 'get_resource' || (name === 'Ref' && this.template.resources.has(wordOf(args)))) {
      return typeof resolved === 'string' ? this.idOf(resolved) : new Unknown();
    }
    const [first = null, ...steps] = name === 'get_param' && isValueList(resolved) ? resolved : [resolved];
    const parameter = known(first);
    if (typeof parameter !== 'string') fail(`${name} takes the name of a parameter.`);
    const whole = this.resolveParameter(parameter);
    if (whole instanceof Unknown && whole.clues.misfits)
      throw new CallFailed(`The value of ${parameter} does not fit its type.`, 'parameter');
    const part = parameterPart(whole, steps);
    return part === undefined ? '' : this.shared(part);
  }

  private choose(args: Data): Result {
    const outcome = this.operand('if', this.resolve(at(args, 0), 'condition'));
    if (outcome === undefined) return new Unknown({ optional: this.mayVanish({ if: args }) });
    return this.resolve(at(args, outcome ? 1 : 2));
  }

  private mayVanish(data: Data | undefined): boolean {
    const args = at(data, 'if');
    return isList(args) && (args.length === 2 || args.slice(1).some((branch) => this.mayVanish(branch)));
  }

  private operand(name: string, value: Result): boolean | undefined {
    const isCondition = value === null || typeof value === 'string' || typeof value === 'boolean';
    if (!isCondition && value !== undefined && !(value instanceof Unknown))
      fail(`${name} takes a condition or its name, but it is given ${describeShape(value)}.`);
    return this.truthOf(value);
  }

  /** One operand with the deciding value settles the result, even if others are unknown. */
  private combine(name: 'and' | 'or', operands: readonly Value[]): Value {
    const deciding = name === 'or';
    let isOpen = false;
    for (const operand of operands) {
      const truth = this.operand(name, operand);
      if (truth === deciding) return deciding;
      isOpen ||= truth === undefined;
    }
    return isOpen ? new Unknown({ shape: 'boolean' }) : !deciding;
  }

  private file(name: Data): Value {
    if (typeof name !== 'string')
      fail('Write the path for get_file as plain text: files are gathered before functions are resolved.');
    return this.shared(this.inputs.file?.(name) ?? new Unknown({ shape: 'string' }));
  }

  private shared(value: Value): Value {
    const size = sizeOf(value);
    // Small values still resolve once the work is spent, so that the picture keeps its names.
    if (size > SMALL_VALUE) this.budget.spendOnReading(size);
    return value;
  }

  private scope(data: Collection, { name, args }: Call, context: Context): Scope {
    let path: Path | undefined;
    const source = (steps: Path): Source => {
      path ??= [...locate(this.template, data), name];
      return trace(this, { data: args, path }, steps);
    };
    return {
      name,
      version: this.template.version,
      budget: this.budget,
      written: args,
      argument: (step) => this.resolve(step === undefined ? args : at(args, step), context) ?? null,
      quote: (text) => this.secrets.quote(text, locate(this.template, data)),
      sourceOf: (...steps) => source(steps).path,
      piecesOf: (text, ...steps) => this.piecesAt(text, source(steps)),
      build: (pieces) => {
        this.built.set(data, pieces);
        return fromPieces(pieces);
      },
    };
  }

  private piecesAt(text: string | Unknown, { data: source, path }: Source): readonly Piece[] {
    if (text instanceof Unknown && text.clues.pieces) return text.clues.pieces;
    this.resolve(source);
    const built = isMap(source) ? this.built.get(source) : undefined;
    const substituted = isMap(source) && at(source, 'get_file') === undefined;
    return built ?? [{ text: typeof text === 'string' ? text : undefined, path, substituted }];
  }
}

function mapOf(keys: readonly string[], results: readonly Result[]): Value {
  const map: Record<string, Value> = {};
  keys.forEach((key, index) => {
    const result = results[index];
    if (result !== undefined) put(map, key, result);
  });
  return map;
}

function isParsed(type: ParameterType | undefined, raw: Result): raw is string {
  return type === 'json' && typeof raw === 'string' && raw.length > SMALL_VALUE;
}

function negate(truth: boolean | undefined): Value {
  return truth === undefined ? new Unknown({ shape: 'boolean' }) : !truth;
}
