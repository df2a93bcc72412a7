/** What `get_resource` and `get_attr` give, in terms that say whether the update changes it. */
import { entryOf, type Value } from '../evaluate';
import { gatheringOf, isLabel } from '../kinds/updates';
import { differs } from './compare';
import type { GroupLevel } from './group-level';
import type { TemplateLevel } from './level';
import type { Resource } from './resource';
import { ANY_MEMBER, call, each, type Standing, select, symbol } from './terms';

const ID_OUTPUT = 'OS::stack_id';

/** The ID that Heat or the cloud gives it. */
export function ownId(resource: Resource): Value {
  return symbol({ kind: 'output', resource, standing: resource.verdict.identity });
}

export function idOf(resource: Resource): Value {
  const { rules, inside } = resource;
  const external = resource.setting('external_id');
  if (external) return external;
  const chosen = rules.idIs === undefined ? undefined : resource.values[rules.idIs];
  if (chosen) return chosen;
  if (typeof inside === 'object')
    return (inside.kind === 'template' && inside.output(ID_OUTPUT)) || ownId(resource);
  // A template that cannot be read may give out the ID of anything in it.
  const isClosed = resource.implementation.kind === 'template' && resource.verdict.identity !== 'fresh';
  return isClosed ? symbol({ kind: 'output', resource, standing: standingOf(resource) }) : ownId(resource);
}

/** The path starts with the attribute's name. An empty one asks for them all. */
export function attributeOf(resource: Resource, path: readonly Value[]): Value {
  if (resource.isInert) return null;
  const [name, ...rest] = path;
  const { contents } = resource;
  if (typeof name !== 'string') return select(allAttributes(resource), path, null);
  if (contents?.kind === 'template') return fromTemplate(contents, name, rest);
  if (contents) return fromGroup(contents, name, rest);

  return select(echoOf(resource, name) ?? runtimeValue(resource, name), rest, null);
}

/** The property that an attribute repeats. For an optional one that is empty, the cloud chooses a value. */
function echoOf(resource: Resource, attribute: string): Value | undefined {
  const property = entryOf(resource.rules.echoes, attribute);
  if (typeof property !== 'string' || resource.setting('external_id')) return undefined;
  const value = resource.values[property];
  if (value !== undefined && resource.isSecret([property])) resource.level.side.hide(value);
  return value === '' && !resource.fields?.[property]?.required ? undefined : value;
}

function allAttributes(resource: Resource): Value {
  const { contents } = resource;
  if (!contents) return runtimeValue(resource, 'attributes');
  if (contents.kind === 'group') return call('attributes', [fromGroup(contents, 'refs', [])]);
  const names = [...contents.template.outputs.keys()];
  return Object.fromEntries(names.map((name) => [name, contents.output(name) ?? null]));
}

function ask(resource: Resource | undefined, path: readonly Value[]): Value {
  if (!resource) return null;
  return path.length === 0 ? idOf(resource) : attributeOf(resource, path);
}

function fromTemplate(level: TemplateLevel, name: string, path: readonly Value[]): Value {
  const [, inner, attribute] = /^resource\.([^.]*)(?:\.(.*))?$/s.exec(name) ?? [];
  if (inner === undefined) return select(level.output(name) ?? null, path, null);
  return ask(level.resource(inner), attribute === undefined ? path : [attribute, ...path]);
}

function fromGroup(level: GroupLevel, name: string, path: readonly Value[]): Value {
  const { owner, membership, listed: names } = level;
  const { size, roster, removedIds } = membership;
  const gathering = gatheringOf(owner.builtinType ?? '', name, path);
  if (!gathering) return call(name, [names ?? size, ...path]);
  const { from, asked, rest } = gathering;
  const fromMember = (member: string): Value => ask(level.resource(member), asked);

  let gathered: Value;
  if (typeof from === 'object')
    gathered = fromMember((roster.naming === 'random' && names?.[Number(from.member)]) || from.member);
  else if (!names) gathered = each(size, fromMember(ANY_MEMBER), from);
  else
    gathered =
      from === 'list'
        ? names.map(fromMember)
        : Object.fromEntries(names.map((key) => [key, fromMember(key)]));
  const mayLoseAny = level.previous && differs(level.previous.membership.removedIds, removedIds) !== false;
  return select(mayLoseAny ? call('removal_policies', [gathered]) : gathered, rest, null);
}

function standingOf({ verdict, inside }: Resource): Standing {
  return verdict.findings.length > 0 || inside === 'limit' ? 'doubtful' : 'kept';
}

/** An attribute that only the cloud knows. */
function runtimeValue(resource: Resource, attribute: string): Value {
  const { verdict, rules } = resource;
  const named = (standing: Standing, cause?: Resource): Value =>
    symbol({ kind: 'output', resource, attribute, standing, cause });
  if (verdict.identity === 'fresh')
    return named(attribute === 'show' || rules.unique?.includes(attribute) ? 'fresh' : 'doubtful');
  if (verdict.identity === 'doubtful') return named('doubtful');
  // It is made anew by any update, or comes from what cannot be looked into.
  if (rules.whenUpdated || resource.inside) return named(standingOf(resource));

  const followed = entryOf(rules.follows, attribute);
  const isSwayed = verdict.findings.some(
    ({ property, effect }) =>
      effect.outcome === 'reaches-inside' ||
      (property !== undefined && (!Array.isArray(followed) || followed.includes(property))),
  );
  const cause = isSwayed
    ? undefined
    : changedNeighbour(resource, entryOf(rules.followsNeighbours, attribute));
  return named(isSwayed || cause ? 'doubtful' : 'kept', cause);
}

/** A resource of one of these types that is wired to this one, on either side, and that the update changes. */
function changedNeighbour(resource: Resource, types: Value | undefined): Resource | undefined {
  const { level, name } = resource;
  if (!Array.isArray(types) || level.kind !== 'template' || !level.previous) return undefined;
  const wiredIn = (side: TemplateLevel, to: string): Resource[] =>
    side.names
      .filter((other) => side.needs.get(other)?.has(to) || side.needs.get(to)?.has(other))
      .flatMap((other) => side.resource(other) ?? [])
      .filter(({ builtinType }) => types.includes(builtinType));
  // A floating IP reaches a server through its port.
  const near = (side: TemplateLevel): Resource[] =>
    wiredIn(side, name).flatMap((other) => [other, ...wiredIn(side, other.name)]);
  const [before, after] = [near(level.previous), near(level)];
  const matters = ({ verdict }: Resource): boolean =>
    verdict.identity !== 'kept' || verdict.findings.some(({ property }) => property && !isLabel(property));
  return after.find(matters) ?? before.find((old) => !after.some((other) => other.name === old.name));
}
