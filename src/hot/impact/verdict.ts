/** What Heat decides for one resource, whatever happens inside it. */
import { fieldSchema, type PropertySchema } from '../catalog';
import { entryOf, isValueMap, type Value } from '../evaluate';
import { REMOTE_STACK } from '../kinds';
import { type PropertyUpdate, REPLACED, UPDATED, type UpdateEffect, type Use } from '../kinds/updates';
import {
  type CauseChain,
  causeOfAddition,
  causeOfCondition,
  causeOfProperty,
  causeOfSetting,
} from './causes';
import { looksLikeId } from './compare';
import type { ComparedResource } from './compared-resource';
import type { Continuity } from './continuity';
import { SOME_LOSS } from './impact';
import { isComparedInside, ofInnerStack } from './inner-stack';

/** One reason why a resource does not stay as it is. */
export interface UpdateFinding {
  readonly effect: UpdateEffect;
  /** False if the cause may not be there at all, or the effect is doubtful. */
  readonly isSure: boolean;
  readonly cause: CauseChain;
  /** The property that changes. */
  readonly property?: string;
  /** Where the cause reaches it, if the chain does not say. */
  readonly through?: string | undefined;
}

export interface UpdateVerdict {
  /** Of its ID: an added or replaced resource has a fresh one. */
  readonly identity: Continuity;
  /** The gravest first. */
  readonly findings: readonly UpdateFinding[];
}

export const UNCHANGED: UpdateVerdict = { identity: 'kept', findings: [] };

const GRAVITY: readonly UpdateEffect['outcome'][] = ['fails', 'replaced', 'reaches-inside', 'updated'];

export function judge(resource: ComparedResource): UpdateVerdict {
  const { previous, container } = resource;
  if (!previous) {
    // What the stack held before may be unknown, and then so is whether this is new.
    const isUnseen = container.owner?.verdict.identity !== 'fresh' && !container.previous;
    const cause = causeOfAddition(resource);
    return {
      identity: isUnseen ? 'doubtful' : 'fresh',
      findings: [{ effect: REPLACED, isSure: !isUnseen, cause }],
    };
  }
  const rank = ({ effect, isSure }: UpdateFinding): number =>
    GRAVITY.indexOf(effect.outcome) * 2 + (isSure ? 0 : 1);
  const found = withoutMootFailures(findings(previous, resource)).sort((a, b) => rank(a) - rank(b));
  if (found.length === 0) found.push(...ofSpelling(previous, resource));
  const all = [...restrictions(resource, found), ...found];
  const replacing = found.find(({ effect }) => effect.outcome === 'replaced');
  const isRefused = all.some(({ effect, isSure }) => effect.outcome === 'fails' && isSure);
  return {
    identity: !replacing || isRefused ? 'kept' : replacing.isSure ? 'fresh' : 'doubtful',
    findings: all,
  };
}

/** A plugin gets to refuse a change only if the resource is updated in place. */
function withoutMootFailures(found: readonly UpdateFinding[]): UpdateFinding[] {
  const replacing = found.filter(({ effect }) => effect.outcome === 'replaced');
  return found.flatMap((finding) => {
    if (!finding.effect.onlyInPlace || replacing.length === 0) return finding;
    return replacing.some(({ isSure }) => isSure) ? [] : { ...finding, isSure: false };
  });
}

function findings(before: ComparedResource, after: ComparedResource): UpdateFinding[] {
  const existence = ofCondition(before, after);
  const retyping = ofType(before, after);
  if (retyping) return [retyping, ...existence];
  if (before.instance.isExternal || after.instance.isExternal) {
    const effect: UpdateEffect = {
      outcome: 'fails',
      because: 'Heat cannot take a resource over or give one up',
    };
    return [...ofSetting(before, after, 'external_id', effect), ...existence];
  }
  if (after.instance.isInert) return existence;

  const always = after.rules.always?.(after.values);
  const nothingElse: UpdateEffect = { ...UPDATED, because: 'only in Heat’s records' };
  return [
    ...existence,
    ...(always
      ? [{ effect: { ...always, because: '' }, isSure: !always.isDoubtful, cause: [always.because ?? ''] }]
      : []),
    ...ofFile(before, after),
    ...ofProperties(before, after),
    ...ofInnerStack(before, after),
    ...ofSetting(before, after, 'metadata', after.rules.onMetadata ?? UPDATED),
    ...['depends_on', 'deletion_policy', 'update_policy'].flatMap((key) =>
      ofSetting(before, after, key, nothingElse),
    ),
  ];
}

