import { typeSchema } from '../catalog';
import {
  type Evaluator,
  equalityKey,
  isKnown,
  isValueMap,
  readProperties,
  termOf,
  ValidationEvaluator,
  type Value,
  valueAt,
} from '../evaluate';
import {
  AWAITED_TYPES,
  type Awaited,
  type ResourceFinder,
  type Selector,
  WAIT_PROPERTY,
  WAITS,
} from '../kinds/waits';
import { asCall, groupBy, oncePer, resourcesNeededBy } from '../model';
import { at, isMap } from '../syntax';
import { perEntry } from './entry-cache';
import { evaluationInputs } from './evaluation-inputs';
import type { Stack } from './stack';

export type { Awaited };

/**
 * Heat works out the waits that its types add twice. When it validates a new stack, its networks, subnets and routers
 * have no IDs and all look alike, so it finds more waits, and refuses a cycle among them. A preview shows those. When
 * it creates the stack, it tells them apart by their names, and only these waits are kept.
 */
type Phase = 'validation' | 'creation';

/** The resources that Heat makes one wait for, at a cost that does not grow with the rest of the stack. */
export function implicitNeeds(stack: Stack, name: string, phase: Phase): string[] {
  const lists = waitsOf(stack, name, () => resourcesNeededBy(stack.template, name), phase);
  return lists.length > 1 ? [...new Set(lists.flat())] : [...(lists[0] ?? [])];
}

/** The lists that one resource waits for, given what each names. */
export function waitsOf(
  stack: Stack,
  name: string,
  needs: (name: string) => Iterable<string>,
  phase: Phase,
): Awaited[] {
  const waits = WAITS.get(typeOf(stack, name) ?? '');
  if (!waits) return [];
  const index = indexesOf(stack)[phase];
  const named = (type: string): Value[] =>
    [...needs(name)].filter((other) => typeOf(stack, other) === type).map((other) => index.valuesOf(other));
  const lists = waits(index.valuesOf(name), index, named).filter((list) => list.length > 0);
  return lists.length > 1 ? [...new Set(lists)] : lists;
}

/** Whether a resource is of a type for which Heat makes others wait. */
export function mayBeAwaited(stack: Stack, name: string): boolean {
  const type = typeOf(stack, name);
  return AWAITED_TYPES.some((awaited) => awaited === type);
}

const indexesOf = oncePer((stack: Stack) => ({
  validation: new ResourceIndex(stack, (name) => valuesAtValidation(stack, name)),
  creation: new ResourceIndex(stack, (name) => valuesAtCreation(stack, name)),
}));

/** Undefined unless it is created, and is of a built-in type. */
const typeOf = perEntry('resources', (stack, name) => {
  const implementation = stack.implementationOf(name);
  return implementation?.kind === 'builtin' && stack.evaluator.isEnabled(name)
    ? implementation.type
    : undefined;
});

const valuesAtValidation = perEntry('resources', (stack, name) => valuesBy(stack.validation, stack, name));
const valuesAtCreation = perEntry('resources', (stack, name) =>
  valuesBy(creationEvaluatorOf(stack), stack, name),
);

const creationEvaluatorOf = oncePer(
  (stack: Stack) =>
    new ValidationEvaluator(stack.evaluator, {
      ...evaluationInputs(stack),
      attribute: () => null,
      id: (name) => name,
    }),
);

function valuesBy(evaluator: Evaluator, stack: Stack, name: string): Value {
  const { resources, version } = stack.template;
  const written = at(resources.get(name)?.body, 'properties');
  // The rest, such as user data, would take most of the time.
  const needed =
    isMap(written) && !asCall(written, version)
      ? Object.fromEntries(Object.entries(written).filter(([key]) => WAIT_PROPERTY.test(key)))
      : written;
  const values = evaluator.resolve(needed);
  const fields = typeSchema(typeOf(stack, name))?.properties ?? {};
  return readProperties(fields, isValueMap(values) ? values : {}).values;
}

/** A stack's resources, indexed by the values of their properties. */
class ResourceIndex implements ResourceFinder {
  private readonly byType = new Map<string, Awaited>();
  private readonly indexes = new Map<Selector, ReadonlyMap<string, Awaited>>();

  constructor(
    private readonly stack: Stack,
    readonly valuesOf: (name: string) => Value,
  ) {}

  ofType(wanted: string): Awaited {
    const names = this.byType.get(wanted) ?? this.search(wanted);
    this.byType.set(wanted, names);
    return names;
  }

  /** Those that the selector finds the value in. */
  where(selector: Selector, value: Value | undefined): Awaited {
    let index = this.indexes.get(selector);
    if (!index) {
      const [type, ...path] = selector;
      index = groupBy(this.ofType(type), (name) => {
        const found = valueAt(this.valuesOf(name), ...path);
        return found === undefined && path.length > 1 ? undefined : comparisonKey(found);
      });
      this.indexes.set(selector, index);
    }
    if (index.size === 0) return [];
    const key = comparisonKey(value);
    return (key !== undefined && index.get(key)) || [];
  }

  private search(wanted: string): Awaited {
    const { template, nesting } = this.stack;
    const names: string[] = [];
    for (const { name, type } of template.resources.values())
      if (type && nesting.registry.mayResolveTo(type, wanted) && typeOf(this.stack, name) === wanted)
        names.push(name);
    return names;
  }
}

/** Undefined for a value that cannot be told equal to any. */
function comparisonKey(value: Value | undefined): string | undefined {
  if (value === undefined || isKnown(value)) return equalityKey(value ?? '');
  const term = termOf(value);
  if (term?.kind === 'id') return `#${term.resource.join('/')}`;
  return term?.kind === 'parameter' ? `$${term.name}` : undefined;
}
