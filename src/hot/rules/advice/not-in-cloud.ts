import { cloudKindOf, type FieldSchemas, type PropertySchema } from '../../catalog';
import { type CloudFacts, cloudList, isValueMap, lacks, type Value } from '../../evaluate';
import { at, type Path } from '../../syntax';
import type { CheckedResource } from '../context';
import type { Finding, Rule } from '../rule';
import { replaceFix, type Speller } from '../suggest';

export const notInCloud: Rule = {
  id: 'not-in-cloud',
  summary: 'A name or a resource type that the connected cloud lacks.',
  *check({ stack, speller, instances }) {
    const { cloud } = stack.tree.launch;
    if (!cloud) return;
    for (const instance of instances) {
      if (!instance.isActive) continue;
      const { builtinType, fields, properties, typePath } = instance;
      if (builtinType && cloud.types && !cloud.types.includes(builtinType))
        yield {
          severity: 'warning',
          message: `Heat on ${cloud.name} does not offer ${builtinType}. Use another type, or map it in an environment.`,
          path: typePath,
        };
      else
        for (const name of namesIn(fields, properties?.values, []))
          yield* lacking(name, instance, cloud, speller);
    }
  },
};

/** A text that may have to name something in the cloud. */
interface Name {
  readonly custom: string | undefined;
  readonly text: string;
  readonly steps: Path;
}

function* namesIn(fields: FieldSchemas | undefined, values: Value | undefined, steps: Path): Iterable<Name> {
  if (!fields || !isValueMap(values)) return;
  for (const [key, value] of Object.entries(values))
    if (Object.hasOwn(fields, key)) yield* namesAt(fields[key], value, [...steps, key]);
}

function* namesAt(schema: PropertySchema | undefined, value: Value | undefined, steps: Path): Iterable<Name> {
  if (!schema) return;
  if (Array.isArray(value))
    for (const [index, item] of value.entries()) yield* namesAt(schema.item, item, [...steps, index]);
  else if (typeof value !== 'string') yield* namesIn(schema.fields, value, steps);
  else if (value) yield { custom: schema.custom, text: value, steps };
}

function* lacking(
  { custom, text, steps }: Name,
  instance: CheckedResource,
  cloud: CloudFacts,
  speller: Speller,
): Iterable<Finding> {
  const kind = custom ?? cloudKindOf(instance.builtinType ?? '', steps);
  const listed = cloudList(cloud, kind);
  // An administrator may add a host to a zone, as in `nova:compute-1`.
  if (!listed || !lacks(listed, text) || (kind === 'nova.availability_zone' && text.includes(':'))) return;
  const path = instance.pathOf(steps);
  // What a function makes may be a hidden parameter's value, so it is neither quoted nor replaced.
  if (at(instance.resolved.stack.template.data, ...path) !== text || instance.resolved.isSecret(steps)) {
    const message = `${cloud.name} has no ${listed.noun} by the name that this comes to. Give it another value.`;
    yield { severity: 'warning', message, path };
    return;
  }
  const suggestion = speller.suggest(
    text,
    listed.items.map(({ name }) => name),
  );
  yield {
    severity: 'warning',
    message: `${cloud.name} has no ${listed.noun} ${text}.${suggestion.text || ' Create it, or choose another.'}`,
    path,
    fix: replaceFix(path, suggestion),
  };
}
