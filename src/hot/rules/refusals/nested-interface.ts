import { fieldSchema, typeSchema } from '../../catalog';
import { describeShape, isValueList, isValueMap, MASK, shapeOf } from '../../evaluate';
import type { CheckedResource } from '../context';
import { errorIf, type Finding, type Rule } from '../rule';

export const nestedInterface: Rule = {
  id: 'nested-interface',
  summary: 'A nested template cannot take what it is passed, or stand in for the type that it replaces.',
  *check({ instances }) {
    for (const instance of instances) {
      if (instance.child?.status !== 'template') continue;
      const severity = errorIf(instance.checkLevel !== 'none');
      yield* unjoinable(instance).map((finding) => ({ ...finding, severity }));
      const [lack] = facadeLacks(instance, instance.child.template.outputs);
      const message = `The template that replaces ${instance.type} must have that type’s interface, but ${lack}.`;
      if (lack) yield { severity, message, path: instance.typePath };
    }
  },
};

/** Heat joins a list with commas to pass it on, which works only for text, or for maps throughout. */
function unjoinable(instance: CheckedResource): Omit<Finding, 'severity'>[] {
  return Object.entries(instance.validated?.values ?? {}).flatMap(([name, list]) => {
    if (fieldSchema(instance.fields, name)?.type !== 'list' || !isValueList(list)) return [];
    const expected = isValueMap(list[0]) ? 'map' : 'string';
    const index = list.findIndex((item) => (shapeOf(item) ?? expected) !== expected);
    if (index === -1) return [];
    const message = `A comma_delimited_list cannot be passed ${describeShape(list[index])} as an item. Quote it, or make ${name} a json parameter.`;
    return { message, path: instance.pathOf([name, index]) };
  });
}

function facadeLacks(
  { type, fields = {}, hasOutsideChild }: CheckedResource,
  outputs: ReadonlyMap<string, unknown>,
): string[] {
  const facade = typeSchema(type);
  if (!facade) return [];
  const lacks: string[] = [];
  for (const [name, { required, type: wanted }] of Object.entries(facade.properties)) {
    const own = fieldSchema(fields, name);
    if (required && !own) lacks.push(`it has no parameter ${name}`);
    if (own && own.type !== (wanted === 'integer' ? 'number' : wanted))
      lacks.push(`its ${name} is not of type ${wanted}`);
  }
  for (const [name, { required }] of Object.entries(fields))
    if (required && !fieldSchema(facade.properties, name))
      lacks.push(`its own parameter ${hasOutsideChild ? MASK : name} has no default`);
  for (const name of Object.keys(facade.attributes))
    if (name !== 'show' && !outputs.has(name)) lacks.push(`it has no output ${name}`);
  return lacks;
}
