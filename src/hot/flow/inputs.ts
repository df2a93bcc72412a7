/** One step back along the way of a value: what a place in a template reads, in its own file or in another. */
import { entryOf } from '../evaluate';
import { asCall, type Reference, referencesFrom } from '../model';
import { nameIn, type Stack, type StackLocation, sourcesOfCall } from '../stack';
import { at, isList, type Path, type PathSegment, startsWith } from '../syntax';

export type Input = {
  readonly stack: Stack;
  readonly name: string;
  /** It is read by a condition, so it chooses the value and is no part of it. */
  readonly isChoice: boolean;
} & (
  | { readonly kind: 'parameter'; readonly passedAt: StackLocation | undefined }
  | { readonly kind: 'condition' }
  /** `sources` is empty for what only the cloud knows. */
  | { readonly kind: 'resource'; readonly call: Path; readonly sources: readonly StackLocation[] }
);

/** Returns the parameters, conditions and resources that a place reads, leaving out each branch that is not taken. */
export function inputsAt({ stack, path }: StackLocation): Input[] {
  const [section, entry] = path;
  if (section !== 'resources' && section !== 'outputs' && section !== 'conditions') return [];
  return referencesFrom(stack.template, section, String(entry)).flatMap((reference) => {
    const choice = choiceMadeBy(reference.path);
    const applies = startsWith(reference.path, path) || (choice !== undefined && startsWith(path, choice));
    if (!applies || reference.via === 'depends_on' || !stack.evaluator.isTaken(reference.guards)) return [];
    return inputOf(stack, reference, choice !== undefined) ?? [];
  });
}

/** Returns the places from which an input takes its value. */
export function locationsBehind(input: Input): readonly StackLocation[] {
  if (input.kind === 'condition') return [{ stack: input.stack, path: ['conditions', input.name] }];
  return input.kind === 'resource' ? input.sources : [input.passedAt ?? []].flat();
}

/** Returns where the caller writes the value of a nested template's parameter, or a part of that value. */
export function passedAt(stack: Stack, name: string, steps: Path = []): StackLocation | undefined {
  const { caller, nesting } = stack;
  if (!caller || (entryOf(nesting.given, name) ?? null) === null) return undefined;
  const beneath = [...(caller.nestedTemplate?.parametersPath ?? []), name, ...steps];
  return { stack: caller.stack, path: caller.sourceOf('properties', beneath) };
}

function inputOf(stack: Stack, reference: Reference, isChoice: boolean): Input | undefined {
  const name = nameIn(stack.evaluator, reference);
  if (name === undefined) return undefined;
  const read = { stack, name, isChoice };
  if (reference.to === 'conditions') return { ...read, kind: 'condition' };
  if (reference.to === 'parameters')
    return { ...read, kind: 'parameter', passedAt: passedAt(stack, name, stepsInto(stack, reference)) };
  const sources = sourcesOfCall(stack, at(stack.template.data, ...reference.path) ?? null);
  return { ...read, kind: 'resource', call: reference.path, sources };
}

/** Returns the keys and indexes that a `get_param` follows into a map or list, as far as they are known. */
function stepsInto({ template, evaluator }: Stack, { path }: Reference): Path {
  const args = asCall(at(template.data, ...path), template.version)?.args;
  const steps: PathSegment[] = [];
  for (const written of isList(args) ? args.slice(1) : []) {
    const step = evaluator.value(written);
    if (typeof step !== 'string' && typeof step !== 'number') break;
    steps.push(step);
  }
  return steps;
}

/** For a path inside a condition, returns the path of what that condition decides. */
function choiceMadeBy(path: Path): Path | undefined {
  if (path[0] === 'conditions') return path.slice(0, 2);
  // An output is null if its condition is false, but a resource's condition changes none of its values.
  if (path[2] === 'condition') return path.slice(0, path[0] === 'outputs' ? 2 : 3);
  const call = path.findIndex((step, depth) => step === 'if' && path[depth + 1] === 0);
  return call < 0 ? undefined : path.slice(0, call);
}
