import { propertySchema, type ValueType } from '../../catalog';
import { convertParameter, parameterType } from '../../evaluate';
import { attributeType, isSecretAttribute, snakeCase } from '../../kinds';
import { type Draft, displayPath, EditRefused, type Reference, referencesFrom } from '../../model';
import {
  at,
  children,
  type Data,
  type DataMap,
  equal,
  isList,
  isMap,
  isScalar,
  type Path,
  startsWith,
} from '../../syntax';
import { definitionAround } from '../unlink';
import { attributeSteps, type Cut, rewriteCall } from './cut';

/** What the moved resources take from the template that they leave. */
export interface ChildInputs {
  readonly parameters: readonly string[];
  readonly conditions: readonly string[];
  /** The calls that would mean something else, or nothing, in a stack of their own. */
  readonly calls: readonly Reference[];
}

/** A nested stack has a name and ID of its own, but the same project. */
const OWN_TO_A_STACK: ReadonlyMap<string | undefined, string> = new Map([
  ['OS::stack_name', 'name'],
  ['OS::stack_id', 'ID'],
]);

export function needsOf(cut: Cut): ChildInputs {
  const { template } = cut;
  const references = cut.referencesInside;
  const outward = references.filter(
    ({ to, via, name }) => to === 'resources' && via !== 'depends_on' && !cut.moves(name),
  );
  // A call that stays behind takes its arguments with it.
  const enclosing = (inner: Reference): Reference | undefined =>
    outward.find((outer) => outer !== inner && startsWith(inner.path, outer.path));
  for (const reference of references) {
    const outer = cut.moves(reference.name) && reference.to === 'resources' && enclosing(reference);
    if (outer)
      throw new EditRefused(
        `${displayPath(outer.path)} reads ${outer.name} by way of ${reference.name}. Move both, or neither.`,
        outer.path,
      );
  }

  const moving = references.filter((reference) => !enclosing(reference));
  const conditions = new Set<string>();
  // The loop also visits the references that it appends, and so follows conditions that use other conditions.
  for (const { to, name } of moving) {
    if (to !== 'conditions' || name === undefined || conditions.has(name)) continue;
    conditions.add(name);
    moving.push(...referencesFrom(template, 'conditions', name));
  }
  const parameters = new Set(moving.flatMap(({ to, name }) => (to === 'parameters' ? [name] : [])));
  return {
    parameters: [...template.parameters.keys()].filter((name) => parameters.has(name)),
    conditions: [...template.conditions.keys()].filter((name) => conditions.has(name)),
    calls: moving.filter((each) => outward.includes(each) || OWN_TO_A_STACK.has(each.name)),
  };
}

/** Gives the child a parameter for each need, and returns what its caller has to pass. */
export function declareInputs(cut: Cut, needs: ChildInputs, child: Draft): Map<string, Data> {
  const passed = new Map<string, Data>();
  for (const name of needs.parameters) {
    fitForPassing(cut, name, child);
    passed.set(name, { get_param: name });
  }

  const inputs = needs.calls.map((reference) => ({ reference, ...inputFor(cut, reference) }));
  const named = inputs.map(({ wanted, declaration, value }) => {
    const name = [...passed].find(([, other]) => equal(other, value))?.[0];
    const declared = name ?? child.add('parameters', wanted, declaration);
    passed.set(declared, value);
    return declared;
  });
  for (const [index, { reference, isWrapped }] of inputs.entries()) {
    const name = named[index] ?? '';
    if (reference.to === 'parameters') child.set(reference.namePath, name);
    else rewriteCall(child, reference, 'get_param', isWrapped ? [name, WRAPPER] : name);
  }
  return passed;
}

