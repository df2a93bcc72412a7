import { asCall, parameterNamedBy, resourceNamedBy, type Template } from '../model';
import { children, type Data, isList, isMap, isScalar, type Scalar } from '../syntax';
import type { FormField, FormSchema } from './field';

export type Control =
  | 'reference'
  | 'snippet'
  | 'text'
  | 'prose'
  | 'script'
  | 'boolean'
  | 'choice'
  | 'choices'
  | 'list'
  | 'map'
  | 'rules';

/** A plain reference to a parameter or resource, or to a part of one. */
export interface PlainReference {
  readonly section: 'parameters' | 'resources';
  readonly name: string;
  /** An attribute, and keys or indexes beneath it or beneath a parameter. */
  readonly parts: readonly Scalar[];
}

export function plainReferenceIn(template: Template, value: Data | undefined): PlainReference | undefined {
  const resource = resourceNamedBy(template, value);
  if (resource !== undefined) return { section: 'resources', name: resource, parts: [] };
  const parameter = parameterNamedBy(template, value);
  if (parameter !== undefined) return { section: 'parameters', name: parameter, parts: [] };

  const call = asCall(value, template.version);
  if (!isList(call?.args) || !call.args.every(isScalar)) return undefined;
  const [name, ...parts] = call.args;
  if (typeof name !== 'string') return undefined;
  if (call.name === 'get_param') return { section: 'parameters', name, parts };
  return call.name === 'get_attr' && parts.length > 0 ? { section: 'resources', name, parts } : undefined;
}

/** The control for a field. What is written wins over the schema, so that no value is shown as something else. */
export function controlFor(
  template: Template,
  { schema, literal }: FormField,
  written: Data | undefined,
): Control {
  const value = written ?? undefined;
  if (schema?.editor === 'snippet') return 'snippet';
  if (!literal && asCall(value, template.version))
    return plainReferenceIn(template, value) ? 'reference' : 'snippet';
  const type = schema?.type ?? 'any';
  if (isList(value) || (value === undefined && type === 'list'))
    return listControl(template, schema, value ?? []);
  if (isMap(value) || (value === undefined && type === 'map'))
    return (type === 'map' || type === 'any') && (schema?.fields || isSmall(template, value))
      ? 'map'
      : 'snippet';

  if (schema?.editor === 'prose') return 'prose';
  if (schema?.editor === 'script' || (typeof value === 'string' && /[\n\r]/.test(value))) return 'script';
  if (
    typeof value === 'boolean'
      ? type === 'boolean' || type === 'any'
      : type === 'boolean' && value === undefined
  )
    return 'boolean';
  return schema?.allowed && type !== 'list' && !schema.secret ? 'choice' : 'text';
}

function listControl(template: Template, schema: FormSchema | undefined, items: readonly Data[]): Control {
  if (schema && schema.type !== 'list' && schema.type !== 'any') return 'snippet';
  if (schema?.editor === 'rules' && items.every(isMap)) return 'rules';
  if (schema?.allowed && items.every((item) => isScalar(item) && schema.allowed?.includes(item)))
    return 'choices';
  return schema?.item?.fields || isSmall(template, items) ? 'list' : 'snippet';
}

const MOST_ROWS = 30;
const MOST_LEVELS = 2;

/** Data that no schema describes is easier to read as YAML once it is long or deep. */
function isSmall({ version }: Template, value: Data | undefined): boolean {
  const inner = (data: Data | undefined): Data[] =>
    children(data).flatMap(([, child]) => (isScalar(child) || asCall(child, version) ? [] : [child]));
  let level = value === undefined ? [] : [value];
  let rows = 0;
  for (let depth = 0; depth < MOST_LEVELS; depth++) {
    rows += level.flatMap(children).length;
    level = level.flatMap(inner);
  }
  return level.length === 0 && rows <= MOST_ROWS;
}
