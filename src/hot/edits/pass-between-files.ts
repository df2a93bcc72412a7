/** Brings an ID or a name from one template of a stack to another, through outputs and parameters. */
import { resourceWithId, type Value } from '../evaluate';
import { REMOTE_STACK, snakeCase } from '../kinds';
import { Draft, EditRefused } from '../model';
import { networkOf, WHILE_TYPING } from '../network';
import { attributeOf, fileOf, idOf, outputOf, type ResourceInstance, type Stack } from '../stack';
import { type Data, samePath } from '../syntax';
import type { Endpoint } from './connect';
import { expectSound } from './soundness';

/** A change to the template of one stack. */
export interface StackEdit {
  readonly stack: Stack;
  readonly write: (draft: Draft) => void;
}

export interface Passage {
  /** What names the thing in the target template, once the edits are made. */
  readonly value: Data;
  readonly edits: readonly StackEdit[];
}

/** Something that is passed between templates. */
interface Cargo {
  /** For messages. */
  readonly name: string;
  /** What gives it in its own template. */
  readonly written: Data;
  /** The name and description of a new parameter or output. */
  readonly label: string;
  readonly description: string;
  /** Whether a value is this very thing. Undefined if it means nothing outside its own template and those beneath. */
  readonly isIn: ((value: Value | undefined) => boolean) | undefined;
}

/** Works out how `target` can name something of `source`. Outputs and parameters that carry it already are used. */
export function passageOf(source: Stack, end: Endpoint, name: string, target: Stack): Passage {
  if ('value' in end && typeof end.value === 'string') return { value: end.value, edits: [] };
  const id = 'resource' in end ? idIn(source, end.resource) : undefined;
  const cargo: Cargo = {
    name,
    written: 'resource' in end ? { get_resource: end.resource } : end.value,
    label: snakeCase(id ? `${name}_id` : name),
    description: id ? `The ID of ${name}` : name,
    isIn: id && ((value) => samePath(resourceWithId(value) ?? [], id)),
  };
  return carry(cargo, source, target);
}

/** As `passageOf`, for an attribute of a resource. */
export function attributePassageOf(resource: ResourceInstance, attribute: string, target: Stack): Passage {
  const { name, stack } = resource;
  const own = attributeOf(resource, [attribute]);
  const cargo: Cargo = {
    name,
    written: { get_attr: [name, attribute] },
    label: snakeCase(`${name}_${attribute}`),
    description: `The ${attribute} of ${name}`,
    isIn: (value) => typeof own === 'string' && value === own,
  };
  return carry(cargo, stack, target);
}

function carry({ name, written, label, description, isIn }: Cargo, source: Stack, target: Stack): Passage {
  const carries = (value: Value | undefined): boolean => isIn?.(value) === true;

  const upTo = (stack: Stack, from: Stack, passage: Passage): Passage => {
    const { caller } = from;
    if (from === stack || !caller) return passage;
    if (caller.isMember)
      throw new EditRefused(
        `Each member of ${caller.resource} has its own ${name}, so no single one can be named.`,
      );
    if (!isIn) throw new EditRefused(`${name} is only known inside ${from.nesting.path}.`);
    if (carries(idOf(caller)))
      return upTo(stack, caller.stack, { value: { get_resource: caller.name }, edits: [] });
    const existing = [...from.template.outputs.keys()].find((output) => carries(outputOf(from, output)));
    const output = existing ?? new Draft(from.template).freeName('outputs', label);
    const edits = existing
      ? []
      : [...passage.edits, entryIn(from, 'outputs', output, { description, value: passage.value })];
    const steps = caller.nestedTemplate?.isRemote ? [REMOTE_STACK.outputs, output] : [output];
    return upTo(stack, caller.stack, { value: { get_attr: [caller.name, ...steps] }, edits });
  };

  const downTo = (stack: Stack): Passage => {
    const { caller, template, evaluator } = stack;
    if (!caller || holds(stack, source))
      return upTo(stack, source, {
        value: written,
        edits: [],
      });
    const existing = [...template.parameters.keys()].find((each) =>
      carries(evaluator.resolve({ get_param: each })),
    );
    if (existing !== undefined) return { value: { get_param: existing }, edits: [] };
    expectOnlyCaller(caller, name);
    const above = downTo(caller.stack);
    const parameter = new Draft(template).freeName('parameters', label);
    const declaration = entryIn(stack, 'parameters', parameter, { type: 'string', description });
    return {
      value: { get_param: parameter },
      edits: [...above.edits, argumentOf(caller, parameter, above.value), declaration],
    };
  };
  return downTo(target);
}

function idIn(stack: Stack, name: string): readonly string[] | undefined {
  const resource = stack.resource(name);
  return resource && (resourceWithId(idOf(resource)) ?? resource.path);
}

function holds(stack: Stack, inner: Stack | undefined): boolean {
  return inner !== undefined && (inner === stack || holds(stack, inner.caller?.stack));
}

export function entryIn(
  stack: Stack,
  section: 'parameters' | 'outputs',
  name: string,
  body: Data,
): StackEdit {
  if (stack.caller?.nestedTemplate?.isInline)
    throw new EditRefused(
      `The template of ${stack.caller.name} is written as text, so change it in the YAML.`,
    );
  return { stack, write: (draft) => draft.set([section, name], body) };
}

export function argumentOf(caller: ResourceInstance, parameter: string, value: Data): StackEdit {
  const path = [
    ...caller.writtenPath('properties'),
    ...(caller.nestedTemplate?.parametersPath ?? []),
    parameter,
  ];
  return {
    stack: caller.stack,
    write(draft) {
      const before = draft.template;
      draft.set(path, value);
      expectSound(before, draft.template);
    },
  };
}

/** A new parameter has no default, so Heat would refuse any other caller that does not pass it. */
function expectOnlyCaller(caller: ResourceInstance, name: string): void {
  const other = otherCallerOf(caller);
  if (other)
    throw new EditRefused(
      `${fileOf(caller)} is also used by ${other.path.join('/')}, which would need ${name} too. Add a parameter for it in the YAML.`,
    );
}

/** Returns a resource that uses the same file as a caller does, and is not written in the same place. */
export function otherCallerOf(caller: ResourceInstance): ResourceInstance | undefined {
  const [file, root] = [fileOf(caller), caller.stack.top];
  for (const { source, builtinType } of networkOf(root, WHILE_TYPING).resources.values()) {
    const other =
      builtinType === undefined || builtinType === REMOTE_STACK.type ? root.find(source.resource) : undefined;
    const isSame =
      other?.stack.nesting.path === caller.stack.nesting.path && other.resource === caller.resource;
    if (other && !isSame && fileOf(other) === file) return other;
  }
  return undefined;
}
