/** From a difference back to the edit behind it, as a chain of clauses. */
import { deepEqual } from 'fast-equals';
import { callIn, isKnown, MASK, partAt, pythonText, type Term, type Value } from '../evaluate';
import { resolveFile } from '../model';
import { at, children, type Data, formatPath, isList, isScalar, type Path } from '../syntax';
import type { ValueDifference } from './compare';
import type { ComparedResource } from './compared-resource';
import type { ComparedStack } from './compared-stack';
import { continuityOf } from './continuity';
import type { UpdateSide } from './side';
import type { UpdateFinding } from './verdict';

/** Clauses, each of which follows from the one before. */
export type CauseChain = readonly string[];

interface ChangeCause {
  readonly cause: CauseChain;
  readonly through?: string | undefined;
}

/** A longer chain keeps its two ends. */
const MAX_CLAUSES = 8;

export function extend(chain: CauseChain, ...clauses: string[]): CauseChain {
  const whole = [...chain, ...clauses];
  return whole.length > MAX_CLAUSES ? [...whole.slice(0, 3), '…', ...whole.slice(4 - MAX_CLAUSES)] : whole;
}

/** A finding with its conclusion. */
export function chainOf(resource: ComparedResource, finding: UpdateFinding): CauseChain {
  const { label, previous } = resource;
  const cause = resource.isOutside ? [] : finding.cause;
  const { effect, isSure, through } = finding;
  if (!previous) return extend(cause, `${label} ${isSure ? 'is added' : 'may be new'}`);
  const conclusions = {
    updated: `${label} ${isSure ? 'is' : 'may be'} updated`,
    replaced: `${label} ${isSure ? 'is' : 'may be'} replaced`,
    fails: `the update ${isSure ? 'fails' : 'may fail'} at ${label}`,
    'reaches-inside': `anything in ${label} may be replaced`,
  };
  const details = resource.isOutside ? '' : [through, effect.because].filter(Boolean).join('; ');
  return extend(cause, conclusions[effect.outcome] + (details && ` (${details})`));
}

export function causeOfProperty(
  resource: ComparedResource,
  property: string,
  found: ValueDifference,
  old: Value | undefined,
  now: Value | undefined,
): ChangeCause {
  const { home, instance, side } = resource;
  const path = [property, ...found.path];
  const isHidden = [resource, resource.previous].some((each) => each?.isSecret(path));
  // The keys of a secret map are a part of the secret, also when that map is the properties as a whole.
  const isNameWritten = [resource, resource.previous].some((each) =>
    each?.instance.sourceOf('properties', [property]).includes(property),
  );
  const place = isHidden ? (isNameWritten ? formatPath([property]) : MASK) : formatPath(path);
  const [oldSource, source] = [resource.previous?.instance, instance].map((each) =>
    each?.sourceOf('properties', path),
  );
  const origin = causeOfTerm(side, found.term) ?? causeOnTheWay(home, source ?? [], oldSource);
  if (origin) return { cause: origin, through: place };
  if (!found.isSure) return { cause: [`${place} may have changed`] };
  const [from, to] = [old, now].map((value) => partAt(value, found.path));
  return { cause: [changed(side, place, from, to, isHidden)] };
}

export function causeOfSetting(resource: ComparedResource, key: string, found: ValueDifference): ChangeCause {
  const { home, instance, side } = resource;
  const origin = causeOfTerm(side, found.term) ?? causeOnTheWay(home, [...instance.sourceOf('self'), key]);
  return origin
    ? { cause: origin, through: key }
    : { cause: [`${key} ${found.isSure ? 'changed' : 'may have changed'}`] };
}

export function causeOfCondition(resource: ComparedResource, found: ValueDifference): CauseChain {
  const origin = found.term?.kind === 'parameter' ? causeOfTerm(resource.side, found.term) : undefined;
  return extend(origin ?? [], `the condition of ${resource.label} may come out differently`);
}

export function causeOfAddition({ container, name }: ComparedResource): CauseChain {
  if (container.kind === 'stack')
    return container.previous ? causeOfSwitch(container, name, true) : causeOfOwner(container.owner);
  return container.previous ? causeOfResize(container.owner) : causeOfOwner(container.owner);
}

export function causeOfOwner(owner: ComparedResource | undefined): CauseChain {
  const [finding] = owner?.verdict.findings ?? [];
  return owner && finding ? chainOf(owner, finding) : [];
}

