/** Says whether an update changes an ID or an attribute that only the cloud knows. */
import { entryOf, type Term } from '../evaluate';
import { isLabel } from '../kinds/updates';
import type { ComparedResource } from './compared-resource';
import type { ComparedStack } from './compared-stack';
import type { UpdateSide } from './side';

/** How a value that a resource gives compares with what it gave before the update. */
export type Continuity = 'kept' | 'fresh' | 'doubtful';

export interface TermContinuity {
  readonly continuity: Continuity;
  readonly resource: ComparedResource;
  /** A connected resource whose change makes the attribute doubtful. */
  readonly neighbour?: ComparedResource | undefined;
}

/** Undefined for a term that is no ID or attribute of a resource on that side. */
export function continuityOf(side: UpdateSide, term: Term | undefined): TermContinuity | undefined {
  if (term?.kind !== 'id' && term?.kind !== 'attribute') return undefined;
  const resource = side.find(term.resource);
  if (!resource) return undefined;
  return term.kind === 'id'
    ? { resource, continuity: ofId(resource) }
    : ofAttribute(resource, term.attribute);
}

function ofId(resource: ComparedResource): Continuity {
  const { identity } = resource.verdict;
  // A template that cannot be read may give out the ID of anything in it.
  const isClosed = resource.implementation.kind === 'template' && !resource.contents;
  return isClosed && identity !== 'fresh' ? ofAnyUpdate(resource) : identity;
}

function ofAnyUpdate({ verdict, inside }: ComparedResource): Continuity {
  return verdict.findings.length > 0 || inside === 'limit' ? 'doubtful' : 'kept';
}

function ofAttribute(resource: ComparedResource, attribute: string): TermContinuity {
  const { verdict, rules } = resource;
  const isUnique = attribute === 'show' || rules.unique?.includes(attribute);
  if (verdict.identity !== 'kept')
    return { resource, continuity: verdict.identity === 'fresh' && isUnique ? 'fresh' : 'doubtful' };
  // The attribute is made anew by any update, or comes from something that cannot be looked into.
  if (rules.whenUpdated || resource.inside) return { resource, continuity: ofAnyUpdate(resource) };

  const followed = entryOf(rules.follows, attribute);
  const followsChange = verdict.findings.some(
    ({ property, effect }) =>
      effect.outcome === 'reaches-inside' ||
      (property !== undefined && (!Array.isArray(followed) || followed.includes(property))),
  );
  const types = followsChange ? undefined : entryOf(rules.followsNeighbours, attribute);
  const neighbour = Array.isArray(types) ? changedNeighbour(resource, types) : undefined;
  return { resource, neighbour, continuity: followsChange || neighbour ? 'doubtful' : 'kept' };
}

/** Finds a resource of one of these types that is connected to this one, on either side, and that the update changes. */
function changedNeighbour(
  { container, name }: ComparedResource,
  types: readonly unknown[],
): ComparedResource | undefined {
  if (container.kind !== 'stack' || !container.previous) return undefined;
  const connected = (stack: ComparedStack, to: string): ComparedResource[] =>
    stack.neighboursOf(to).filter(({ builtinType }) => types.includes(builtinType));
  // A floating IP reaches a server through its port.
  const near = (stack: ComparedStack): ComparedResource[] =>
    connected(stack, name).flatMap((other) => [other, ...connected(stack, other.name)]);
  const [before, after] = [near(container.previous), near(container)];
  const matters = ({ verdict }: ComparedResource): boolean =>
    verdict.identity !== 'kept' || verdict.findings.some(({ property }) => property && !isLabel(property));
  return after.find(matters) ?? before.find((old) => !after.some((other) => other.name === old.name));
}
