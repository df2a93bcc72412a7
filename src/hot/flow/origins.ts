/** Follows a value back to the defaults, environments and callers that it comes from. No value is named on the way. */
import { entryOf, PSEUDO_PARAMETERS } from '../evaluate';
import { type EnvironmentFile, lastToSet } from '../model';
import type { Stack, StackLocation } from '../stack';
import { at, formatPath } from '../syntax';
import { type FilePlace, filePlaceOf } from './file-place';
import { type Input, inputsAt, locationsBehind, passedAt } from './inputs';

export interface Origin {
  readonly kind:
    | 'caller'
    | 'environment'
    | 'default'
    | 'launch'
    | 'nobody'
    | 'condition'
    | 'resource'
    | 'cloud';
  /** The parameter, condition or resource that is read. */
  readonly name: string;
  /** Where it gets its value, in a few words. */
  readonly text: string;
  readonly place: FilePlace | undefined;
  /** An origin explains the nearest one before it that has a lesser depth. */
  readonly depth: number;
}

/** A long script may read hundreds of values, and a list of them all would not be read. */
export const MAX_ORIGINS = 40;

/** Returns the origins of what a place reads. A plain value has none. */
export function originsAt(location: StackLocation): Origin[] {
  return originsOf(inputsAt(location));
}

export function originsOfParameter(stack: Stack, name: string): Origin[] {
  return originsOf([{ kind: 'parameter', stack, name, isChoice: false, passedAt: passedAt(stack, name) }]);
}

function originsOf(inputs: readonly Input[]): Origin[] {
  const origins: Origin[] = [];
  const seen = new Set<string>();
  const visit = (input: Input, depth: number): void => {
    const steps = describe(input);
    const key = JSON.stringify([input.stack.nesting.owner, steps]);
    if (seen.has(key) || origins.length >= MAX_ORIGINS) return;
    seen.add(key);
    for (const step of steps) origins.push({ ...step, depth });
    for (const inner of locationsBehind(input).flatMap(inputsAt)) visit(inner, depth + 1);
  };
  for (const input of inputs) visit(input, 0);
  return origins;
}

type Description = Omit<Origin, 'depth'>;

function describe(input: Input): Description[] {
  const { stack, name } = input;
  if (input.kind === 'parameter') return describeParameter(stack, name, input.passedAt);
  if (input.kind === 'condition') {
    const outcome = stack.evaluator.condition(name) ?? 'not known';
    const place = filePlaceOf({ stack, path: ['conditions', name] });
    return [{ kind: 'condition', name, text: `a condition, which is ${outcome}`, place }];
  }
  if (input.sources.length === 0) {
    const place = filePlaceOf({ stack, path: ['resources', name] });
    return [{ kind: 'cloud', name, text: 'the cloud, once it is created', place }];
  }
  return input.sources.map((source) => ({
    kind: 'resource',
    name,
    text: nameOf(source),
    place: filePlaceOf(source),
  }));
}

function nameOf({ stack, path: [section, entry, , property] }: StackLocation): string {
  const part =
    section === 'outputs' ? `the output ${entry}` : formatPath([entry ?? '', property ?? []].flat());
  return `${part} in ${stack.nesting.path}`;
}

function describeParameter(stack: Stack, name: string, passed: StackLocation | undefined): Description[] {
  const { tree, template, caller, nesting } = stack;
  const one = (kind: Origin['kind'], text: string, place?: FilePlace): Description[] => [
    { kind, name, text, place },
  ];
  const declaration = (...steps: string[]): FilePlace =>
    filePlaceOf({ stack, path: ['parameters', name, ...steps] });
  const inEnvironment = (section: string) => (file: EnvironmentFile) =>
    one('environment', `${section} in ${file.file}`, { file: file.file, line: file.lineOf([section, name]) });

  if (PSEUDO_PARAMETERS.includes(name)) return one('cloud', 'Heat, at launch');
  if (!template.parameters.has(name)) return one('nobody', 'no such parameter');
  if (passed && caller)
    return one('caller', `passed by ${caller.resource} in ${passed.stack.nesting.path}`, filePlaceOf(passed));
  if (!caller && Object.hasOwn(tree.launch.parameters ?? {}, name))
    return one('launch', 'the value on trial');
  if (stack.isWithheld(name)) return one('cloud', 'the running stack, which hides it');
  if (!caller && entryOf(nesting.given, name) !== undefined) {
    const setters = tree.environmentFiles.filter((file) => lastToSet([file], 'parameters', name));
    if (setters.length === 0) return one('launch', 'the command line');
    return setters.slice(tree.environment.merged.has(name) ? 0 : -1).flatMap(inEnvironment('parameters'));
  }
  const setter = lastToSet(tree.environmentFiles, 'parameter_defaults', name);
  if (setter) return inEnvironment('parameter_defaults')(setter);
  return (at(template.parameters.get(name), 'default') ?? null) === null
    ? one('nobody', 'nothing gives it a value', declaration())
    : one('default', `its default in ${nesting.path}`, declaration('default'));
}