/** Why a resource of a template comes or goes. */
export function causeOfSwitch(container: ComparedStack, name: string, isOn: boolean): CauseChain {
  const isWritten = (isOn ? container.previous : container)?.template.resources.has(name);
  if (!isWritten)
    return [
      `${name} is ${isOn ? 'new in' : 'gone from'} ${container.owner ? container.file : 'the template'}`,
    ];
  const condition = at(container.template.resources.get(name)?.body, 'condition');
  if (condition === undefined) return ['its condition is removed'];
  return causeOfFlip(container, condition, isOn);
}

/** Why a group has other members than it had. */
export function causeOfResize(group: ComparedResource): CauseChain {
  const { contents, verdict } = group;
  const sizedBy = contents?.kind === 'group' ? contents.membership.sizedBy : undefined;
  const about = (name: string | undefined): UpdateFinding | undefined =>
    verdict.findings.find(({ property }) => property === name);
  return (
    (about(sizedBy) ?? verdict.findings.find(({ property }) => property?.startsWith('removal_')))?.cause ?? []
  );
}

function causeOfFlip(container: ComparedStack, condition: Data, outcome: boolean): CauseChain {
  const name = typeof condition === 'string' ? `the condition ${condition}` : 'a condition';
  return extend(causeInCondition(container, condition, new Set()) ?? [], `${name} is now ${outcome}`);
}

function causeInCondition(
  container: ComparedStack,
  data: Data | undefined,
  seen: Set<Data>,
): CauseChain | undefined {
  if (data === undefined || seen.has(data)) return undefined;
  seen.add(data);
  if (typeof data === 'string')
    return causeInCondition(container, container.template.conditions.get(data), seen);
  const name = at(data, 'get_param', 0) ?? at(data, 'get_param');
  if (typeof name === 'string') return causeOfParameter(container, name);
  return firstOf(children(data), ([, part]) => causeInCondition(container, part, seen));
}

function causeOfTerm(side: UpdateSide, term: Term | undefined): CauseChain | undefined {
  if (term?.kind === 'parameter')
    return [`the parameter ${side.stackIn(term.stack)?.quote(term.name) ?? MASK} has no value to compare`];
  if (term?.kind === 'file') return [`${term.path} is missing`];
  const { resource, continuity = 'kept', neighbour } = continuityOf(side, term) ?? {};
  if (!resource || continuity === 'kept') return undefined;
  const chain =
    neighbour && neighbour.side !== side
      ? [`${neighbour.label} is no longer wired to it`]
      : causeOfOwner(neighbour ?? resource);
  if (term?.kind !== 'attribute') return chain;
  const whose = neighbour ? `${resource.label}’s` : 'its';
  const attribute = resource.isOutside ? MASK : term.attribute;
  return extend(chain, `${whose} ${attribute} ${continuity === 'fresh' ? 'changes' : 'may change'}`);
}

/**
 * Finds what has changed among the conditions that lead to a place in a template, or among the things that it reads.
 * If the place itself was edited, that edit is the cause, whatever else has changed.
 */
function causeOnTheWay(container: ComparedStack, path: Path, oldPath: Path = path): CauseChain | undefined {
  if (container.stack.secrets.isOutside) return undefined;
  const { data } = container.template;
  const conditions = path.flatMap((step, index) =>
    step === 'if' ? [at(data, ...path.slice(0, index + 1), 0)] : [],
  );
  const flip = firstOf(conditions, (condition) => causeOfChoice(container, condition));
  if (flip) return flip;
  const written = at(data, ...path);
  const isEdited = ![oldPath, path].some((each) =>
    deepEqual(at(container.previous?.template.data, ...each), written),
  );
  return isEdited ? undefined : causeIn(container, written, new Set());
}

function causeOfChoice(container: ComparedStack, condition: Data | undefined): CauseChain | undefined {
  const [old, now] = [container.previous, container].map((side) =>
    side?.stack.evaluator.condition(condition),
  );
  const isFlipped = condition !== undefined && old !== undefined && now !== undefined && old !== now;
  return isFlipped ? causeOfFlip(container, condition, now) : undefined;
}

