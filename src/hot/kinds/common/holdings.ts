/** What only one resource can have at a time, such as an address. An update fails if it is taken before it is let go. */
import type { Value, ValueMap } from '../../evaluate';

export interface Holding {
  /** Two holdings are of one thing if their kinds and keys are equal. */
  readonly kind: string;
  /** The most telling part comes first. If that is the ID of a resource, messages name the resource. */
  readonly key: readonly Value[];
  /** For things that clash without being equal, such as ranges. Undefined if it is not known whether they do. */
  readonly extent?: { readonly value: Value; overlaps(one: Value, other: Value): boolean | undefined };
  /** Heat's plugin lets it go before it creates the holder's replacement. */
  readonly isFreedFirst?: boolean;
  /** Why it cannot be taken, as a clause. It must quote no value, since that may be a secret. */
  refusal(holder: string, thing: string | undefined): string;
}

/** Returns the properties of the resource whose ID a value is, if it is one of the stack's. */
export type PropertiesOf = (id: Value | undefined) => ValueMap | undefined;

/** Returns the holding, or nothing if a part of its key is not set. */
export function holding(
  kind: string,
  key: readonly (Value | undefined)[],
  refusal: Holding['refusal'],
  more?: Pick<Holding, 'extent' | 'isFreedFirst'>,
): Holding[] {
  const parts = key.flatMap((part) => (part === undefined || part === null || part === '' ? [] : [part]));
  return parts.length === key.length ? [{ kind, key: parts, refusal, ...more }] : [];
}

/** The rule of a type whose service wants some properties to be unique, each within the properties of `scope`. */
export function holdsUnique(
  noun: string,
  properties: readonly string[],
  scope?: string,
): (values: ValueMap) => Holding[] {
  return (values) =>
    properties.flatMap((property) =>
      holding(
        `${noun} ${property}`,
        [values[property], (scope && values[scope]) || 'anywhere'],
        (holder) => `${holder} still has that ${property}, which no second ${noun} may have`,
      ),
    );
}
