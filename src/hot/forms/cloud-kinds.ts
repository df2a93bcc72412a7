/** Tells which of a cloud's lists (images, flavors and so on) a value comes from, by a custom constraint's name. */
import { cloudKindOf } from '../catalog';
import { referencesTo, type Template } from '../model';
import { at, type Path } from '../syntax';
import { valueSchema } from './declarations';

/** The cloud's list for a property, for a parameter's default, or for an item of that default. */
export function cloudKindAt(template: Template, path: Path): string | undefined {
  const [section, name, key] = path;
  if (section !== 'parameters') return kindOfProperty(template, path);
  if (key !== 'default') return undefined;
  const isList = valueSchema(template, String(name)).type === 'list';
  return path.length === (isList ? 4 : 3) ? cloudKindOfParameter(template, String(name)) : undefined;
}

/** The cloud's list for a parameter. Few declare a custom constraint, so the properties that use it count too. */
export function cloudKindOfParameter(template: Template, name: string): string | undefined {
  const { type, custom, allowed, secret } = valueSchema(template, name);
  if (allowed || secret || (type !== 'string' && type !== 'list')) return undefined;
  const uses = (): (string | undefined)[] =>
    referencesTo(template, 'parameters', name).map(({ path }) =>
      kindOfProperty(template, type === 'list' ? [...path, 0] : path),
    );
  return custom ?? uses().find(Boolean);
}

/** The innermost `properties` are those of a group's member, if there is one. */
function kindOfProperty({ data }: Template, path: Path): string | undefined {
  const start = path.lastIndexOf('properties');
  const type = path[0] === 'resources' && start > 0 ? at(data, ...path.slice(0, start), 'type') : undefined;
  return typeof type === 'string' ? cloudKindOf(type, path.slice(start + 1)) : undefined;
}
