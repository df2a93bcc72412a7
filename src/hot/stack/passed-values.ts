/** The values that a resource hands to the parameters of its nested template. */
import type { FieldSchemas } from '../catalog';
import {
  entryOf,
  isKnown,
  isValueList,
  isValueMap,
  parameterSchema,
  pythonText,
  readProperties,
  Unknown,
  unknownPart,
  type Value,
  type ValueMap,
} from '../evaluate';
import { oncePer, type Template } from '../model';
import { children, isList, isMap } from '../syntax';
import type { ResourceInstance } from './resource-instance';
import type { StackTree } from './tree';

const fieldsByTree = oncePer((tree: StackTree) =>
  oncePer(
    (child: Template): FieldSchemas =>
      Object.fromEntries(
        Array.from(child.parameters, ([name, definition]) => [
          name,
          parameterSchema(definition, child.version, tree.environment.defaults.has(name)),
        ]),
      ),
  ),
);

/** Returns a nested template's parameters as the properties of a resource that uses it. */
export function fieldsOf(child: Template, tree: StackTree): FieldSchemas {
  return fieldsByTree(tree)(child);
}

/** Returns what a resource passes to its nested template, or would pass to another version of that template. */
export function passedValues(resource: ResourceInstance, otherVersion?: Template): ValueMap {
  if (!otherVersion || resource.nestedTemplate?.isRemote)
    return valuesPassedBy(resource, resource.properties?.values ?? resource.written ?? {}, otherVersion);
  const written = resource.written ?? {};
  const fields = fieldsOf(otherVersion, resource.stack.tree);
  return valuesPassedBy(
    resource,
    isValueMap(written) ? readProperties(fields, written).values : written,
    otherVersion,
  );
}

/** Returns what a resource would pass if it had these properties, which have been read by their schemas. */
export function valuesPassedBy(
  resource: ResourceInstance,
  properties: Value,
  otherVersion?: Template,
): ValueMap {
  const { reading, isRemote, parametersPath = [] } = resource.nestedTemplate ?? {};
  const child = otherVersion ?? (reading?.status === 'template' ? reading.template : undefined);
  if (!child) return {};
  const passed = parametersPath.reduce<Value>(
    (part, key) => (part instanceof Unknown ? unknownPart(part, key) : (entryOf(part, String(key)) ?? {})),
    properties,
  );
  if (!isValueMap(passed)) {
    const whole = passed instanceof Unknown ? passed : new Unknown();
    return Object.fromEntries(
      Array.from(child.parameters.keys(), (name) => [name, unknownPart(whole, name)]),
    );
  }
  // A remote stack gets its parameters as JSON, through Heat's API.
  if (isRemote) return passed;

  const fields = fieldsOf(child, resource.stack.tree);
  const entries = Object.entries(passed).flatMap(([name, value]) => {
    if (resource.dropsNulls && entryOf(resource.written, name) === null) return [];
    return [[name, fields[name]?.type === 'list' ? asListParameter(value) : value]];
  });
  return Object.fromEntries(entries);
}

/** A list travels to a nested template as one text with commas. An unknown item is taken to hold no comma. */
function asListParameter(value: Value): Value {
  if (!isKnown(value)) {
    if (!isValueList(value)) return value;
    if (value.some(isValueMap)) return unknownPart(value, 'members');
    return value.flatMap((item): Value[] => (isKnown(item) ? pythonText(item ?? '').split(',') : [item]));
  }
  if (!isList(value)) return value;
  if (!isMap(value[0])) return value.map((item) => pythonText(item ?? '')).join();
  return value
    .flatMap((item, index) =>
      children(item).map(([key, part]) => `.member.${index}.${key}=${pythonText(part)}`),
    )
    .join();
}
