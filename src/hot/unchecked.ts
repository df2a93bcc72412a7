/** Type guards for data that comes from outside the program and may have any shape. */

export function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

export function isText(value: unknown): value is string {
  return typeof value === 'string';
}

export function field(record: unknown, name: string): unknown {
  return isObject(record) ? Reflect.get(record, name) : undefined;
}
