import {
  type Context,
  callIn,
  Evaluator,
  type Inputs,
  isValueList,
  type Nesting,
  Stack,
  type Tree,
  Unknown,
  type Value,
} from '../evaluate';
import { LIMITS } from '../limits';
import { type Call, resolveFile, type Template } from '../model';
import { at, children, type Data, isList, isScalar, wordOf } from '../syntax';
import { call, holeFor, isNamed, select, symbol, termIn } from './terms';

/** What a template's functions read from outside it. */
export interface Surroundings {
  readonly path: string;
  /** The value of a parameter that is not wholly known. */
  parameter(name: string): Value;
  idOf(resource: string): Value;
  /** With an empty path, all its attributes. */
  attribute(resource: string, path: readonly Value[]): Value;
  /** A key of the resource that holds the stack. */
  facade(key: string): Value;
  missFile(path: string): void;
  readOutsideFile(text: string): void;
}

/** A stack whose values say what their unknown parts stand for. */
export class SymbolicStack extends Stack {
  readonly symbolic: SymbolicEvaluator;

  constructor(template: Template, tree: Tree, nesting: Nesting, surroundings: Surroundings) {
    super(template, tree, nesting);
    const inputs = {
      given: (name: string) => this.given(name),
      file: (written: string) => {
        const text = this.fileContent(written);
        if (text !== undefined && this.isOutside(resolveFile(nesting.path, written)))
          surroundings.readOutsideFile(text);
        return text;
      },
      budget: tree.budget,
      literal: tree.launch.literal,
    };
    this.symbolic = new SymbolicEvaluator(template, inputs, surroundings);
  }

  /** What a parameter is given from outside the template. */
  given(name: string): Value | undefined {
    if (this.isWithheld(name)) return new Unknown();
    const { given } = this.nesting;
    return (Object.hasOwn(given, name) ? given[name] : undefined) ?? this.tree.environment.defaults.get(name);
  }
}

