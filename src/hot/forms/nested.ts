import { parameterSchema } from '../evaluate';
import type { ResourceDefinition, Template } from '../model';
import type { Stack } from '../stack';
import { at, type Data } from '../syntax';
import { valueSchema } from './declarations';
import type { FormSchema } from './field';

export interface NestedInterface extends Template {
  /** The environments' `parameter_defaults`, which take the place of its own. */
  readonly defaults: ReadonlyMap<string, Data>;
}

/** The nested template behind a definition's type, if its file is at hand. */
export type NestedFinder = (definition: ResourceDefinition) => NestedInterface | undefined;

export const NO_NESTED: NestedFinder = () => undefined;

export function nestedIn(stack: Stack): NestedFinder {
  const { registry, path: from } = stack.nesting;
  const { defaults } = stack.tree.environment;
  return ({ type, path }) => {
    // A registry knows a group's member by its number, beneath the group's name.
    const names = [
      String(path[1]),
      ...path.filter((step, depth) => depth > 1 && step === 'properties').map(() => '0'),
    ];
    const scope = names.slice(0, -1).reduce((outer, name) => outer.inside(name), registry);
    const implementation = type === undefined ? undefined : scope.resolve(type, names.at(-1) ?? '', from);
    const reading =
      implementation?.kind === 'template' ? stack.tree.readingOf(implementation.file) : undefined;
    return reading?.status === 'template' ? { ...reading.template, defaults } : undefined;
  };
}

/** A nested template's parameters, which are the properties of whatever uses it. */
export function nestedProperties(nested: NestedInterface): Record<string, FormSchema> {
  return Object.fromEntries(
    Array.from(nested.parameters, ([name, definition]): [string, FormSchema] => {
      const { allowed, custom, secret } = valueSchema(nested, name);
      const given = secret
        ? undefined
        : (nested.defaults.get(name) ?? at(definition, 'default') ?? undefined);
      const schema: FormSchema = {
        ...parameterSchema(definition, nested.version, nested.defaults.has(name)),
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
