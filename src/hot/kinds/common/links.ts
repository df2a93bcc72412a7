import type { Draft, Resource } from '../../model';
import { at, type Data, type DataMap, equal } from '../../syntax';
import type { Role } from './kind';
import { AlreadyConnected, isUnset, setTarget, type WireEnd } from './recipe';
import { kindFor, nounFor, typeFor } from './registry';
import { resourcesWith, sameThing } from './topology';

/** Adds a resource that joins others, such as a port. It inherits their conditions. */
export function addLink(
  draft: Draft,
  type: string,
  name: string,
  properties: DataMap,
  serves: readonly WireEnd[],
): Resource {
  const conditions: Data[] = serves
    .flatMap(({ resource }) => at(resource?.body, 'condition') ?? [])
    .filter((condition, index, all) => all.findIndex((other) => equal(other, condition)) === index);
  const [only] = conditions;
  const condition: DataMap =
    only === undefined ? {} : { condition: conditions.length > 1 ? { and: conditions } : only };
  return draft.resource(draft.add('resources', name, { type, ...condition, properties }));
}

/** A property of a joining resource, and the wire's end that the property refers to. */
type LinkProperty = readonly [string, WireEnd];

/** Joins two ends by a resource such as an attachment. Completes a half-filled one, or else adds one. */
export function joinByLink(
  draft: Draft,
  role: Role,
  name: string,
  sides: readonly [LinkProperty, LinkProperty],
  type = typeFor(role),
): string {
  const kind = kindFor(role);
  const links = resourcesWith(draft.template, role);
  const has = (link: Resource, [property, end]: LinkProperty): boolean =>
    sameThing(draft.template, draft.property(link, property), end.value);
  const lacks = (link: Resource, [property]: LinkProperty): boolean =>
    (kind.exclusive?.find((set) => set.includes(property)) ?? [property]).every((choice) =>
      choice === property ? isUnset(draft, link, choice) : draft.property(link, choice) === undefined,
    );

  const [a, b] = sides;
  if (links.some((link) => has(link, a) && has(link, b))) throw new AlreadyConnected(a[1], b[1]);
  for (const link of links) {
    if (link.type !== type) continue;
    if (has(link, a) && lacks(link, b)) return setTarget(draft, link, ...b);
    if (has(link, b) && lacks(link, a)) return setTarget(draft, link, ...a);
  }
  const properties = Object.fromEntries(sides.map(([property, { value }]) => [property, value]));
  return `Adds ${nounFor(role)} ${addLink(draft, type, name, properties, [a[1], b[1]]).name}`;
}
