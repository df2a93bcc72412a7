/** Which of a cloud's lists a value has to come from. A kind is the name of a custom constraint. */
import { cloudKindOf } from '../catalog';
import { referencesTo, type Template } from '../model';
import { at, type Path } from '../syntax';
import { valueSchema } from './declarations';

/** For a property, or for a parameter's default or an item of it. */
export function cloudKindAt(template: Template, path: Path): string | undefined {
  const [section, name, key] = path;
  if (section !== 'parameters') return kindOfProperty(template, path);
  if (key !== 'default') return undefined;
  const isList = valueSchema(template, String(name)).type === 'list';
  return path.length === (isList ? 4 : 3) ? cloudKindOfParameter(template, String(name)) : undefined;
}

/** Of its value, or of each item if it is a list. Few templates declare it, so a property that it is given to tells too. */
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
