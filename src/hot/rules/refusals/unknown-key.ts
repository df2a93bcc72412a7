import { CONDITIONS_SINCE, fieldSchema } from '../../catalog';
import { CONSTRAINT_KINDS, MASK } from '../../evaluate';
import { hasPlaceholder, isInclude, SECTIONS } from '../../model';
import { at, children, isMap, type Path } from '../../syntax';
import type { RuleContext } from '../context';
import { errorIf, type Finding, type Rule } from '../rule';
import { renameFix } from '../suggest';

interface Keys {
  /** What a map with these keys is called. */
  readonly holder: string;
  readonly always: readonly string[];
  /** The keys that came later, with the version that brought each. */
  readonly since?: Readonly<Record<string, string>>;
}

const TEMPLATE: Keys = {
  holder: 'A template',
  always: SECTIONS.filter((section) => section !== 'conditions'),
  since: { conditions: CONDITIONS_SINCE },
};
const PARAMETER: Keys = {
  holder: 'A parameter',
  always: ['type', 'label', 'description', 'default', 'hidden', 'constraints', 'immutable', 'schema'],
  since: { tags: '2018-03-02' },
};
const CONSTRAINT: Keys = { holder: 'A constraint', always: [...CONSTRAINT_KINDS, 'description'] };
const RESOURCE: Keys = {
  holder: 'A resource',
  always: ['type', 'properties', 'metadata', 'depends_on', 'deletion_policy', 'update_policy', 'description'],
  since: { condition: CONDITIONS_SINCE, external_id: CONDITIONS_SINCE },
};
const OUTPUT: Keys = {
  holder: 'An output',
  always: ['value', 'description'],
  since: { condition: CONDITIONS_SINCE },
};

export const unknownKey: Rule = {
  id: 'unknown-key',
  summary: 'A section, or a key of a parameter, resource or output, that this version does not have.',
  *check(context) {
    const { parameters, resources, outputs } = context.template;
    yield* strays(context, [], TEMPLATE);
    for (const [name, definition] of parameters) {
      yield* strays(context, ['parameters', name], PARAMETER);
      for (const [index] of children(at(definition, 'constraints')))
        yield* strays(context, ['parameters', name, 'constraints', index], CONSTRAINT);
    }
    for (const { path, body } of resources.values())
      if (!isInclude(body)) yield* strays(context, path, RESOURCE);
    for (const [name] of outputs) yield* strays(context, ['outputs', name], OUTPUT);
  },
};

function* strays(context: RuleContext, owner: Path, { holder, always, since = {} }: Keys): Iterable<Finding> {
  const { template, speller } = context;
  const map = at(template.data, ...owner);
  for (const key of isMap(map) ? Object.keys(map) : []) {
    const needed = Object.hasOwn(since, key) ? since[key] : undefined;
    if (always.includes(key) || hasPlaceholder(key) || (needed && needed <= template.version.date)) continue;
    const path = [...owner, key];
    // Heat looks at the keys of outputs only when it turns a nested template's into attributes.
    const severity = errorIf(owner[0] !== 'outputs' || !context.isRoot);
    const free = [...always, ...Object.keys(since)].filter((name) => at(map, name) === undefined);
    const suggestion = speller.suggest(key, free);
    const isProperty =
      owner[0] === 'resources' && fieldSchema(context.resources.get(String(owner[1]))?.fields, key);
    const advice = isProperty
      ? ' Indent it under properties.'
      : suggestion.text || ` It can have ${always.join(', ')}.`;
    // A key with no value may be a hidden default that lost the space after its colon, or that holds a comma.
    const mayBeSecret =
      owner[0] === 'parameters' &&
      at(map, key) === null &&
      context.stack.secrets.hasParameter(String(owner[1]));
    const message = needed
      ? `${key} needs heat_template_version ${needed} or later.`
      : `${holder} cannot have ${mayBeSecret ? MASK : key}.${advice}`;
    yield {
      severity,
      message,
      path,
      onKey: true,
      fix: needed || isProperty ? undefined : renameFix(path, suggestion),
    };
  }
}
