import { type FieldSchemas, fieldSchema } from '../catalog';
import { entryOf, readProperties, type ValueMap } from '../evaluate';

/** Reads properties by their schemas. A property that does not fit its schema is kept as it is written. */
export function comparableValues(fields: FieldSchemas | undefined, written: ValueMap): ValueMap {
  if (!fields) return written;
  const { values, faults } = readProperties(fields, written);
  const comparable = new Map(Object.entries(values));
  for (const { kind, path } of faults) {
    if (kind === 'constraint') continue;
    const name = String(path[0]);
    const [key, value] = [fieldSchema(fields, name)?.renamedTo ?? name, entryOf(written, name)];
    if (value === undefined) comparable.delete(key);
    else comparable.set(key, value);
  }
  return Object.fromEntries(comparable);
}
