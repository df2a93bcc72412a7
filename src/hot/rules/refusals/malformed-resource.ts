import { CONDITIONS_SINCE } from '../../catalog';
import { callIn, describeShape, isKnown } from '../../evaluate';
import { asCall, hasPlaceholder, isInclude, isMergeMap, type Resource } from '../../model';
import { at, children, type Data, isList, isMap, type Path } from '../../syntax';
import type { RuleContext } from '../context';
import { holdsComment, removeFix } from '../removal';
import { errorIf, type Finding, type Rule } from '../rule';
import { replaceFix } from '../suggest';

type Form = readonly [expected: string, fits: (data: Data, isCall: boolean) => boolean];

const isText = (data: Data): boolean => typeof data === 'string';
const MAP: Form = ['a map', isMap];
const TEXT_OR_CALL: Form = ['text', (data, isCall) => isText(data) || isCall];

const FORMS = new Map<string | number, Form>([
  ['type', ['plain text', (data) => isText(data) && data !== '']],
  ['description', ['plain text', isText]],
  ['properties', MAP],
  ['metadata', MAP],
  ['update_policy', MAP],
  ['deletion_policy', TEXT_OR_CALL],
  ['external_id', TEXT_OR_CALL],
  [
    'condition',
    ['a condition or its name', (data, isCall) => isText(data) || typeof data === 'boolean' || isCall],
  ],
  ['depends_on', ['a name or a list of names', (data) => isText(data) || isList(data) || isMergeMap(data)]],
]);

export const malformedResource: Rule = {
  id: 'malformed-resource',
  summary: 'A resource lacks a type, or one of its keys has the wrong form.',
  *check(context) {
    for (const resource of context.template.resources.values()) {
      if (isInclude(resource.body)) continue;
      yield* formFaults(context, resource);
      yield* policyFaults(context, resource);
    }
  },
};

const error = (message: string, path: Path): Finding => ({ severity: 'error', message, path });

function* formFaults(
  { template, evaluator, document }: RuleContext,
  { name, path, body }: Resource,
): Iterable<Finding> {
  if (at(body, 'type') === undefined) yield { ...error(`${name} needs a type.`, path), onKey: true };
  if (name.includes('/')) {
    const message = 'A resource’s name cannot contain a slash. Rename it.';
    yield { severity: errorIf(evaluator.isEnabled(name)), message, path, onKey: true };
  }
  for (const [key, value] of children(body)) {
    const [expected, fits] = FORMS.get(key) ?? [];
    if (!fits || fits(value, false) || hasPlaceholder(value)) continue;
    const isCall = callIn(key === 'condition' ? 'condition' : 'value', value, template.version) !== undefined;
    if (fits(value, isCall)) continue;
    const keyPath = [...path, key];
    if (value === null && key !== 'type') {
      const fix = removeFix(
        document,
        keyPath,
        `Remove the empty ${key}`,
        DECISIVE_KEYS.includes(key) ? 'guess' : 'none',
      );
      yield { ...error(`${key} cannot be left empty. Fill it in, or remove it.`, keyPath), fix };
    } else
      yield error(
        `${key} must be ${expected}, not ${isCall ? 'a function' : describeShape(value || null)}.`,
        keyPath,
      );
  }
  const needs = at(body, 'depends_on');
  for (const [index, item] of isList(needs) ? needs.entries() : []) {
    if (isText(item)) continue;
    const itemPath = [...path, 'depends_on', index];
    const named = at(item, 'get_resource');
    const isFixable = typeof named === 'string' && !holdsComment(document, itemPath);
    const fix = isFixable ? replaceFix(itemPath, { name: named }, 'none') : undefined;
    yield { ...error('depends_on takes bare names of resources.', itemPath), fix };
  }
}

/** These decide whether a resource is created or deleted, so an empty one was more likely meant to be filled in. */
const DECISIVE_KEYS: readonly unknown[] = ['condition', 'deletion_policy', 'external_id'];

const POLICIES = ['Delete', 'Retain', 'Snapshot'];
const NEWER_POLICIES = [...POLICIES, ...POLICIES.map((each) => each.toLowerCase())];

function* policyFaults(context: RuleContext, { name, path, body }: Resource): Iterable<Finding> {
  const { template, evaluator, stack } = context;
  const allowed = template.version.date < CONDITIONS_SINCE ? POLICIES : NEWER_POLICIES;
  const written = at(body, 'deletion_policy');
  const policy =
    typeof written === 'string' || asCall(written, template.version)
      ? stack.validation.resolve(written)
      : undefined;
  const policyPath = [...path, 'deletion_policy'];
  const instance = context.resources.get(name);

  if (
    policy !== undefined &&
    policy !== null &&
    isKnown(policy) &&
    !allowed.some((each) => each === policy)
  ) {
    const suggestion = context.speller.suggest(typeof written === 'string' ? written : '', POLICIES);
    const message = `deletion_policy must be Delete, Retain or Snapshot.${suggestion.text}`;
    yield { ...error(message, policyPath), fix: replaceFix(policyPath, suggestion) };
  } else if ((policy === 'Snapshot' || policy === 'snapshot') && instance && instance.checkLevel !== 'none') {
    const { implementation } = instance;
    if (
      implementation.kind === 'template' ||
      (implementation.kind === 'builtin' && !implementation.schema.snapshots)
    )
      yield error(
        `${instance.type} cannot take a snapshot when it is deleted. Use Delete or Retain.`,
        policyPath,
      );
  }

  for (const key of ['properties', 'update_policy']) {
    if (!asCall(at(body, key), template.version) || !instance || instance.checkLevel === 'none') continue;
    yield error(
      `A function cannot give the whole of ${key}. Write its keys out, and use functions for their values.`,
      [...path, key],
    );
  }
  if (at(body, 'external_id', 'get_attr') !== undefined)
    yield error('external_id is needed before anything is created, so it cannot be an attribute.', [
      ...path,
      'external_id',
    ]);

  const needs = at(body, 'depends_on');
  const hasNeeds = isList(needs) ? needs.length > 0 : typeof needs === 'string';
  if (hasNeeds && stack.validation.value(at(body, 'external_id'))) {
    const message = 'A resource with external_id already exists, so it cannot have depends_on.';
    yield {
      severity: errorIf(evaluator.isEnabled(name)),
      message,
      path: [...path, 'depends_on'],
      onKey: true,
    };
  }
}
