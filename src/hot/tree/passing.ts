/** What a resource hands to its nested template. */
import type { Fields } from '../catalog';
import {
  isKnown,
  isValueList,
  isValueMap,
  parameterSchema,
  pythonJson,
  pythonText,
  type Stack,
  type Tree,
  Unknown,
  type Value,
} from '../evaluate';
import type { Template } from '../model';
import { children, isList, isMap } from '../syntax';

const knownFields = new WeakMap<Tree, Map<Template, Fields>>();

/** A nested template's parameters, as the properties of a resource that uses it. */
export function fieldsOf(child: Template, tree: Tree): Fields {
  const known = knownFields.get(tree) ?? new Map<Template, Fields>();
  const fields =
    known.get(child) ??
    Object.fromEntries(
      Array.from(child.parameters, ([name, definition]) => [
        name,
        parameterSchema(definition, child.version, tree.environment.defaults.has(name)),
      ]),
    );
  knownFields.set(tree, known.set(child, fields));
  return fields;
}

/** A list travels to a nested template as one text with commas. */
export function asListParameter(value: Value): Value {
  if (!isKnown(value)) return new Unknown();
  if (!isList(value)) return value;
  if (!isMap(value[0])) return value.map((item) => pythonText(item ?? '')).join();
  return value
    .flatMap((item, index) =>
      children(item).map(([key, part]) => `.member.${index}.${key}=${pythonText(part)}`),
    )
    .join();
}

/** What is known of an unknown value names the parent's resources and paths, which mean nothing in the child. */
export function withoutClues(value: Value): Value {
  if (isKnown(value)) return value;
  if (isValueList(value)) return value.map(withoutClues);
  if (!isValueMap(value)) return new Unknown();
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, withoutClues(part)]));
}

/** Equal for stacks of one tree that come to the same, as those of many alike resources do. */
export function stackKey({ nesting: { path, depth, registry, given, rehearsed, secrets } }: Stack): string {
  const values = [given, rehearsed].map(outline);
  return JSON.stringify([path, depth, registry.key, values, secrets]);
}

function outline(value: Value): unknown {
  if (isKnown(value)) return pythonJson(value);
  if (!(value instanceof Unknown))
    return Object.entries(value ?? {}).map(([key, part]) => [key, outline(part)]);
  const { shape, optional, idOf } = value.clues;
  return { shape, optional, isId: idOf !== undefined };
}
