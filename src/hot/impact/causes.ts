/** From a difference back to the edit behind it, as a chain of clauses. */
import { callIn, entryOf, isKnown, itemsOf, MASK, pythonText, type Value } from '../evaluate';
import { sentText } from '../files';
import { resolveFile } from '../model';
import { at, children, type Data, formatPath, isList, isScalar, type Path } from '../syntax';
import { type Difference, difference } from './compare';
import type { TemplateLevel } from './level';
import type { Resource } from './resource';
import type { Side } from './side';
import type { Term } from './terms';
import type { Finding } from './verdict';

/** Clauses, each of which follows from the one before. */
export type Chain = readonly string[];

interface Cause {
  readonly cause: Chain;
  readonly through?: string | undefined;
}

/** A longer chain keeps its two ends. */
const MAX_CLAUSES = 8;

export function extend(chain: Chain, ...clauses: string[]): Chain {
  const whole = [...chain, ...clauses];
  return whole.length > MAX_CLAUSES ? [...whole.slice(0, 3), '…', ...whole.slice(4 - MAX_CLAUSES)] : whole;
}

/** A finding with its conclusion. */
export function chainOf(resource: Resource, finding: Finding): Chain {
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
  resource: Resource,
  property: string,
  found: Difference,
  old: Value | undefined,
  now: Value | undefined,
): Cause {
  const { home } = resource.definition;
  const path = [property, ...found.path];
  const isHidden = [resource, resource.previous].some((side) => side?.isSecret(path));
  // The keys of a secret map are a part of the secret.
  const place = formatPath(isHidden ? [property] : path);
  const source = resource.sourceOf(path);
  const origin = causeOfTerm(found.term) ?? causeOnTheWay(home, source);
  if (origin) return { cause: origin, through: place };
  if (!found.isSure) return { cause: [`${place} may have changed`] };
  const [from, to] = [old, now].map((value) => partAt(value, found.path));
  return { cause: [changed(home.side, place, from, to, isHidden)] };
}

function partAt(value: Value | undefined, path: Path): Value | undefined {
  return path.reduce<Value | undefined>(
    (part, step) => (typeof step === 'number' ? itemsOf(part)[step] : entryOf(part, step)),
    value,
  );
}

export function causeOfSetting(resource: Resource, key: string, found: Difference): Cause {
  const { home, written } = resource.definition;
  const origin = causeOfTerm(found.term) ?? causeOnTheWay(home, [...written.slice(0, -1), key]);
  return origin
    ? { cause: origin, through: key }
    : { cause: [`${key} ${found.isSure ? 'changed' : 'may have changed'}`] };
}

export function causeOfCondition(resource: Resource, found: Difference): Chain {
  const origin = found.term?.kind === 'parameter' ? causeOfTerm(found.term) : undefined;
  return extend(origin ?? [], `the condition of ${resource.label} may come out differently`);
}

export function causeOfAddition({ level, name }: Resource): Chain {
  if (level.kind === 'template')
    return level.previous ? causeOfSwitch(level, name, true) : causeOfOwner(level.owner);
  return level.previous ? causeOfResize(level.owner) : causeOfOwner(level.owner);
}

export function causeOfOwner(owner: Resource | undefined): Chain {
  const [finding] = owner?.verdict.findings ?? [];
  return owner && finding ? chainOf(owner, finding) : [];
}

/** Why a resource of a template comes or goes. */
export function causeOfSwitch(level: TemplateLevel, name: string, isOn: boolean): Chain {
  const isWritten = (isOn ? level.previous : level)?.template.resources.has(name);
  if (!isWritten)
    return [`${name} is ${isOn ? 'new in' : 'gone from'} ${level.owner ? level.path : 'the template'}`];
  const condition = at(level.template.resources.get(name)?.body, 'condition');
  if (condition === undefined) return ['its condition is removed'];
  return causeOfFlip(level, condition, isOn);
}

/** Why a group has other members than it had. */
export function causeOfResize(group: Resource): Chain {
  const { contents, verdict } = group;
  const sizedBy = contents?.kind === 'group' ? contents.membership.sizedBy : undefined;
  const about = (name: string | undefined): Finding | undefined =>
    verdict.findings.find(({ property }) => property === name);
  return (
    (about(sizedBy) ?? verdict.findings.find(({ property }) => property?.startsWith('removal_')))?.cause ?? []
  );
}

function causeOfFlip(level: TemplateLevel, condition: Data, outcome: boolean): Chain {
  const name = typeof condition === 'string' ? `the condition ${condition}` : 'a condition';
  return extend(causeInCondition(level, condition, new Set()) ?? [], `${name} is now ${outcome}`);
}

function causeInCondition(level: TemplateLevel, data: Data | undefined, seen: Set<Data>): Chain | undefined {
  if (data === undefined || seen.has(data)) return undefined;
  seen.add(data);
  if (typeof data === 'string') return causeInCondition(level, level.template.conditions.get(data), seen);
  const name = at(data, 'get_param', 0) ?? at(data, 'get_param');
  if (typeof name === 'string') return causeOfParameter(level, name);
  return firstOf(children(data), ([, part]) => causeInCondition(level, part, seen));
}

