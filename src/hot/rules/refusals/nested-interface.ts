import { fieldSchema, typeSchema } from '../../catalog';
import { describeShape, isValueList, isValueMap, MASK, shapeOf } from '../../evaluate';
import { REMOTE_STACK } from '../../kinds';
import { at } from '../../syntax';
import type { CheckedResource } from '../context';
import { errorIf, type Finding, type Rule } from '../rule';
import { renameFix, type Speller } from '../suggest';

export const nestedInterface: Rule = {
  id: 'nested-interface',
  summary: 'A nested template cannot take what it is passed, or stand in for the type that it replaces.',
  *check({ instances, speller }) {
    for (const instance of instances) {
      yield* remoteParameterFaults(instance, speller);
      if (instance.child?.status !== 'template') continue;
      const severity = errorIf(instance.checkLevel !== 'none');
      yield* unjoinable(instance).map((finding) => ({ ...finding, severity }));
      const [lack] = facadeLacks(instance, instance.child.template.outputs);
      const message = `The template that replaces ${instance.type} must have that type’s interface, but ${lack}.`;
      if (lack) yield { severity, message, path: instance.typePath };
    }
  },
};

/** OS::Heat::Stack passes its `parameters` as one map, which no schema of its own describes. */
function* remoteParameterFaults(instance: CheckedResource, speller: Speller): Iterable<Finding> {
  const { resolved, label, checkLevel } = instance;
  const stack = resolved.nestedTemplate?.isRemote && instance.isActive ? resolved.nested?.stack : undefined;
  const passed = stack && (resolved.property(REMOTE_STACK.parameters) ?? {});
  if (!stack || stack.secrets.isOutside || !isValueMap(passed)) return;
  const { parameters } = stack.template;
  for (const name of Object.keys(passed).filter((each) => !parameters.has(each))) {
    const steps = [REMOTE_STACK.parameters, name];
    const isPublic = instance.isWritten(steps) && passed[name] !== null;
    const shown = isPublic ? name : instance.quote(name, steps);
    const suggestion = speller.suggest(
      name,
      shown === name ? [...parameters.keys()] : [],
      (known) => known in passed,
    );
    yield {
      severity: errorIf(checkLevel === 'full'),
      message: `The template of ${resolved.resource} has no parameter ${shown}.${suggestion.text || ' Remove it.'}`,
      path: instance.pathOf(steps),
      onKey: true,
      fix: instance.isWritten(steps) ? renameFix(instance.pathOf(steps), suggestion) : undefined,
    };
  }
  for (const [name, definition] of parameters) {
    if (stack.given(name) !== undefined || (at(definition, 'default') ?? null) !== null) continue;
    yield {
      severity: 'warning',
      message: `${label} fails when it is created, since its template gives ${name} no default. Set it in parameters or in parameter_defaults.`,
      path: instance.pathOf([REMOTE_STACK.parameters]),
      onKey: true,
    };
  }
}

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
