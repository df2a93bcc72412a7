import { typeSchema } from '../catalog';
import { equalityKey, isKnown, isValueMap, readProperties, termOf, type Value, valueAt } from '../evaluate';
import { type Awaited, type ResourceFinder, type Selector, WAITS } from '../kinds/waits';
import { groupBy, oncePer, resourcesNeededBy } from '../model';
import { at } from '../syntax';
import { perEntry } from './entry-cache';
import type { Stack } from './stack';

export type { Awaited };

/**
 * The waits that Heat's types add to a new stack. Heat works them out before anything exists, when it
 * cannot tell new networks, subnets or routers apart, so it waits for more than it needs.
 */
export function addedWaits(stack: Stack, needs: (name: string) => Iterable<string>): Map<string, Awaited[]> {
  const waits = new Map<string, Awaited[]>();
  for (const name of stack.template.resources.keys()) {
    const lists = waitsOf(stack, name, needs);
    if (lists.length > 0) waits.set(name, lists);
  }
  return waits;
}

/** The same for one resource, at a cost that does not grow with the parts of the stack that it never asks about. */
export function implicitNeeds(stack: Stack, name: string): string[] {
  const lists = waitsOf(stack, name, () => resourcesNeededBy(stack.template, name));
  return lists.length > 1 ? [...new Set(lists.flat())] : [...(lists[0] ?? [])];
}

const indexOf = oncePer((stack: Stack) => new ResourceIndex(stack));

/** The lists that one resource waits for, given what each names. */
export function waitsOf(stack: Stack, name: string, needs: (name: string) => Iterable<string>): Awaited[] {
  const waits = WAITS.get(typeOf(stack, name) ?? '');
  if (!waits) return [];
  const named = (type: string): Value[] =>
    [...needs(name)].filter((other) => typeOf(stack, other) === type).map((other) => valuesOf(stack, other));
  const lists = waits(valuesOf(stack, name), indexOf(stack), named).filter((list) => list.length > 0);
  return lists.length > 1 ? [...new Set(lists)] : lists;
}

/** Undefined unless it is created, and is of a built-in type. */
const typeOf = perEntry('resources', (stack, name) => {
  const implementation = stack.implementationOf(name);
  return implementation?.kind === 'builtin' && stack.evaluator.isEnabled(name)
    ? implementation.type
    : undefined;
});

/** Its properties as Heat sees them before anything exists. */
const valuesOf = perEntry('resources', (stack, name): Value => {
  const written = stack.validation.resolve(at(stack.template.resources.get(name)?.body, 'properties'));
  const fields = typeSchema(typeOf(stack, name))?.properties ?? {};
  return readProperties(fields, isValueMap(written) ? written : {}).values;
});

/** A stack's resources, indexed by the values of their properties. */
class ResourceIndex implements ResourceFinder {
  private readonly byType = new Map<string, Awaited>();
  private readonly indexes = new Map<Selector, ReadonlyMap<string, Awaited>>();

  constructor(private readonly stack: Stack) {}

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
        const found = valueAt(valuesOf(this.stack, name), ...path);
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
  return term?.kind === 'parameter' ? `$${term.name}` : undefined;
}