/** Heat updates whatever is written differently. That only matters where any update sets something off. */
function ofSpelling(before: ComparedResource, after: ComparedResource): UpdateFinding[] {
  if (!after.rules.whenUpdated?.(after.values) || after.instance.isExternal) return [];
  const [old, now] = [before, after].map((side) => [side.spelling, side.setting('properties') ?? null]);
  return after.side.comparer.differs(old, now)
    ? [{ effect: UPDATED, isSure: true, cause: ['it is written differently'] }]
    : [];
}

function ofCondition(before: ComparedResource, after: ComparedResource): UpdateFinding[] {
  const found = after.side.comparer.difference(before.condition, after.condition);
  if (!found) return [];
  const effect: UpdateEffect = { ...REPLACED, because: 'or added, or deleted' };
  return [{ effect, isSure: false, cause: causeOfCondition(after, found) }];
}

/** Heat goes by the class behind a type, and all nested templates have one class. */
function ofType(before: ComparedResource, after: ComparedResource): UpdateFinding | undefined {
  const [old, now] = [before, after].map((resource): Value | undefined => {
    const { implementation } = resource;
    if (implementation.kind === 'template') return 'a nested template';
    return implementation.type || resource.setting('type');
  });
  if (after.side.comparer.differs(old, now) === false) return undefined;
  const isSure = before.implementation.kind !== 'unknown' && after.implementation.kind !== 'unknown';
  const names =
    typeof old === 'string' && typeof now === 'string'
      ? ` from ${before.quoteType(old)} to ${after.quoteType(now)}`
      : '';
  const effect = isSure ? REPLACED : { ...REPLACED, because: 'what the type stands for is not known' };
  return { effect, isSure, cause: [`the type changed${names}`] };
}

/** A nested template that cannot be opened is taken to be the same only if all that leads to it is. */
function ofFile(before: ComparedResource, after: ComparedResource): UpdateFinding[] {
  const [old, now] = [before.implementation, after.implementation];
  const type = now.kind === 'unknown' ? now.type || after.setting('type') : undefined;
  if (typeof type === 'string' && type !== '') {
    after.side.unmappedTypes.add(after.quoteType(type));
    return ofEnvironment(before, after);
  }
  if (old.kind !== 'template' || now.kind !== 'template') return [];
  const [oldText, text] = [before.home.stack.tree.textOf(old.file), after.home.stack.tree.textOf(now.file)];
  if (before.fields && after.fields) return [];
  if (text === undefined) after.side.noteMissingTemplate(after.quoteType(now.file));
  if (oldText === text && (text !== undefined || old.file === now.file)) return ofEnvironment(before, after);
  const [file, content, side] = after.fields ? [old.file, oldText, 'before'] : [now.file, text, 'after'];
  const cause = [`${file} ${content === undefined ? 'is missing' : 'cannot be read'} ${side} the change`];
  return [{ effect: { outcome: 'reaches-inside' }, isSure: false, cause }];
}

/** Any template may read `parameter_defaults` and the registry, also one that is not to be seen. */
function ofEnvironment(before: ComparedResource, after: ComparedResource): UpdateFinding[] {
  const [old, now] = [before, after].map(({ home }) => {
    const { defaults, registry } = home.stack.tree.environment;
    return [Object.fromEntries(defaults), registry];
  });
  const effect: UpdateEffect = { outcome: 'reaches-inside', because: 'its template is not known' };
  return after.side.comparer.differs(old, now)
    ? [{ effect, isSure: false, cause: ['the environment changed'] }]
    : [];
}

