import { canonicalType, fieldSchema, propertySchema } from '../catalog';
import type { Path } from '../syntax';
import type { TypeHelp } from './common/help';
import { SERVICES } from './services';

const TEXTS = new Map(SERVICES.flatMap(({ help = {} }) => Object.entries(help)));

/** One line on what a type is for. Only the types that have their own cards have one. */
export function typeHelp(type: string | undefined): string | undefined {
  return textsOf(type)?.about;
}

/** One line on the property at a path beneath `properties`. List indexes may be given or left out. */
export function propertyHelp(type: string | undefined, path: Path): string | undefined {
  const names: string[] = [];
  let schema = propertySchema(type, []);
  for (const step of path) {
    if (typeof step === 'number') continue;
    const fields = (schema?.item ?? schema)?.fields;
    const name = fieldSchema(fields, step)?.renamedTo ?? step;
    names.push(name);
    schema = fieldSchema(fields, name);
    if (!schema) return undefined;
  }
  return textsOf(type)?.properties[names.join('.')];
}

function textsOf(type: string | undefined): TypeHelp | undefined {
  return type === undefined ? undefined : TEXTS.get(canonicalType(type));
}
