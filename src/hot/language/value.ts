/** Describes the value of a function call or a parameter for a hover. */
import { type AnalysisOptions, stackFor } from '../analyse';
import {
  attributeReadBy,
  type Context,
  callIn,
  describeUnknown,
  evaluateYaql,
  formFault,
  isCollection,
  isKnown,
  isValueList,
  PSEUDO_PARAMETERS,
  resourceWithId,
  type Term,
  Unknown,
  type Value,
} from '../evaluate';
import { MASK } from '../forms';
import { type Call, hasPlaceholder, oncePer, type Template } from '../model';
import type { Stack } from '../stack';
import { at, children, type Data, isList, isScalar, type Path, scalarText } from '../syntax';
import { type Habits, habitsOf } from '../syntax/habits';
import { renderBlock } from '../syntax/render';
import { fenced, paragraphs, plain } from './markdown';
import { parseTolerant } from './parse-tolerant';

const HABITS: Habits = { ...habitsOf(parseTolerant('')), flowCalls: false };
const MAX_REASONS = 5;
/** A hover shows at most this many items of a value's maps and lists. */
const MAX_ITEMS = 500;

/** Returns a stack whose secret parameters are unknown, so that no value built from one can be shown. */
export function maskedStack(template: Template, options: AnalysisOptions): Stack {
  return stackFor(template, masked(options));
}

const masked = oncePer((options: AnalysisOptions): AnalysisOptions => ({ ...options, withoutSecrets: true }));

/** Returns Markdown with the value that `data` evaluates to, and the reasons why any part is unknown. */
export function valueText(stack: Stack, data: Data, context: Context): string {
  const value = stack.evaluator.resolve(data, context);
  if (value === undefined) return plain('Its condition is false, so it is left out.');
  const unknownParts = new UnknownParts(stack);
  unknownParts.explore(data, context);
  const shown = unknownParts.filledIn(value);
  const isWhollyUnknown = value instanceof Unknown && shown === UNKNOWN_LABEL;
  const reasons = [...unknownParts.reasons];
  return paragraphs(
    isWhollyUnknown
      ? reasons.length === 0 && plain('Its value is not known until the stack is created.')
      : block(shown),
    ...reasons.slice(0, MAX_REASONS).map(plain),
    reasons.length > MAX_REASONS && plain(`And ${reasons.length - MAX_REASONS} more.`),
  );
}

function block(value: Data): string {
  if (typeof value === 'string')
    return value.trim() === '' ? fenced(JSON.stringify(value), 'text') : fenced(value, 'text');
  const { head, body } = renderBlock(value, HABITS, { column: -HABITS.dashWidth, after: 'dash' });
  return fenced(head + body, 'hot');
}

const UNKNOWN_LABEL = '‹not known yet›';
/** Stands for the part of a merged map that is not known. */
const OTHER_KEYS = '‹other keys›';

/** Collects, for the unknown parts of a value, a label to show in their place and the reason for each. */
class UnknownParts {
  readonly reasons = new Set<string>();
  private readonly labels = new Map<Value | undefined, string>();
  private readonly seen = new Set<Data>();
  private itemsLeft = MAX_ITEMS;

  constructor(private readonly stack: Stack) {}

  explore(data: Data | undefined, context: Context): void {
    const { evaluator, template } = this.stack;
    if (data === undefined || this.seen.has(data)) return;
    this.seen.add(data);
    if (hasPlaceholder(data)) this.reasons.add('A preprocessor fills in each @param.');
    if (isScalar(data)) return;
    const value = evaluator.resolve(data, context);
    if (value === undefined || isKnown(value)) return;

    const failure = evaluator.failures.get(data);
    const call = callIn(context, data, template.version);
    if (failure) this.reasons.add(`This fails: ${failure.message}`);
    else if (call) this.exploreCall(call, value, context);
    else for (const [, child] of children(data)) this.explore(child, context);
  }

