/** A resource's properties as Heat's resource sees them: with types, defaults and today's names. */
import { type FieldSchemas, fieldSchema, type PropertySchema, type ValueType } from '../catalog';
import { hasPlaceholder, oncePer } from '../model';
import { type Data, isList, type Path, put } from '../syntax';
import { breach, constraintsOf } from './constraints';
import { isInteger, isTruthy, pythonJson, pythonText, toInteger, toNumber } from './python';
import { callTerm, injectiveTerm, unknownPart } from './terms';
import {
  entryOf,
  isKnown,
  isValueList,
  isValueMap,
  type Shape,
  Unknown,
  type Value,
  type ValueMap,
} from './value';

/** The path starts beneath `properties`, and runs through the resolved value. */
export type PropertyFault = { readonly path: Path } & (
  | { readonly kind: 'unknown'; readonly fields: FieldSchemas }
  | { readonly kind: 'missing' | 'unimplemented' }
  | { readonly kind: 'type'; readonly value: Value; readonly schema: PropertySchema }
  | {
      readonly kind: 'constraint';
      readonly value: Data;
      readonly schema: PropertySchema;
      readonly must: string;
    }
  /** The old name at the path and this new one are both set. */
  | { readonly kind: 'renamed'; readonly to: string }
);

export interface Properties {
  /** A property that is neither set nor has a default is absent. One that is faulty is unknown. */
  readonly values: ValueMap;
  readonly faults: readonly PropertyFault[];
}

export function readProperties(fields: FieldSchemas, written: ValueMap, today?: string): Properties {
  const reader = new PropertyReader(today);
  return { values: reader.fields(fields, written, []), faults: reader.faults };
}

/** What a null comes to. */
export const EMPTY: Readonly<Record<ValueType, Data>> = {
  string: '',
  integer: 0,
  number: 0,
  boolean: false,
  list: [],
  map: {},
  any: null,
};

/** The shapes of which some value converts to each type. */
const CONVERTIBLE: Readonly<Record<ValueType, readonly Shape[]>> = {
  string: ['string', 'number', 'boolean'],
  integer: ['string', 'number', 'boolean'],
  number: ['string', 'number', 'boolean'],
  boolean: ['string', 'boolean'],
  list: ['list'],
  map: ['map'],
  any: ['string', 'number', 'boolean', 'list', 'map'],
};

class PropertyReader {
  readonly faults: PropertyFault[] = [];

  constructor(private readonly today: string | undefined) {}

  fields(fields: FieldSchemas, written: ValueMap, path: Path): ValueMap {
    const values: Record<string, Value> = {};
    const renamed: [name: string, to: string][] = [];
    for (const name in written) {
      const schema = fieldSchema(fields, name);
      if (schema) put(values, name, this.property(schema, written[name] as Value, [...path, name]));
      else if (!hasPlaceholder(name)) this.faults.push({ kind: 'unknown', path: [...path, name], fields });
      if (schema?.renamedTo) renamed.push([name, schema.renamedTo]);
    }
    for (const [name, to] of renamed) {
      const value = values[name] as Value;
      if (isFilled(value) && isFilled(values[to]))
        this.faults.push({ kind: 'renamed', path: [...path, name], to });
      delete values[name];
      const isListNow = fieldSchema(fields, to)?.type === 'list' && !isValueList(value);
      if (!isFilled(values[to])) values[to] = isListNow ? [value] : value;
    }
    for (const name of neverAbsent(fields)) {
      if (Object.hasOwn(values, name)) continue;
      const fallback = fields[name]?.default;
      if (fallback === undefined) this.faults.push({ kind: 'missing', path: [...path, name] });
      put(values, name, fallback === undefined ? callTerm('missing', []) : fallback);
    }
    return values;
  }

  private property(schema: PropertySchema, written: Value, path: Path): Value {
    if (schema.unimplemented) this.faults.push({ kind: 'unimplemented', path });
    const faultsBefore = this.faults.length;
    const value = this.convert(schema, written ?? schema.default ?? EMPTY[schema.type], path);
    if (value === undefined) {
      this.faults.push({ kind: 'type', path, value: written, schema });
      return injectiveTerm('failed', [written]);
    }
    const constraints = constraintsOf(schema);
    if (constraints.length === 0 || !isKnown(value) || this.faults.length > faultsBefore) return value;
    for (const constraint of constraints) {
      const must = breach(constraint, value, schema.type, this.today);
      if (must === undefined) continue;
      this.faults.push({ kind: 'constraint', path, value, schema, must });
      return value;
    }
    return value;
  }

  /** Undefined if the value does not fit the type. */
  private convert(schema: PropertySchema, value: Value, path: Path): Value | undefined {
    const { type, converts, fields, item } = schema;
    if (type === 'any') return value;
    if (value instanceof Unknown) {
      const { shape } = value.clues;
      const fits =
        !shape || CONVERTIBLE[type].includes(shape) || (converts && ['string', 'list'].includes(shape));
      return fits ? value : undefined;
    }
    if (type === 'map') {
      if (isValueMap(value)) return fields ? this.fields(fields, value, path) : value;
      if (converts && isValueList(value)) return isKnown(value) ? pythonJson(value, 'as written') : value;
      return converts && typeof value === 'string' ? value : undefined;
    }
    if (type === 'list') {
      const list = converts && typeof value === 'string' ? (value === '' ? [] : value.split(',')) : value;
      if (!isValueList(list)) return undefined;
      return item ? list.map((each, index) => this.property(item, each, [...path, index])) : list;
    }
    return isKnown(value) && !isList(value) ? convertScalar(type, value) : undefined;
  }
}

/** The fields that have a default or are required. */
const neverAbsent = oncePer((fields: FieldSchemas) =>
  Object.entries(fields)
    .filter(([, schema]) => !schema.renamedTo && (schema.default !== undefined || schema.required))
    .map(([name]) => name),
);

function convertScalar(type: ValueType, value: Data): Data | undefined {
  if (type === 'integer') return toInteger(value);
  if (type === 'number') return toNumber(value);
  if (type === 'string') return typeof value === 'string' || isInteger(value) ? pythonText(value) : undefined;
  if (typeof value === 'boolean') return value;
  return typeof value === 'string' && /^(true|false)$/i.test(value)
    ? value.toLowerCase() === 'true'
    : undefined;
}

function isFilled(value: Value | undefined): boolean {
  return value !== undefined && isKnown(value) && isTruthy(value);
}

/** The value at a path through maps. */
export function valueAt(value: Value | undefined, ...keys: readonly string[]): Value | undefined {
  return keys.reduce<Value | undefined>(
    (part, key) => (part instanceof Unknown ? unknownPart(part, key) : entryOf(part, key)),
    value,
  );
}
