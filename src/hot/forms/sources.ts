import { acceptedTypes, acceptsType, propertySchema, typeSchema, type ValueType } from '../catalog';
import { PSEUDO_PARAMETERS } from '../evaluate';
import { CONFIG_ROLES, kindOf, type Role, slotsOf } from '../kinds';
import type { Resource, Template } from '../model';
import { stackOf } from '../stack';
import { type Data, isList, isMap } from '../syntax';
import { type Attribute, attributesOf } from './attributes';
import { violation } from './constraints';
import { valueSchema } from './declarations';
import type { FormField, FormSchema } from './field';
import { NO_NESTED } from './nested';
import { mayBeNeededBy } from './relations';

/** What could give a field its value, the likeliest first. */
export interface FieldSources {
  readonly parameters: readonly string[];
  readonly resources: readonly Resource[];
  readonly attributes: readonly (Attribute & { readonly resource: Resource })[];
  /** Whether the field expects a reference to a resource. */
  readonly wantsResource: boolean;
}

export function sourcesFor(template: Template, field: FormField, findNested = NO_NESTED): FieldSources {
  const { path, schema, literal } = field;
  if (literal) return { parameters: [], resources: [], attributes: [], wantsResource: false };
  const type = schema?.type ?? 'any';
  const isText = (type === 'string' || type === 'any') && !schema?.allowed;
  const role = isText ? roleWanted(field) : undefined;
  const wantsResource = role !== undefined || acceptedTypes(schema).length > 0;
  const isFreeText = isText && !wantsResource && !schema?.custom;

  const others =
    path[0] === 'resources' ? mayBeNeededBy(template, String(path[1])) : [...template.resources.values()];
  // A nested template, or a type that an environment maps, can stand for anything.
  const unknown = others.filter((resource) => !typeSchema(resource.type));
  const fitting = others.filter((resource) => {
    const has = kindOf(resource.type).role;
    return (
      acceptsType(schema, resource.type ?? '') ||
      (role === 'config' ? CONFIG_ROLES.includes(has) : has === role)
    );
  });

  return {
    parameters: [...parametersFor(template, field), ...(isFreeText ? PSEUDO_PARAMETERS : [])],
    resources: wantsResource ? [...new Set([...fitting, ...unknown])] : isFreeText ? others : [],
    attributes: (schema?.allowed ? [] : wantsResource ? unknown : others).flatMap((resource) =>
      attributesOf(template, resource, findNested)
        .filter((attribute) => canHold(type, attribute.type))
        .map((attribute) => ({ ...attribute, resource })),
    ),
    wantsResource,
  };
}

function roleWanted({ path, owner }: FormField): Role | undefined {
  if (!owner) return undefined;
  const written = path.slice(owner.path.length + 1);
  const steps = written.map(
    (step, depth) => propertySchema(owner.type, written.slice(0, depth + 1))?.renamedTo ?? step,
  );
  return slotsOf(owner.type).find(
    (slot) =>
      slot.path.length === steps.length &&
      slot.path.every((step, depth) => step === '*' || step === steps[depth]),
  )?.holds;
}

function canHold(wanted: ValueType, given: ValueType = 'any'): boolean {
  const isNumeric = (type: ValueType): boolean => type === 'integer' || type === 'number';
  return wanted === 'any' || given === 'any' || wanted === given || (isNumeric(wanted) && isNumeric(given));
}

function parametersFor(template: Template, { path, schema }: FormField): string[] {
  const evaluator = stackOf(template).evaluator;
  const key = String(path.findLast((step) => typeof step === 'string')).toLowerCase();
  const stems = key.split('_').flatMap((word) => (word.length > 2 ? word.slice(0, 3) : []));
  const likeness = (name: string, { custom }: FormSchema): number =>
    (name.toLowerCase() === key ? 4 : 0) +
    (custom !== undefined && custom === schema?.custom ? 3 : 0) +
    stems.filter((stem) => name.toLowerCase().includes(stem)).length;
  return [...template.parameters.keys()]
    .map((name) => ({ name, given: valueSchema(template, name) }))
    .filter(({ name, given }) => !schema || fits(given, evaluator.parameter(name), schema))
    .map(({ name, given }) => ({ name, likeness: likeness(name, given) }))
    .sort((a, b) => b.likeness - a.likeness)
    .map(({ name }) => name);
}

/** Whether Heat would take a parameter's value here, as far as its type, checks and default tell. */
function fits(given: FormSchema, byDefault: Data | undefined, wanted: FormSchema): boolean {
  const value = byDefault === '' ? undefined : byDefault;
  const bothNameThings = [given, wanted].every(({ custom }) => custom?.includes('.'));
  if (bothNameThings && given.custom !== wanted.custom) return false;
  if (value !== undefined && violation(value, wanted)) return false;
  if (wanted.type === 'any') return true;
  if (wanted.type === 'list') return given.type === 'list' || (given.type === 'any' && !isMap(value));
  if (wanted.type === 'map') return given.type === 'any' && !isList(value);
  // Heat converts text that spells a number or a boolean, and makes text of a whole number.
  if (given.type === 'string') return wanted.type === 'string' || value !== undefined;
  if (given.type === 'number' && wanted.type === 'string') return !wanted.custom;
  return given.type !== 'any' && canHold(wanted.type, given.type);
}
