import { type FieldSchemas, fieldSchema, type SupportStatus, typeSchema } from '../../catalog';
import { retirementOf, successorOf } from '../../kinds';
import { at, children, type Data, type Path, wordOf } from '../../syntax';
import type { CheckedResource, RuleContext } from '../context';
import { perResource } from '../queries/per-resource';
import type { Finding, FixRisk, Rule } from '../rule';
import { renameFix, replaceFix } from '../suggest';

export const deprecatedName: Rule = {
  id: 'deprecated-name',
  summary: 'A type, property or attribute that still works, but is deprecated.',
  *check(context) {
    yield* oldNamesInResources(context);
    yield* oldAttributes(context);
  },
};

const oldNamesInResources = perResource(function* (instance) {
  const { builtinType, fields, path, resolved } = instance;
  if (builtinType === undefined || retirementOf(builtinType)) return;
  const { data } = resolved.stack.template;
  yield* oldType(data, instance, builtinType);
  // A member's definition is a property of its group, and any change to that can start a rolling update.
  const risk = instance.isMember ? 'changes-stack' : 'none';
  yield* oldProperties(fields, at(data, ...path, 'properties'), [...path, 'properties'], risk);
});

const isOld = (status: SupportStatus | undefined): boolean => status === 'deprecated' || status === 'hidden';

function* oldType(data: Data, instance: CheckedResource, type: string): Iterable<Finding> {
  const schema = typeSchema(type);
  const isAlias = instance.type !== type && typeSchema(instance.type) === schema;
  if (!isAlias && !isOld(schema?.status)) return;
  const path = instance.typePath;
  // Only these are the same type under another name. Any other successor replaces the resource.
  const name = isOld(schema?.status) ? schema?.successor : type;
  const successor = name ?? successorOf(type);
  yield {
    severity: 'hint',
    message: `${instance.type} is deprecated.${successor ? ` Use ${successor}.` : ''}`,
    path,
    fix: typeSchema(wordOf(at(data, ...path))) ? replaceFix(path, { name }, 'changes-stack') : undefined,
  };
}

function* oldProperties(
  fields: FieldSchemas | undefined,
  map: Data | undefined,
  parent: Path,
  risk: FixRisk,
): Iterable<Finding> {
  for (const [name, value] of fields ? children(map) : []) {
    const schema = fieldSchema(fields, String(name));
    if (!schema) continue;
    const path = [...parent, name];
    const { renamedTo, status, item } = schema;
    if (isOld(status)) {
      const isDefault = value === schema.default;
      const advice = renamedTo
        ? `Use ${renamedTo}`
        : isDefault
          ? 'This is its default, so remove it'
          : 'Do without it if you can';
      const isFree = renamedTo !== undefined && at(map, renamedTo) === undefined;
      yield {
        severity: 'hint',
        message: `${name} is deprecated. ${advice}.`,
        path,
        onKey: true,
        fix: isFree ? renameFix(path, { name: renamedTo }, risk) : undefined,
      };
    }
    if (schema.fields) yield* oldProperties(schema.fields, value, path, risk);
    for (const [index, each] of item?.fields ? children(value) : [])
      yield* oldProperties(item?.fields, each, [...path, index], risk);
  }
}

function* oldAttributes({ resources, calls }: RuleContext): Iterable<Finding> {
  for (const { name, args, path } of calls) {
    if (name !== 'get_attr') continue;
    const [resource, attribute] = [at(args, 0), at(args, 1)];
    if (typeof resource !== 'string' || typeof attribute !== 'string') continue;
    if (!isOld(typeSchema(resources.get(resource)?.builtinType)?.attributes[attribute]?.status)) continue;
    const message = `The attribute ${attribute} is deprecated. Read another if you can.`;
    yield { severity: 'hint', message, path: [...path, name, 1] };
  }
}
