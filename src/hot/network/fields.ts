/** Makes and reads the model's fields. */
import type { Doubt, Field } from './model';

export const SECRET: Field<never> = { state: 'secret' };

export const CHOSEN_BY_CLOUD: Doubt = { cause: 'cloud', text: 'the cloud decides it at launch' };
export const NOT_WORKED_OUT: Doubt = {
  cause: 'function',
  text: 'it cannot be worked out from the templates',
};
export const HIDDEN: Doubt = { cause: 'function', text: 'it depends on a hidden value' };
export const OUTSIDE: Doubt = { cause: 'outside', text: 'it is outside the stack' };
export const VARIES: Doubt = { cause: 'member', text: 'it differs from member to member' };

export function known<T>(value: T): Field<T> {
  return { state: 'known', value };
}

export function unknown(doubt: Doubt): Field<never> {
  return { state: 'unknown', doubt };
}

/** Undefined if the field is unknown or secret. */
export function knownValue<T>(field: Field<T> | undefined): T | undefined {
  return field?.state === 'known' ? field.value : undefined;
}

/** Returns the thing whose key a field holds. Undefined if that is not known, or the field names nothing. */
export function thingNamedBy<T>(
  field: Field<string | null> | undefined,
  things: ReadonlyMap<string, T>,
): T | undefined {
  return things.get(knownValue(field) ?? '');
}

/** Undefined if the field is known. */
export function doubtIn(field: Field<unknown>): Doubt | undefined {
  if (field.state === 'known') return undefined;
  return field.state === 'secret' ? HIDDEN : field.doubt;
}

/** What is worked out from an unknown or secret field is unknown or secret too. */
export function derive<T, U>(field: Field<T>, work: (value: T) => Field<U>): Field<U> {
  return field.state === 'known' ? work(field.value) : field;
}

export function mapField<T, U>(field: Field<T>, convert: (value: T) => U): Field<U> {
  return field.state === 'known' ? known(convert(field.value)) : field;
}

/** For a field without which Heat or the service refuses the resource. */
export function required<T>(field: Field<T | null | undefined>, doubt: Doubt = NOT_WORKED_OUT): Field<T> {
  return derive(field, (value) => (value === null || value === undefined ? unknown(doubt) : known(value)));
}

export function withDefault<T>(field: Field<T | null>, fallback: T): Field<T> {
  return mapField(field, (value) => value ?? fallback);
}

/** Known only if all the fields are. */
export function allKnown<T>(fields: readonly Field<T>[]): Field<T[]> {
  const values: T[] = [];
  for (const field of fields) {
    if (field.state !== 'known') return field;
    values.push(field.value);
  }
  return known(values);
}
