import { parameterSchema, type Stack } from '../evaluate';
import type { Definition, Template } from '../model';
import { at, type Data } from '../syntax';
import { valueSchema } from './declarations';
import type { FormSchema } from './field';

/** The nested template behind a definition's type, if its file is at hand. */
export type NestedFinder = (definition: Definition) => Template | undefined;

export const NO_NESTED: NestedFinder = () => undefined;

export function nestedIn(stack: Stack): NestedFinder {
  const { registry, path: from } = stack.nesting;
  return ({ type, path }) => {
    const implementation = type === undefined ? undefined : registry.resolve(type, String(path[1]), from);
    const reading = implementation?.kind === 'template' ? stack.readingOf(implementation.file) : undefined;
    return reading?.status === 'template' ? reading.template : undefined;
  };
}

/** A nested template's parameters, which are the properties of whatever uses it. */
export function nestedProperties(nested: Template): Record<string, FormSchema> {
  return Object.fromEntries(
    Array.from(nested.parameters, ([name, definition]): [string, FormSchema] => {
      const { allowed, custom, secret } = valueSchema(nested, name);
      const given = secret ? undefined : (at(definition, 'default') ?? undefined);
      const schema: FormSchema = {
        ...parameterSchema(definition, nested.version, false),
        // A json parameter takes lists as well as maps.
        ...(at(definition, 'type') === 'json' && { type: 'any' }),
        ...(allowed && { allowed }),
        ...(custom !== undefined && { custom }),
        ...(given !== undefined && { default: given }),
        about: descriptionOf(definition),
      };
      return [name, schema];
    }),
  );
}

export function descriptionOf(declaration: Data): string | undefined {
  const description = at(declaration, 'description');
  return typeof description === 'string' ? description : undefined;
}