function causeIn(container: ComparedStack, data: Data | undefined, seen: Set<Data>): CauseChain | undefined {
  const { previous, template, stack } = container;
  if (!previous || data === undefined || isScalar(data) || seen.has(data)) return undefined;
  seen.add(data);
  const { name, args } = callIn('value', data, template.version) ?? {};
  const first = isList(args) ? args[0] : args;
  if (name === 'if') {
    const taken = stack.evaluator.condition(first) === false ? 2 : 1;
    return causeOfChoice(container, first) ?? causeIn(container, at(args, taken), seen);
  }
  if (typeof first === 'string') {
    if (name === 'get_param' || name === 'Ref') return causeOfParameter(container, first);
    if (name === 'get_file') return causeOfFile(container, previous, first);
    if (name === 'get_attr') return causeOfAttribute(container, previous, first, data);
  }
  return firstOf(children(data), ([, part]) => causeIn(container, part, seen));
}

function causeOfParameter(container: ComparedStack, name: string): CauseChain | undefined {
  const { previous, owner, renames, template, side } = container;
  const oldName = renames.get(name) ?? name;
  if (!previous?.template.parameters.has(oldName) || !template.parameters.has(name)) return undefined;
  const [old, now] = [previous.parameter(oldName), container.parameter(name)];
  const found = side.comparer.difference(old, now);
  if (!found) return undefined;
  const isHidden = previous.stack.secrets.hasParameter(oldName) || container.stack.secrets.hasParameter(name);
  const cause = owner && !owner.isOutside ? causeOfPassing(owner, name) : undefined;
  return (
    cause ?? causeOfTerm(side, found.term) ?? [changed(side, `the parameter ${name}`, old, now, isHidden)]
  );
}

/** Why a resource passes another value for a parameter of its nested template. */
function causeOfPassing({ instance, verdict, home }: ComparedResource, name: string): CauseChain | undefined {
  const { isRemote, parametersPath = [] } = instance.nestedTemplate ?? {};
  if (isRemote) return causeOnTheWay(home, instance.sourceOf('properties', [...parametersPath, name]));
  return verdict.findings.find(({ property }) => property === name)?.cause;
}

function causeOfFile(
  container: ComparedStack,
  previous: ComparedStack,
  written: string,
): CauseChain | undefined {
  const file = resolveFile(container.file, written);
  const [old, now] = [previous, container].map(({ stack }) => stack.tree.contentOf(file));
  return old === undefined || old === now ? undefined : [`${file} changed`];
}

/** An attribute that is known before deployment changes with a property, an output or the members. */
function causeOfAttribute(
  container: ComparedStack,
  previous: ComparedStack,
  name: string,
  call: Data,
): CauseChain | undefined {
  const resource = container.resource(name);
  const [old, now] = [previous, container].map(({ stack }) => stack.evaluator.resolve(call));
  if (!resource?.previous || !container.side.comparer.difference(old, now)) return undefined;
  // A remote stack has all its outputs in one attribute.
  const attribute = at(call, 'get_attr', resource.instance.nestedTemplate?.isRemote ? 2 : 1);
  const { contents, label, verdict, rules } = resource;
  const about = verdict.findings.find(({ property }) => property === rules.echoes?.[String(attribute)]);
  const origin =
    contents?.kind === 'stack'
      ? causeOnTheWay(contents, ['outputs', String(attribute), 'value'])
      : (about ?? verdict.findings[0])?.cause;
  return extend(
    origin ?? [],
    `${typeof attribute === 'string' ? attribute : 'an attribute'} of ${label} changes`,
  );
}

const MAX_SHOWN = 48;
/** Matches the names under which a secret is likely, hidden or not. */
export const SENSITIVE = /pass|secret|token|private|credential/i;

/** Values are named only if they are short and cannot be secrets: a report may end up in a pull request. */
function changed(
  side: UpdateSide,
  what: string,
  from: Value | undefined,
  to: Value | undefined,
  isHidden: boolean,
): string {
  const [old, now] = [from, to].map((value) => {
    if (value === undefined || !isKnown(value) || !isScalar(value)) return undefined;
    const text = typeof value === 'string' ? value : pythonText(value).toLowerCase();
    const isShown = text.length <= MAX_SHOWN && !text.includes('\n') && !side.reveals(text);
    return isShown && !isHidden && !SENSITIVE.test(what) ? text || '""' : undefined;
  });
  if (from === undefined) return `${what} is now set${now === undefined ? '' : ` to ${now}`}`;
  if (to === undefined) return `${what} is no longer set`;
  return `${what} changed${old === undefined || now === undefined || old === now ? '' : ` from ${old} to ${now}`}`;
}

function firstOf<T>(items: readonly T[], find: (item: T) => CauseChain | undefined): CauseChain | undefined {
  for (const item of items) {
    const found = find(item);
    if (found) return found;
  }
  return undefined;
}
