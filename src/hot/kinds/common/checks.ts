/** Helpers for a service's checks, which cover what Heat refuses although each property fits its schema. */

import {
  entryOf,
  isCollection,
  isKnown,
  isTruthy,
  isValueList,
  isValueMap,
  magnitude,
  resourceWithId,
  toNumber,
  Unknown,
  type Value,
} from '../../evaluate';
import { type Data, type Path, wordOf } from '../../syntax';
import { either } from '../../words';

export interface PropertyError {
  /** Beneath `properties`. */
  readonly path: Path;
  readonly message: string;
}

/** Thrown to abandon a check whose answer depends on an unknown value. */
const UNDECIDED = Symbol('undecided');

/** A map of properties with their types and defaults, as a check reads it. */
export class CheckedProperties {
  constructor(
    private readonly values: Value | undefined,
    /** Whether the stack that holds the resource has another of this name. */
    readonly hasSibling: (name: string) => boolean,
    /** Text from a part of the properties, or a mask if that part is secret. */
    private readonly quoteAt: (text: string, steps: Path) => string,
    /** The top-level properties that were read. Heat finds their faults even in a nested stack. */
    readonly reads: Set<string> = new Set(),
    private readonly path: Path = [],
  ) {}

  /** Whether the property is set at all, even to something empty. */
  has(name: string): boolean {
    const value = this.read(name);
    if (value instanceof Unknown && value.clues.optional) throw UNDECIDED;
    return value !== undefined;
  }

  /** Whether the property is set to something that is not empty, zero or false. */
  filled(name: string): boolean {
    const value = this.read(name);
    if (resourceWithId(value)) return true;
    return isCollection(value) ? Object.keys(value).length > 0 : isTruthy(this.get(name));
  }

  get(name: string): Data | undefined {
    const value = this.read(name);
    if (value !== undefined && !isKnown(value)) throw UNDECIDED;
    return value;
  }

  is(name: string, ...choices: readonly Data[]): boolean {
    return choices.includes(this.get(name) ?? null);
  }

  isMap(name: string): boolean {
    const value = this.read(name);
    if (value instanceof Unknown) throw UNDECIDED;
    return isValueMap(value);
  }

  text(name: string): string {
    return wordOf(this.get(name) ?? '');
  }

  /** For a message: a property's value, or text that comes from it. A secret is masked. */
  quote(name: string, text = this.text(name)): string {
    return this.quoteAt(text, [...this.path, name]);
  }

  /** The property as a number. NaN if it is not set, so that every comparison is false. */
  number(name: string): number {
    return Number(magnitude(toNumber(this.get(name) ?? null) ?? Number.NaN));
  }

  /** The keys of a map, or of this one. */
  keys(name?: string): string[] {
    const map = name === undefined ? this.values : this.read(name);
    if (map instanceof Unknown) throw UNDECIDED;
    return isValueMap(map) ? Object.keys(map).filter((key) => name !== undefined || this.has(key)) : [];
  }

  part(name: string): CheckedProperties {
    return new CheckedProperties(this.read(name), this.hasSibling, this.quoteAt, this.reads, [
      ...this.path,
      name,
    ]);
  }

  items(name: string): CheckedProperties[] {
    const list = this.read(name);
    if (list instanceof Unknown) throw UNDECIDED;
    return isValueList(list)
      ? list.map(
          (item, index) =>
            new CheckedProperties(item, this.hasSibling, this.quoteAt, this.reads, [
              ...this.path,
              name,
              index,
            ]),
        )
      : [];
  }

  /** An error about a property, or about this whole map. */
  error(message: string, name?: string): PropertyError {
    return { path: name === undefined ? this.path : [...this.path, name], message };
  }

  private read(name: string): Value | undefined {
    if (this.path.length === 0) this.reads.add(name);
    if (this.values instanceof Unknown) throw UNDECIDED;
    return entryOf(this.values, name);
  }
}

export type Check = (
  props: CheckedProperties,
) => PropertyError | readonly PropertyError[] | false | undefined;
export type Checks = Readonly<Record<string, readonly Check[]>>;

export function runChecks(checks: readonly Check[], props: CheckedProperties): PropertyError[] {
  return checks.flatMap((check) => {
    try {
      return check(props) || [];
    } catch (thrown) {
      if (thrown !== UNDECIDED) throw thrown;
      return [];
    }
  });
}

/** Heat's plugins differ in whether an empty value counts as set. */
type Presence = 'has' | 'filled';

/** Reports `message` at the property `name`, or at the whole map, when the test holds. */
export function refuse(
  name: string | undefined,
  message: string,
  test: (props: CheckedProperties) => boolean,
): Check {
  return (props) => test(props) && props.error(message, name);
}

export function atMostOne(presence: Presence, ...names: string[]): Check {
  return (props) => {
    const [first, second] = names.filter((name) => props[presence](name));
    return (
      second !== undefined && props.error(`${first} and ${second} exclude each other. Remove one.`, second)
    );
  };
}

export function atLeastOne(presence: Presence, ...names: string[]): Check {
  return refuse(
    undefined,
    `Set ${either(names)}.`,
    (props) => !names.filter((name) => props[presence](name)).length,
  );
}

export function exactlyOne(presence: Presence, ...names: string[]): Check {
  return (props) => runChecks([atLeastOne(presence, ...names), atMostOne(presence, ...names)], props);
}

export function needs(presence: Presence, name: string, other: string): Check {
  const message = `${name} needs ${other}. Set that too, or remove ${name}.`;
  return refuse(name, message, (props) => props[presence](name) && !props[presence](other));
}

/** `name` must be set when `by` has one of the values. */
export function requiredWhen(presence: Presence, name: string, by: string, ...values: string[]): Check {
  return (props) =>
    props.is(by, ...values) &&
    !props[presence](name) &&
    props.error(`With ${by}: ${props.quote(by)}, ${name} must be set.`, by);
}

/** `name` may be set only when `by` has one of the values. */
export function onlyWhen(presence: Presence, name: string, by: string, ...values: string[]): Check {
  const message = `${name} is allowed only when ${by} is ${either(values)}.`;
  return refuse(name, message, (props) => props[presence](name) && !props.is(by, ...values));
}

export function ordered(low: string, high: string): Check {
  return (props) =>
    props.number(low) > props.number(high) &&
    props.error(`${low} (${props.quote(low)}) cannot be above ${high} (${props.quote(high)}).`, low);
}

export function each(list: string, ...checks: Check[]): Check {
  return (props) => props.items(list).flatMap((item) => runChecks(checks, item));
}

export function within(map: string, ...checks: Check[]): Check {
  return (props) => props.has(map) && runChecks(checks, props.part(map));
}

/** Marks properties that Heat's plugin reads while validating, for checks that only a cloud can make. */
export function reading(...names: string[]): Check {
  return (props) => {
    for (const name of names) props.part(name);
    return undefined;
  };
}

export const atLeastOneLimit: Check = (quota) =>
  quota.keys().every((name) => name === 'project') && quota.error('Set at least one limit beside project.');
