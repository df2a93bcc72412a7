import type { Doubt, Field } from '../network';

export function knownValue<Value>(field: Field<Value> | undefined): Value | undefined {
  return field?.state === 'known' ? field.value : undefined;
}

export function doubtOf(field: Field<unknown> | undefined): Doubt | undefined {
  return field?.state === 'unknown' ? field.doubt : undefined;
}

/** Returns a field's text, or the name of the parameter that lacks a value. A secret gives nothing. */
export function textOrParameter(field: Field<string | null> | undefined): string | undefined {
  const doubt = doubtOf(field);
  return knownValue(field) ?? (doubt?.cause === 'parameter' ? doubt.name : undefined);
}

/** Adds up counts. The result is undefined if any of them is not known. */
export function totalCount(things: readonly { readonly count: Field<number> }[]): number | undefined {
  const total = things.reduce((sum, { count }) => sum + (knownValue(count) ?? Number.NaN), 0);
  return Number.isNaN(total) ? undefined : total;
}