/** Adapts the child's copy of a parameter, because passing a list or JSON as a property can change its value. */
function fitForPassing({ template, stack }: Cut, name: string, child: Draft): void {
  const path = ['parameters', name];
  const definition = template.parameters.get(name);
  const type = parameterType(definition);
  const written = at(definition, 'default') ?? undefined;
  const fallback = type && written !== undefined ? convertParameter(type, written) : undefined;
  const values = [stack.evaluator.parameter(name), fallback];

  if (type === 'comma_delimited_list' && values.some(changesWhenJoined)) {
    child.set([...path, 'type'], 'json');
    if (fallback !== undefined) child.set([...path, 'default'], fallback);
    // The caller's own parameter still checks the value.
    child.remove([...path, 'constraints']);
  } else if (type === 'json' && !values.some(isMap)) {
    if (isScalar(values[0]) && values[0] !== '')
      throw new EditRefused(
        `${name} is a json parameter with a single value, which Heat cannot pass on.`,
        path,
      );
    // A list is passed as text, and the length of that would be checked.
    child.remove([...path, 'constraints']);
  }
}

function changesWhenJoined(list: Data | undefined): boolean {
  return isList(list) && !equal(list, convertParameter('comma_delimited_list', list.join()));
}

interface Input {
  readonly wanted: string;
  readonly declaration: DataMap;
  readonly value: Data;
  readonly isWrapped?: boolean;
}

/**
 * The key of the map in which a list, or a value of unknown type, is passed. By itself it would be
 * converted to the parameter's type, and be an empty map while Heat checks the template.
 */
const WRAPPER = 'value';

const PLAIN_TYPES: Partial<Record<ValueType, { readonly type: string; readonly empty: Data }>> = {
  string: { type: 'string', empty: '' },
  boolean: { type: 'boolean', empty: false },
  integer: { type: 'number', empty: 0 },
  number: { type: 'number', empty: 0 },
  map: { type: 'json', empty: {} },
};

function inputFor(cut: Cut, reference: Reference): Input {
  const { template } = cut;
  const { name = '', path, to } = reference;
  if (to === 'parameters') {
    const noun = OWN_TO_A_STACK.get(name) ?? '';
    const declaration = { type: 'string', description: `The ${noun} of the stack that uses this template` };
    return { wanted: `parent_stack_${noun.toLowerCase()}`, declaration, value: { get_param: name } };
  }

  const { type } = template.resources.get(name) ?? {};
  const steps = attributeSteps(template.data, reference);
  const known = steps ? (attributeType(type, steps) ?? typeTakenAt(cut, path)) : 'string';
  const plain = known && PLAIN_TYPES[known];
  const call = at(template.data, ...path) ?? null;
  const condition = cut.ownConditionOf(name);
  const guarded = condition === undefined ? call : { if: [condition, call, plain?.empty ?? ''] };
  return {
    wanted: steps ? nameFor(name, steps) : name,
    declaration: {
      type: plain?.type ?? 'json',
      description: descriptionFor(name, steps) + (plain ? '' : `, under the key ${WRAPPER}`),
      ...(steps && isSecretAttribute(type, steps[0]) && { hidden: true }),
    },
    value: plain ? guarded : { [WRAPPER]: guarded },
    isWrapped: !plain,
  };
}

/** Where a call is the whole of a text property, it can only give text. */
function typeTakenAt({ template }: Cut, path: Path): ValueType | undefined {
  const owner = definitionAround(template, path);
  const schema = owner && propertySchema(owner.type, path.slice(owner.path.length + 1));
  return schema?.type === 'string' ? 'string' : undefined;
}

/** Such as `port_ip_address` for `[port, fixed_ips, 0, ip_address]`. */
export function nameFor(resource: string, steps: readonly Data[] | undefined): string {
  const last = steps ? (steps.findLast((step) => typeof step === 'string') ?? 'attributes') : 'id';
  return `${resource}_${snakeCase(last)}`;
}

export function descriptionFor(resource: string, steps: readonly Data[] | undefined): string {
  const words = children(steps).map(([, step]) => (isScalar(step) ? String(step) : '*'));
  return `The ${steps ? words.join('.') || 'attributes' : 'ID'} of ${resource}`;
}