  filledIn(value: Value): Data {
    if (value instanceof Unknown) {
      const { evaluator, template } = this.stack;
      const { pieces, entries } = value.clues;
      if (entries && Object.keys(entries).length > 0)
        return this.filledIn({ ...entries, [OTHER_KEYS]: UNKNOWN_LABEL });
      const labelAt = (path: Path, term: Term | undefined): string =>
        this.labels.get(evaluator.resolve(at(template.data, ...path))) ?? this.labelOf(new Unknown({ term }));
      return (
        pieces?.map(({ text, path, term }) => text ?? labelAt(path, term)).join('') ?? this.labelOf(value)
      );
    }
    if (!isCollection(value)) return value;
    const entries = Object.entries(value).flatMap(([key, item]) =>
      this.itemsLeft-- > 0 ? [[key, this.filledIn(item)] as const] : [],
    );
    return isValueList(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
  }

  private labelOf(value: Value | undefined): string {
    const described = describeUnknown(value);
    return this.labels.get(value) ?? (described === undefined ? UNKNOWN_LABEL : `‹${described}›`);
  }

  private exploreCall(call: Call, value: Value, context: Context): void {
    const { name, args } = call;
    const fault = formFault(call, context, this.stack.template.version);
    const explanation = fault ? undefined : this.explanationOf(call);
    if (fault) this.reasons.add(fault.message);
    else if (explanation) {
      // A value that has come through other files is named after the resource that it is really from.
      const resource = resourceWithId(value) ?? attributeReadBy(value)?.resource;
      const isLocal =
        resource === undefined ||
        (resource.length === this.stack.nesting.owner.length + 1 && name !== 'get_param');
      if (isLocal) this.labels.set(value, explanation.label);
      this.reasons.add(explanation.reason);
    } else if (name === 'if') {
      const outcome = this.stack.evaluator.condition(at(args, 0));
      if (outcome === undefined) this.exploreCondition(at(args, 0));
      else this.explore(at(args, outcome ? 1 : 2), context);
    } else if (name === 'not' || name === 'and' || name === 'or') {
      for (const operand of isList(args) ? args : [args]) this.exploreCondition(operand);
    } else this.explore(args, context);
  }

  private exploreCondition(condition: Data | undefined): void {
    const { conditions } = this.stack.template;
    this.explore(typeof condition === 'string' ? conditions.get(condition) : condition, 'condition');
  }

  /** Returns undefined if the expression only passes on, or looks into, a part of its data that is unknown. */
  private whyYaqlIsUnknown(args: Data): string | undefined {
    const { evaluator } = this.stack;
    const expression = evaluator.value(at(args, 'expression'));
    if (typeof expression !== 'string') return undefined;
    const data = at(args, 'data');
    const outcome = evaluateYaql(expression, data === undefined ? {} : (evaluator.resolve(data) ?? null));
    return outcome.kind === 'unknown' ? outcome.reason : undefined;
  }

  /** Explains why a call is unknown. Returns undefined if the only reason is an unknown argument. */
  private explanationOf({ name: call, args }: Call): { label: string; reason: string } | undefined {
    const { evaluator, template } = this.stack;
    const explanation = (label: string, reason: string) => ({ label: `‹${label}›`, reason });
    if (call === 'yaql') {
      const reason = this.whyYaqlIsUnknown(args);
      return reason === undefined ? undefined : explanation('result of yaql', reason);
    }
    if (/^resource_facade|^Fn::ResourceFacade/.test(call))
      return explanation('from the parent', 'The parent template gives the facade.');

    const steps = (isList(args) ? args : [args]).map((step) => evaluator.value(step));
    const [name] = steps;
    if (typeof name !== 'string') return undefined;
    const dotted = steps.map((step) => (isScalar(step) ? scalarText(step) : '?')).join('.');
    const later = template.resources.has(name)
      ? `${name} has to be created first.`
      : `There is no resource named ${name}.`;
    if (call === 'get_file') return explanation(`content of ${name}`, `The file ${name} is not open.`);
    if (call === 'get_attr') return explanation(dotted, later);
    if (call === 'get_resource' || (call === 'Ref' && template.resources.has(name)))
      return explanation(`ID of ${name}`, later);
    if (call !== 'get_param' && call !== 'Ref') return undefined;

    const definition = template.parameters.get(name);
    if (this.stack.secrets.hasParameter(name)) return { label: MASK, reason: `${name} is hidden.` };
    if (PSEUDO_PARAMETERS.includes(name)) return explanation(name, `Heat sets ${name} at launch.`);
    if (definition === undefined) return explanation(dotted, `There is no parameter named ${name}.`);
    if (evaluator.isGiven(name) && this.stack.caller)
      return explanation(
        dotted,
        `What ${this.stack.caller.resource} passes as ${name} is not known until launch.`,
      );
    return evaluator.parameter(name) === undefined
      ? explanation(dotted, `${name} has no value yet.`)
      : undefined;
  }
}
