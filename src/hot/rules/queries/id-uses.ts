/** Queries about the values that must name another thing. */
import { entryOf, itemsOf, type Value, type ValueMap } from '../../evaluate';
import { type IdProperty, idPropertiesOf } from '../../kinds/id-properties';
import { oncePer } from '../../model';
import type { ResourceInstance } from '../../stack';
import type { Path } from '../../syntax';

export interface IdUse {
  readonly property: IdProperty;
  /** Beneath `properties`. */
  readonly steps: Path;
  readonly value: Value;
}

export const idUsesOf = oncePer((instance: ResourceInstance): IdUse[] => idUsesIn(instance, instance.values));

/** The same in other values than the resource has, such as those of a branch that is not taken. */
export function idUsesIn({ builtinType = '' }: ResourceInstance, values: ValueMap): IdUse[] {
  return idPropertiesOf(builtinType).flatMap((property) =>
    valuesAt(values, property.path).map(([steps, value]) => ({ property, steps, value })),
  );
}

/** The values that are set at a path in which `*` matches every item, each with its own path. */
export function valuesAt(
  value: Value | undefined,
  pattern: readonly string[],
  steps: Path = [],
): [Path, Value][] {
  const key = pattern[steps.length];
  if (value === undefined) return [];
  if (key === undefined) return [[steps, value]];
  return key === '*'
    ? itemsOf(value).flatMap((item, index) => valuesAt(item, pattern, [...steps, index]))
    : valuesAt(entryOf(value, key), pattern, [...steps, key]);
}

/** The name of the property that holds a value, without the index of its item. */
export function propertyNameOf({ steps }: IdUse): string {
  return String(steps.findLast((step) => typeof step === 'string'));
}
