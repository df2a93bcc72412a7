import { LIMITS } from '../limits';
import { type Call, type Guard, hasPlaceholder, isMergeMap, locate, type Template } from '../model';
import {
  at,
  children,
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
import { CallFailed, type CallScope, fail, known, settled, UNDECIDED } from './functions/scope';
import { Budget, LimitExceeded } from './limits';
import { parameterPart, parameterType, parameterValue } from './parameters';
import type { Secrets } from './secrets';
import { argumentsOf, attributePart, callTerm, injectiveTerm, termOf } from './terms';
import { trace, type WrittenData } from './trace';
import { lacksTerm, withTerm } from './unknown-calls';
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

/** All that a template's functions read from outside the template. `Stack` supplies it. */
export interface EvaluationInputs {
  readonly budget: Budget;
  readonly secrets: Secrets;
  /** Directives for preprocessors are plain data rather than unknown. */
  readonly literal: boolean | undefined;
  /** The value that a parameter is given, before its conversion to the parameter's type. */
  given(parameter: string): Value | undefined;
  /** Stands for a parameter that is given nothing and has no default, or that the template does not declare. */
  withoutValue(parameter: string): Unknown;
  /** What `get_file` gives for a name as it is written. */
  file(written: string): Value;
  /** What `get_resource` gives. */
  id(resource: string): Value;
  /** What `get_attr` gives. An empty path asks for all attributes. */
  attribute(resource: string, path: readonly Value[]): Value;
  /** What `resource_facade` gives. */
  facade(key: string): Value;
  /** Whether a parameter has another value while Heat validates the template, because it is passed an attribute. */
  isFromResource(parameter: string): boolean;
}

/** Why a call, or a value past a limit, has no result. */
export interface CallFailure {
  readonly message: string;
  /** `parameter` if a `get_param` meets a value that does not fit the parameter's type. */
  readonly cause: 'arguments' | 'parameter' | 'limit';
}

const SMALL_VALUE = 256;
const PARSING_WORK = 32;
const CONNECTIVES = ['not', 'and', 'or'];

type Collection = DataMap | DataList;

/** Undefined is what a two-argument `if` leaves out. */
type Result = Value | undefined;

interface Evaluation {
  readonly result: Result;
  /** A call in it fails, so Heat gets no value even where the result would not need that part. */
  readonly holdsFailure: boolean;
  readonly readsResource: boolean;
}

/** Works out what a template's parameters, conditions and functions come to. What it cannot know gets a term. */
export class Evaluator {
  readonly failures = new Map<Collection, CallFailure>();
  readonly secrets: Secrets;
  private readonly evaluations: Record<Context, Map<Collection, Evaluation>> = {
    value: new Map(),
    condition: new Map(),
  };
  private readonly builtTexts = new Map<Collection, readonly Piece[]>();
  private readonly parameters = new Map<string, Value>();
  private readonly conditions = new Map<string, boolean | undefined>();
  private readonly conditionTerms = new Map<Data, Value>();
  /** These two only grow. If one grows while some data is evaluated, that data has the property. */
  private failuresMet = 0;
  private resourcesRead = 0;

  constructor(
    readonly template: Template,
    private readonly inputs: EvaluationInputs,
  ) {
    this.secrets = inputs.secrets;
  }

  /** Returns the value, if all of it is known. */
  value(data: Data | undefined): Data | undefined {
    const value = this.resolve(data);
    return value !== undefined && isKnown(value) ? value : undefined;
  }

  /** Returns the value with as much of it as is known. Undefined if it is absent, or an `if` leaves it out. */
  resolve(data: Data | undefined, context: Context = 'value'): Result {
    if (data === undefined || isScalar(data)) return this.scalar(data);
    const evaluations = this.evaluations[context];
    let evaluation = evaluations.get(data);
    if (!evaluation) {
      evaluation = this.evaluate(data, context);
      evaluations.set(data, evaluation);
    }
    if (evaluation.holdsFailure) this.failuresMet++;
    if (evaluation.readsResource) this.resourcesRead++;
    return evaluation.result;
  }

  /** Whether the value of some data comes in part from a resource, in this template or in one above it. */
  readsResource(data: Data | undefined, context: Context = 'value'): boolean {
    const before = this.resourcesRead;
    this.resolve(data, context);
    return this.resourcesRead > before;
  }

  /** Returns the text at a path, in pieces that say where each came from. Undefined if it is not text. */
  pieces(path: Path): readonly Piece[] | undefined {
    const data = at(this.template.data, ...path);
    const value = this.resolve(data);
    const isText = typeof value === 'string' || value instanceof Unknown;
    return isText ? this.piecesAt(value, trace(this, { data, path }, [])) : undefined;
  }

  /** Returns where a part of the value at a path is written: through each `if`, as far as the first other call. */
  sourceOf(path: Path, steps: Path): Path {
    return trace(this, { data: at(this.template.data, ...path), path }, steps).path;
  }

  /** Returns a parameter's value, if all of it is known. */
  parameter(name: string): Data | undefined {
    const value = this.resolveParameter(name);
    return isKnown(value) ? value : undefined;
  }

  /** Returns a parameter's value with as much of it as is known. */
  resolveParameter(name: string): Value {
    let value = this.parameters.get(name);
    if (value === undefined) {
      value = this.readParameter(name);
      this.parameters.set(name, value);
    }
    return value;
  }

  /** Whether a parameter has a value from outside the template. */
  isGiven(name: string): boolean {
    return this.inputs.given(name) !== undefined;
  }

  /** Takes a condition's name, a boolean or a condition function. */
  condition(data: Data | undefined): boolean | undefined {
    return this.truthOf(this.resolve(data, 'condition'));
  }

  /** Returns a condition's outcome, or else a term for what it depends on, whatever the condition is called. */
  resolveCondition(data: Data): Value {
    const outcome = this.condition(data);
    if (outcome !== undefined) return outcome;
    if (!this.conditionTerms.has(data)) {
      // Set first, so that a condition that depends on itself comes to an end.
      this.conditionTerms.set(data, callTerm('cycle', []));
      const { budget } = this.inputs;
      this.conditionTerms.set(
        data,
        ++budget.depth > LIMITS.evaluationDepth ? new Unknown() : this.conditionTerm(data),
      );
      budget.depth--;
    }
    return this.conditionTerms.get(data) ?? null;
  }

  /** False only if the resource is known not to be created. */
  isEnabled(name: string): boolean {
    return this.condition(at(this.template.resources.get(name)?.body, 'condition')) !== false;
  }

  /** False only if the value behind these guards is known not to be used. */
  isTaken(guards: readonly Guard[]): boolean {
    return guards.every(({ condition, outcome }) => this.condition(condition) !== !outcome);
  }

  /**
   * Returns an evaluator for which some conditions have these outcomes. It knows only the parameters that `keeps`
   * names, and no attribute, since those may follow from the real outcomes.
   */
  supposing(guards: readonly Guard[], keeps: (parameter: string) => boolean, budget: Budget): Evaluator {
    const other = new Evaluator(this.template, {
      ...this.inputs,
      budget,
      given: (name) => (keeps(name) ? this.inputs.given(name) : new Unknown()),
      attribute: () => new Unknown(),
    });
    for (const { condition, outcome } of guards) {
      const evaluation = { result: outcome, holdsFailure: false, readsResource: false };
      if (typeof condition === 'string') other.conditions.set(condition, outcome);
      else if (!isScalar(condition)) other.evaluations.condition.set(condition, evaluation);
    }
    return other;
  }

  private scalar(data: Data | undefined): Result {
    if (this.inputs.literal || data === undefined || !hasPlaceholder(data)) return data;
    const shape = /^@param:[a-z-]+$/.test(String(data)) ? undefined : 'string';
    return injectiveTerm('placeholder', [data], { shape });
  }

  private readParameter(name: string): Value {
    const definition = this.template.parameters.get(name);
    const type = parameterType(definition);
    const raw = type && (this.inputs.given(name) ?? this.scalar(at(definition, 'default')));
    if (type === undefined || raw === undefined || raw === null) return this.inputs.withoutValue(name);
    const isParsed = type === 'json' && typeof raw === 'string' && raw.length > SMALL_VALUE;
    if (isParsed && !this.inputs.budget.affords(raw.length * PARSING_WORK)) return new Unknown();
    return parameterValue(type, raw);
  }

  private truthOf(value: Result): boolean | undefined {
    if (typeof value !== 'string') return value === null || (typeof value === 'boolean' ? value : undefined);
    const definition = this.template.conditions.get(value);
    if (!this.conditions.has(value)) {
      // Set first, so that a condition that depends on itself is unknown rather than endless.
      this.conditions.set(value, undefined);
      const result = this.resolve(definition, 'condition');
      if (typeof result === 'boolean') this.conditions.set(value, result);
    } else if (
      !isScalar(definition) &&
      definition &&
      this.evaluations.condition.get(definition)?.readsResource
    )
      this.resourcesRead++;
    return this.conditions.get(value);
  }

  private conditionTerm(data: Data): Value {
    if (typeof data === 'string') {
      const definition = this.template.conditions.get(data);
      return definition === undefined ? callTerm('condition', [data]) : this.resolveCondition(definition);
    }
    const call = callIn('condition', data, this.template.version);
    if (!call || !CONNECTIVES.includes(call.name))
      return callTerm('condition', [this.resolve(data, 'condition') ?? null]);
    const operands = isList(call.args) ? call.args : [call.args];
    return callTerm(
      call.name,
      operands.map((operand) => this.resolveCondition(operand)),
    );
  }

  private evaluate(data: Collection, context: Context): Evaluation {
    const { failuresMet, resourcesRead } = this;
    const call = callIn(context, data, this.template.version);
    let result = this.attempt(data, call, context);
    const holdsFailure = this.failuresMet > failuresMet || this.failures.has(data);
    if (call && holdsFailure && !(result instanceof Unknown))
      result = injectiveTerm('failed', [result ?? null]);
    return { result, holdsFailure, readsResource: this.resourcesRead > resourcesRead };
  }

  private attempt(data: Collection, call: Call | undefined, context: Context): Result {
    const { budget } = this.inputs;
    budget.depth++;
    try {
      if (budget.depth > LIMITS.evaluationDepth)
        throw new LimitExceeded(`This is nested past the limit of ${LIMITS.evaluationDepth} levels.`);
      return call ? this.callWithTerm(data, call, context) : this.collection(data, context);
    } catch (thrown) {
      if (!(thrown instanceof LimitExceeded)) throw thrown;
      budget.noteRefusal();
      this.failures.set(data, { message: thrown.message, cause: 'limit' });
      return new Unknown();
    } finally {
      budget.depth--;
    }
  }

  private collection(data: Collection, context: Context): Value {
    const written = Object.values(data);
    const results = written.map((item) => this.resolve(item, context));
    // With a preprocessor's directive, or an item that may be left out, the number of items is not known.
    const isOpenList = isList(data)
      ? results.some((item) => item instanceof Unknown && item.clues.optional)
      : !this.inputs.literal && isMergeMap(data);
    if (isOpenList) {
      const parts = children(data).map(([step], index) => [isList(data) ? '' : step, results[index] ?? null]);
      return injectiveTerm('collection', parts, { shape: 'list' });
    }
    let value: Value = data;
    if (results.some((result, index) => result !== written[index]))
      value = isList(data) ? results.filter((item) => item !== undefined) : mapOf(Object.keys(data), results);
    Budget.checkSize(sizeOf(value));
    return value;
  }

  private callWithTerm(data: Collection, call: Call, context: Context): Result {
    let result: Result = new Unknown();
    try {
      if (!formFault(call, context, this.template.version)) result = this.call(data, call, context);
    } catch (thrown) {
      if (thrown === UNDECIDED) result = new Unknown({ shape: INTRINSICS.get(call.name)?.gives });
      else if (thrown instanceof CallFailed)
        this.failures.set(data, { message: thrown.message, cause: thrown.cause });
      else throw thrown;
    }
    if (!(result instanceof Unknown && lacksTerm(result))) return result;
    const args = this.withoutFailing(() => this.resolve(call.args, context)) ?? null;
    return withTerm(result, call.name, args, () => this.allThatMayBeReadBy(call.name));
  }

  /** Evaluates something that Heat may never come to, so that a failure in it does not count for what holds it. */
  private withoutFailing<Found>(work: () => Found): Found {
    const { failuresMet } = this;
    const found = work();
    this.failuresMet = failuresMet;
    return found;
  }

  private call(data: Collection, call: Call, context: Context): Result {
    const { name, args } = call;
    const intrinsic = INTRINSICS.get(name);
    if (intrinsic) return intrinsic.run(this.scope(data, call, context));
    if (name === 'if') return this.choose(args);
    if (name === 'get_file') {
      if (typeof args !== 'string')
        fail('Write the path for get_file as plain text: files are gathered before functions are resolved.');
      return this.shared(this.inputs.file(args));
    }
    if (name === 'get_attr') return this.attribute(args, context);

    const resolved = settled(this.resolve(args, context) ?? null);
    if (name === 'not') return negate(this.operand(name, resolved));
    if (name === 'and' || name === 'or') return this.combine(name, isValueList(resolved) ? resolved : []);
    if (name === 'resource_facade' || name === 'Fn::ResourceFacade')
      return typeof resolved === 'string' ? this.inputs.facade(resolved) : new Unknown();
    if (name === 'get_resource' || (name === 'Ref' && this.template.resources.has(wordOf(args)))) {
      this.resourcesRead++;
      return typeof resolved === 'string' ? this.inputs.id(resolved) : new Unknown();
    }
    const [first = null, ...steps] = name === 'get_param' && isValueList(resolved) ? resolved : [resolved];
    const parameter = known(first);
    if (typeof parameter !== 'string') fail(`${name} takes the name of a parameter.`);
    if (this.inputs.isFromResource(parameter)) this.resourcesRead++;
    const whole = this.resolveParameter(parameter);
    if (argumentsOf('misfit', whole)) {
      this.failures.set(data, {
        message: `The value of ${parameter} does not fit its type.`,
        cause: 'parameter',
      });
      return injectiveTerm('failed', [whole, steps]);
    }
    const part = parameterPart(whole, steps);
    return part === undefined ? '' : this.shared(part);
  }

  private attribute(args: Data, context: Context): Value {
    this.resourcesRead++;
    const resolved = this.withoutFailing(() => this.resolve(args, context));
    const [resource, ...path] = isValueList(resolved) ? resolved : [];
    if (typeof resource !== 'string') return new Unknown();
    // The first version takes the whole attribute and then selects, which gives something else on a group.
    const passed = this.template.version.date < '2014-10-16' ? 1 : path.length;
    return this.shared(
      attributePart(this.inputs.attribute(resource, path.slice(0, passed)), path.slice(passed)),
    );
  }

  /** A look-up whose name is unknown may read any parameter, or any resource. */
  private allThatMayBeReadBy(lookUp: string): Value {
    const { parameters, resources } = this.template;
    if (lookUp === 'get_param')
      return Object.fromEntries(Array.from(parameters.keys(), (name) => [name, this.resolveParameter(name)]));
    return Array.from(resources.keys(), (name) => [this.inputs.id(name), this.inputs.attribute(name, [])]);
  }

  private choose(args: Data): Result {
    const condition = at(args, 0) ?? null;
    const outcome = this.operand('if', this.resolve(condition, 'condition'));
    if (outcome !== undefined) return this.resolve(at(args, outcome ? 1 : 2));
    const branch = (index: number): Value => {
      const value = this.resolve(at(args, index));
      return value === undefined ? callTerm('nothing', []) : value;
    };
    const parts = this.withoutFailing(() => [this.resolveCondition(condition), branch(1), branch(2)]);
    return injectiveTerm('if', parts, { optional: mayVanish({ if: args }) });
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

  /** Charges for a value that is shared rather than built, since whatever uses it reads it through. */
  private shared(value: Value): Value {
    const size = sizeOf(value);
    // Small values still resolve once the work is spent, so that the picture keeps its names.
    if (size > SMALL_VALUE) this.inputs.budget.spendOnReading(size);
    return value;
  }

  private scope(data: Collection, { name, args }: Call, context: Context): CallScope {
    let path: Path | undefined;
    const source = (steps: Path): WrittenData => {
      path ??= [...locate(this.template, data), name];
      return trace(this, { data: args, path }, steps);
    };
    return {
      name,
      version: this.template.version,
      budget: this.inputs.budget,
      written: args,
      argument: (step) => this.resolve(step === undefined ? args : at(args, step), context) ?? null,
      quote: (text) => this.secrets.quote(text, locate(this.template, data)),
      sourceOf: (...steps) => source(steps).path,
      piecesOf: (text, ...steps) => this.piecesAt(text, source(steps)),
      build: (pieces) => {
        this.builtTexts.set(data, pieces);
        return fromPieces(pieces);
      },
    };
  }

  private piecesAt(text: string | Unknown, { data: source, path }: WrittenData): readonly Piece[] {
    const built = isMap(source) && this.resolve(source) === text ? this.builtTexts.get(source) : undefined;
    if (built) return built;
    const substituted = isMap(source) && at(source, 'get_file') === undefined;
    if (typeof text === 'string') return [{ text, path, substituted }];
    // These pieces may have been built in another template, where their paths mean something else.
    const pieces = text.clues.pieces ?? [{ text: undefined, term: termOf(text) }];
    return pieces.map((piece) => ({ ...piece, path, substituted }));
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

function mayVanish(data: Data | undefined): boolean {
  const args = at(data, 'if');
  return isList(args) && (args.length === 2 || args.slice(1).some(mayVanish));
}

function negate(truth: boolean | undefined): Value {
  return truth === undefined ? new Unknown({ shape: 'boolean' }) : !truth;
}
