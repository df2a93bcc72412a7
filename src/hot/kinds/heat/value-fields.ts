import type { FieldSchemas, TypeSchema } from '../../catalog';
import { entryOf, PARAMETER_TYPES, VALUE_TYPES, type Value } from '../../evaluate';

/** A type's properties for one resource. They are the schema's, except that a Value's `type` types its `value`. */
export function fieldsFor(
  type: string,
  { properties }: TypeSchema,
  written: Value | undefined,
): FieldSchemas {
  const declared =
    type === 'OS::Heat::Value' && PARAMETER_TYPES.find((each) => each === entryOf(written, 'type'));
  return declared
    ? { ...properties, value: { ...properties.value, type: VALUE_TYPES[declared] } }
    : properties;
}
