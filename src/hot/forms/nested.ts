import { parameterSchema } from '../evaluate';
import { REMOTE_STACK } from '../kinds';
import type { ResourceDefinition, Template } from '../model';
import { implementationAt, innermost, type Stack } from '../stack';
import { at, type Data } from '../syntax';
import { valueSchema } from './declarations';
import type { FormSchema } from './field';

export interface NestedInterface extends Template {
  /** The environments' `parameter_defaults`, which take the place of its own. */
  readonly defaults: ReadonlyMap<string, Data>;
  /** It is the template of an OS::Heat::Stack, which has its parameters and outputs one level down. */
  readonly isRemote: boolean;
}

/** The nested template behind a definition's type, if its file is at hand. */
export type NestedFinder = (definition: ResourceDefinition) => NestedInterface | undefined;

export const NO_NESTED: NestedFinder = () => undefined;

export function nestedIn(stack: Stack): NestedFinder {
  const { defaults } = stack.tree.environment;
  return (definition) => {
    const { type, path } = definition;
    const implementation = type === undefined ? undefined : implementationAt(stack, type, path);
    const resource = type === REMOTE_STACK.type ? stack.resource(String(path[1])) : undefined;
    const reading =
      implementation?.kind === 'template'
        ? stack.tree.readingOf(implementation.file)
        : resource && innermost(resource).nestedTemplate?.reading;
    return reading?.status === 'template'
      ? { ...reading.template, defaults, isRemote: resource !== undefined }
      : undefined;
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
