import { fieldSchema, propertySchema, referenceUrl, typeSchema } from '../catalog';
import { propertyHelp, typeHelp } from '../kinds';
import type { Template } from '../model';
import { stackOf } from '../stack';
import { at } from '../syntax';
import { constraintTexts } from './constraints';
import { type FormField, nameOf } from './field';
import { descriptionOf } from './nested';
import { summary } from './summary';

/** The contents of the tooltip of a field or a type. */
export interface Hint {
  readonly title: string;
  readonly about: string | undefined;
  readonly facts?: readonly string[];
  readonly url?: string | undefined;
}

export const UPDATE_EFFECTS = {
  replaces: 'Changing it replaces the resource',
  fails: 'Changing it fails the update',
} as const;

export function hintFor(template: Template, field: FormField): Hint {
  const { schema, owner, path } = field;
  const steps = owner ? path.slice(owner.path.length + 1) : [];
  const effect = updateEffect(template, field);
  const facts = [
    schema?.type !== 'any' && schema?.type,
    field.required && 'required',
    ...(schema ? constraintTexts(schema) : []),
    schema?.default !== undefined && `default ${summary(template, schema.default)}`,
    effect && UPDATE_EFFECTS[effect].toLowerCase(),
  ];
  const isInCatalog =
    owner?.type !== undefined && propertySchema(owner.type, steps.slice(0, 1)) !== undefined;
  return {
    title: nameOf(field),
    about: aboutField(field),
    facts: facts.flatMap((fact) => fact || []),
    url: isInCatalog ? referenceUrl(owner.type, String(steps[0])) : undefined,
  };
}

export function aboutField({ schema, owner, path }: FormField): string | undefined {
  return schema?.about ?? (owner && propertyHelp(owner.type, path.slice(owner.path.length + 1)));
}

export function typeHint(type: string, nested: Template | undefined): Hint {
  const schema = typeSchema(type);
  const unknown = 'Not one of Heat’s own types, so its properties are shown as they are written.';
  return {
    title: type,
    about: nested ? (descriptionOf(nested.data) ?? 'A nested template.') : schema ? typeHelp(type) : unknown,
    facts: [
      schema?.status && (schema.status === 'hidden' ? 'retired' : schema.status),
      schema?.successor && `succeeded by ${schema.successor}`,
    ].flatMap((fact) => fact || []),
    url: schema && referenceUrl(type),
  };
}

/** What a change of a property does to a running stack, unless it is made in place. Heat decides by the top level. */
export function updateEffect(
  template: Template,
  { owner, path }: FormField,
): keyof typeof UPDATE_EFFECTS | undefined {
  if (!owner || path.length !== owner.path.length + 2) return undefined;
  const fields = typeSchema(owner.type)?.properties;
  const written = String(path.at(-1));
  const name = fieldSchema(fields, written)?.renamedTo ?? written;
  const schema = fieldSchema(fields, name);
  if (!schema) return undefined;
  if (schema.immutable) return 'fails';
  // Some properties leave the choice to a sibling, as `user_data` does to `user_data_update_policy`.
  const sibling = `${name}_update_policy`;
  const policy = stackOf(template).evaluator.value(
    at(owner.body, 'properties', sibling) ?? fieldSchema(fields, sibling)?.default,
  );
  return !schema.updatable || policy === 'REPLACE' ? 'replaces' : undefined;
}

/** A word or two on a name that should no longer be used, or that means nothing. */
export function nameWarning({ schema, stray }: FormField): string | undefined {
  if (stray) return 'unknown';
  if (schema?.renamedTo) return `now ${schema.renamedTo}`;
  return schema?.status === 'hidden' ? 'retired' : schema?.status;
}
