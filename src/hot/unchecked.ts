/** Looks into data that has come from outside, and may be anything. */

export function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

export function isText(value: unknown): value is string {
  return typeof value === 'string';
}

export function field(record: unknown, name: string): unknown {
  return isObject(record) ? Reflect.get(record, name) : undefined;
}