function ofProperties(before: ComparedResource, after: ComparedResource): UpdateFinding[] {
  const edit = editOf(before, after);
  const names = new Set([...Object.keys(edit.after), ...Object.keys(edit.before)]);
  return [...names].flatMap((property): UpdateFinding[] => {
    const [old, now] = [entryOf(edit.before, property), entryOf(edit.after, property)];
    const found = after.side.comparer.difference(old, now);
    if (!found || !after.side.comparer.difference(before.meaningOf(property), after.meaningOf(property)))
      return [];
    const schema = fieldSchema(after.fields, property);
    const effect = withoutSecrets(effectOf(after, property, schema, edit), before.isSecret([property]));
    const isAlias = mayNameOneThing(schema, old, now);
    const { cause, through } = causeOfProperty(after, property, found, old, now);
    return [
      {
        effect: isAlias
          ? { ...effect, because: 'unless one is the name and one the ID of the same thing' }
          : effect,
        isSure: found.isSure && !isAlias && !effect.isDoubtful,
        cause,
        property,
        through,
      },
    ];
  });
}

/** The sentence about a loss may name what was in the old value, such as a database. */
function withoutSecrets(effect: UpdateEffect, isSecret: boolean): UpdateEffect {
  return isSecret && effect.loss !== undefined ? { ...effect, loss: SOME_LOSS } : effect;
}

function isUsedAs(resource: ComparedResource, use: Use): boolean {
  const { container, name, side } = resource;
  const users = container.kind === 'stack' ? container.neighboursOf(name) : [];
  return users.some((user) =>
    user.rules.uses?.(user.values)[use]?.some((id) => side.resourceWithId(id) === resource),
  );
}

function editOf(before: ComparedResource, after: ComparedResource): PropertyUpdate {
  return {
    before: before.values,
    after: after.values,
    differs: after.side.comparer.differs,
    propertiesOf: (id, when) => ({ before, after })[when].side.propertiesOf(id),
    isUsedAs: (use) => [before, after].every((resource) => isUsedAs(resource, use)),
  };
}

function effectOf(
  resource: ComparedResource,
  property: string,
  schema: PropertySchema | undefined,
  edit: PropertyUpdate,
): UpdateEffect {
  const { implementation, rules, fields } = resource;
  if (
    isComparedInside(resource) &&
    (property === REMOTE_STACK.template || property === REMOTE_STACK.parameters)
  )
    return UPDATED;
  if (implementation.kind === 'template')
    return fields ? UPDATED : { outcome: 'reaches-inside', because: `${implementation.file} cannot be read` };
  if (!schema) {
    const unknown = implementation.kind === 'unknown' ? 'what its type stands for' : 'this property';
    return { ...REPLACED, isDoubtful: true, because: `${unknown} is not known` };
  }
  if (schema.immutable) return { outcome: 'fails', because: `${property} is immutable` };
  return schema.updatable ? (rules.onChange?.(property, edit) ?? UPDATED) : REPLACED;
}

/** Heat looks up the names of images, networks and the like, and compares their IDs. */
function mayNameOneThing(
  schema: PropertySchema | undefined,
  old: Value | undefined,
  now: Value | undefined,
): boolean {
  if (!schema?.custom?.includes('.') || typeof old !== 'string' || typeof now !== 'string') return false;
  return old !== '' && now !== '' && looksLikeId(old) !== looksLikeId(now);
}

function ofSetting(
  before: ComparedResource,
  after: ComparedResource,
  key: string,
  effect: UpdateEffect,
): UpdateFinding[] {
  const [old, now] = [before, after].map((resource) => {
    const value = resource.setting(key) ?? undefined;
    if (key === 'deletion_policy')
      return typeof value === 'string' ? value.toLowerCase() : (value ?? 'delete');
    return isValueMap(value) && Object.keys(value).length === 0 ? undefined : value;
  });
  const found = after.side.comparer.difference(old, now);
  return found ? [{ effect, isSure: found.isSure, ...causeOfSetting(after, key, found) }] : [];
}

/** An environment can forbid the update or the replacement of a resource. */
function restrictions({ instance }: ComparedResource, [gravest]: readonly UpdateFinding[]): UpdateFinding[] {
  if (!gravest || gravest.effect.outcome === 'fails') return [];
  const action = gravest.effect.outcome === 'replaced' ? 'replace' : 'update';
  if (!instance.registry.restrictedActions(instance.listedAs).includes(action)) return [];
  return [{ ...gravest, effect: { outcome: 'fails', because: `restricted_actions lists ${action}` } }];
}