const CONNECTIVES = ['not', 'and', 'or'];
const LOOK_UPS = ['get_param', 'get_attr', 'get_resource'];
/** These give another result in every update, so the same expression is not the same value. */
const VARYING_YAQL = /\b(now|random)\s*\(/;
const FAITHFUL = ['digest', 'list_concat', 'make_url'];

class SymbolicEvaluator extends Evaluator {
  private readonly named: Record<Context, Map<Data, Value>> = { value: new Map(), condition: new Map() };
  private readonly truths = new Map<Data, Value>();
  private truthDepth = 0;

  constructor(
    template: Template,
    inputs: Inputs,
    private readonly surroundings: Surroundings,
  ) {
    super(template, inputs);
  }

  override resolve(data: Data | undefined, context: Context = 'value'): Value | undefined {
    const value = super.resolve(data, context);
    if (data === undefined || !(value instanceof Unknown)) return value;
    const named = this.named[context];
    if (!named.has(data)) {
      // Set first, so that a value that reaches itself through other resources comes to an end.
      named.set(data, call('cycle', []));
      const result = this.name(data, value, context);
      const isOptional = value.clues.optional && result instanceof Unknown;
      named.set(data, isOptional ? new Unknown({ ...result.clues, optional: true }) : result);
    }
    return named.get(data);
  }

  /** A condition's outcome, or else what it hangs on, whatever it and its parts are called. */
  truth(data: Data): Value {
    const outcome = this.condition(data);
    if (outcome !== undefined) return outcome;
    if (!this.truths.has(data)) {
      // Set first, so that a condition that depends on itself comes to an end.
      this.truths.set(data, call('cycle', []));
      if (++this.truthDepth <= LIMITS.evaluationDepth) this.truths.set(data, this.openTruth(data));
      else this.truths.set(data, new Unknown());
      this.truthDepth--;
    }
    return this.truths.get(data) ?? null;
  }

  private openTruth(data: Data): Value {
    if (typeof data === 'string') {
      const definition = this.template.conditions.get(data);
      return definition === undefined ? call('condition', [data]) : this.truth(definition);
    }
    const found = callIn('condition', data, this.template.version);
    if (!found || !CONNECTIVES.includes(found.name))
      return call('condition', [this.resolve(data, 'condition') ?? null]);
    const operands = isList(found.args) ? found.args : [found.args];
    return call(
      found.name,
      operands.map((operand) => this.truth(operand)),
    );
  }

  private name(data: Data, value: Unknown, context: Context): Value {
    if (isScalar(data)) return call('placeholder', [data], true);
    const found = callIn(context, data, this.template.version);
    if (found) return this.nameCall(found, value, context);
    // A list with items that may be left out, or a directive for a preprocessor.
    const parts = children(data).map(([step, part]) => [
      isList(data) ? '' : step,
      this.resolve(part, context) ?? null,
    ]);
    return call('collection', parts, true);
  }

  private nameCall({ name, args }: Call, value: Unknown, context: Context): Value {
    const { surroundings, template } = this;
    if (name === 'if') return this.nameChoice(args);
    const resolved = this.resolve(args, context) ?? null;
    const [first = null, ...rest] = isValueList(resolved) ? resolved : [resolved];
    if (typeof first === 'string') {
      if (name === 'get_resource' || (name === 'Ref' && template.resources.has(first)))
        return surroundings.idOf(first);
      if (name === 'get_param' || name === 'Ref') return select(surroundings.parameter(first), rest, '');
      if (name === 'get_attr') return this.nameAttribute(first, rest);
      if (name === 'get_file') return this.nameFile(first);
      if (name === 'resource_facade' || name === 'Fn::ResourceFacade') return surroundings.facade(first);
    }
    if (name === 'Fn::Select') return select(rest[0] ?? null, [first], '');
    if (name === 'str_split' || name === 'Fn::Split')
      return select(call('str_split', [first, rest[0] ?? null], true), rest.slice(1), null);
    if (name === 'Fn::Replace') return this.nameReplacement(value, rest[0] ?? null, first);
    if (name.startsWith('str_replace'))
      return this.nameReplacement(
        value,
        select(resolved, ['template'], null),
        select(resolved, ['params'], null),
      );
    if (name === 'yaql' && VARYING_YAQL.test(wordOf(at(args, 'expression')))) return new Unknown();
    if (name === 'Fn::Base64') return resolved;
    if (isNamed(value)) return value;
    const isJoin = name === 'list_join' || name === 'Fn::Join';
    const whole = call(isJoin ? 'list_join' : name, [resolved], isJoin || FAITHFUL.includes(name));
    return LOOK_UPS.includes(name) ? call(name, [whole, this.everythingReadBy(name)]) : whole;
  }

  /** A name that is itself unknown may be that of any parameter, or of any resource. */
  private everythingReadBy(name: string): Value {
    if (name !== 'get_param')
      return [...this.template.resources.keys()].map((key) => [
        this.surroundings.idOf(key),
        this.surroundings.attribute(key, []),
      ]);
    const names = [...this.template.parameters.keys()];
    return Object.fromEntries(names.map((key) => [key, this.resolve({ get_param: key }) ?? null]));
  }

  private nameChoice(args: Data): Value {
    const condition = this.truth(at(args, 0) ?? null);
    const branch = (index: number): Value => {
      const value = this.resolve(at(args, index));
      return value === undefined ? call('nothing', []) : value;
    };
    return typeof condition === 'boolean'
      ? branch(condition ? 1 : 2)
      : call('if', [condition, branch(1), branch(2)], true);
  }

  private nameAttribute(resource: string, path: readonly Value[]): Value {
    // The first version takes the whole attribute and then selects, which gives something else on a group.
    const passed = this.template.version.date < '2014-10-16' ? 1 : path.length;
    return select(this.surroundings.attribute(resource, path.slice(0, passed)), path.slice(passed), null);
  }

  private nameFile(written: string): Value {
    const path = resolveFile(this.surroundings.path, written);
    this.surroundings.missFile(path);
    return symbol({ kind: 'file', path });
  }

  /** As pieces, a text is the same whatever its keys are called. */
  private nameReplacement(value: Unknown, template: Value, params: Value): Value {
    if (!value.clues.pieces) return call('str_replace', [template, params], params instanceof Unknown);
    const pieces = value.clues.pieces.map((piece) => {
      if (piece.text !== undefined || termIn(piece)) return piece;
      // A list or map with unknown parts is inserted as JSON.
      const isExact = piece.path.at(-2) === 'params';
      const inserted = isExact ? this.resolve(at(this.template.data, ...piece.path)) : params;
      return holeFor({ kind: 'call', name: 'json', args: [inserted ?? null], isFaithful: isExact });
    });
    // The keys may also occur in what is not known of the template.
    if (typeof template !== 'string')
      pieces.push(holeFor({ kind: 'call', name: 'keys', args: [params], isFaithful: false }));
    return new Unknown({ shape: 'string', pieces });
  }
}