function causeOfTerm(term: Term | undefined): Chain | undefined {
  if (term?.kind === 'parameter') return [`the parameter ${term.name} has no value to compare`];
  if (term?.kind === 'file') return [`${term.path} is missing`];
  if (term?.kind !== 'output' || term.standing === 'kept') return undefined;
  const { resource, attribute, standing, cause } = term;
  const chain =
    cause && !cause.level.side.before
      ? [`${cause.label} is no longer wired to it`]
      : causeOfOwner(cause ?? resource);
  if (attribute === undefined) return chain;
  return extend(
    chain,
    `${cause ? `${resource.label}’s` : 'its'} ${resource.isOutside ? MASK : attribute} ${standing === 'fresh' ? 'changes' : 'may change'}`,
  );
}

/** What has changed among the things that a place in a template reads, or that choose it. */
function causeOnTheWay(level: TemplateLevel, path: Path): Chain | undefined {
  if (level.stack.secrets.isOutside) return undefined;
  const { data } = level.template;
  const flips = path.flatMap((step, index) =>
    step === 'if' ? [at(data, ...path.slice(0, index + 1), 0)] : [],
  );
  return (
    firstOf(flips, (condition) => causeOfChoice(level, condition)) ??
    causeIn(level, at(data, ...path), new Set())
  );
}

function causeOfChoice(level: TemplateLevel, condition: Data | undefined): Chain | undefined {
  const [old, now] = [level.previous, level].map((side) => side?.stack.symbolic.condition(condition));
  const isFlipped = condition !== undefined && old !== undefined && now !== undefined && old !== now;
  return isFlipped ? causeOfFlip(level, condition, now) : undefined;
}

function causeIn(level: TemplateLevel, data: Data | undefined, seen: Set<Data>): Chain | undefined {
  const { previous, template, stack } = level;
  if (!previous || data === undefined || isScalar(data) || seen.has(data)) return undefined;
  seen.add(data);
  const { name, args } = callIn('value', data, template.version) ?? {};
  const first = isList(args) ? args[0] : args;
  if (name === 'if') {
    const taken = stack.symbolic.condition(first) === false ? 2 : 1;
    return causeOfChoice(level, first) ?? causeIn(level, at(args, taken), seen);
  }
  if (typeof first === 'string') {
    if (name === 'get_param' || name === 'Ref') return causeOfParameter(level, first);
    if (name === 'get_file') return causeOfFile(level, previous, first);
    if (name === 'get_attr') return causeOfAttribute(level, previous, first, data);
  }
  return firstOf(children(data), ([, part]) => causeIn(level, part, seen));
}

function causeOfParameter(level: TemplateLevel, name: string): Chain | undefined {
  const { previous, owner, renames, template, side } = level;
  const oldName = renames.get(name) ?? name;
  if (!previous?.template.parameters.has(oldName) || !template.parameters.has(name)) return undefined;
  const [old, now] = [previous.parameter(oldName), level.parameter(name)];
  const found = difference(old, now);
  if (!found) return undefined;
  const passed = owner?.verdict.findings.find(({ property }) => property === name);
  const isHidden = previous.stack.secrets.hasParameter(oldName) || level.stack.secrets.hasParameter(name);
  const cause = owner?.isOutside ? undefined : passed?.cause;
  return cause ?? causeOfTerm(found.term) ?? [changed(side, `the parameter ${name}`, old, now, isHidden)];
}

function causeOfFile(level: TemplateLevel, previous: TemplateLevel, written: string): Chain | undefined {
  const file = resolveFile(level.path, written);
  const [old, now] = [previous, level].map(({ stack }) => {
    const text = stack.textOf(file);
    return text === undefined ? text : sentText(file, text, stack.tree.launch.forms);
  });
  return old === undefined || old === now ? undefined : [`${file} changed`];
}

/** An attribute that is known before deployment changes with a property, an output or the members. */
function causeOfAttribute(
  level: TemplateLevel,
  previous: TemplateLevel,
  name: string,
  call: Data,
): Chain | undefined {
  const resource = level.resource(name);
  const [old, now] = [previous, level].map(({ stack }) => stack.symbolic.resolve(call));
  if (!resource?.previous || !difference(old, now)) return undefined;
  const attribute = at(call, 'get_attr', 1);
  const { contents, label, verdict, rules } = resource;
  const about = verdict.findings.find(({ property }) => property === rules.echoes?.[String(attribute)]);
  const origin =
    contents?.kind === 'template'
      ? causeOnTheWay(contents, ['outputs', String(attribute), 'value'])
      : (about ?? verdict.findings[0])?.cause;
  return extend(
    origin ?? [],
    `${typeof attribute === 'string' ? attribute : 'an attribute'} of ${label} changes`,
  );
}

const MAX_SHOWN = 48;
const SENSITIVE = /pass|secret|token|private|credential/i;

/** Values are named only if they are short and cannot be secrets: a report may end up in a pull request. */
function changed(
  side: Side,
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

function firstOf<T>(items: readonly T[], find: (item: T) => Chain | undefined): Chain | undefined {
  for (const item of items) {
    const found = find(item);
    if (found) return found;
  }
  return undefined;
}
