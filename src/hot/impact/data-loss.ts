/** What becomes of the data in a resource that Heat deletes or replaces. */

import { entryOf, Unknown } from '../evaluate';
import { wordOf } from '../syntax';
import type { ComparedResource } from './compared-resource';
import type { ResourceImpact } from './impact';

export interface DataLoss {
  readonly losses: readonly string[];
  readonly notes: readonly string[];
  /** Heat only forgets it, and all that it holds. */
  readonly isRetained: boolean;
}

export const UNSEEN_LOSS = 'Any data in what it holds may be lost.';

const policyOf = (resource: ComparedResource | undefined): string | Unknown => {
  const policy = resource?.setting('deletion_policy');
  return policy instanceof Unknown ? policy : wordOf(policy ?? 'delete').toLowerCase();
};

/** `old` is from before the update, and its policy is the one that counts. */
export function dataLossOf(old: ComparedResource, successor?: ComparedResource): DataLoss {
  const kept = (note: string): DataLoss => ({ losses: [], notes: [note], isRetained: true });
  const policy = policyOf(old);
  const subject = successor ? 'The old one' : 'It';
  if (old.instance.isExternal) return kept(`${subject} is external, so Heat only forgets it.`);
  if (policy === 'retain')
    return kept(`${subject} stays in the cloud, outside the stack: deletion_policy is Retain.`);

  const { loss, lossDespiteSnapshot, savedAs = 'a snapshot' } = old.rules;
  if (policy === 'snapshot')
    return {
      losses: [lossDespiteSnapshot?.(old.values) ?? []].flat(),
      notes: [`${subject} is first saved as ${savedAs}: deletion_policy is Snapshot.`],
      isRetained: false,
    };
  const notes = [];
  if (policy instanceof Unknown) notes.push('Its deletion_policy is not known, and may keep it.');
  else if (successor && policyOf(successor) !== 'delete')
    notes.push('The new deletion_policy does not cover the old one. Set it in an update of its own first.');
  const lost = loss?.(old.values) ?? (hasUnseenContents(old) ? UNSEEN_LOSS : undefined);
  return { losses: lost ? [lost] : [], notes, isRetained: false };
}

function hasUnseenContents({ implementation, inside, rules }: ComparedResource): boolean {
  if (typeof inside === 'object') return false;
  return implementation.kind === 'unknown' || typeof inside === 'string' || rules.innerStack !== undefined;
}

/** The resources of the stack that the cloud deletes along with this one, unknown to Heat. */
export function takenWith(old: ComparedResource): ComparedResource[] {
  return (old.rules.deletesWithIt?.(old.values) ?? []).flatMap((id) => old.side.resourceWithId(id) ?? []);
}

/** Adds those losses, by label, to resources that are not already said to lose their data. */
export function withTaken(
  resources: readonly ResourceImpact[],
  taken: ReadonlyMap<string, string>,
): readonly ResourceImpact[] {
  if (taken.size === 0) return resources;
  return resources.map((resource) => {
    const loss = resource.losses.length === 0 ? taken.get(resource.resourcePath.join('/')) : undefined;
    return {
      ...resource,
      losses: loss ? [loss] : resource.losses,
      inside: withTaken(resource.inside, taken),
    };
  });
}

/** The added resource that a deleted one seems to have been renamed to. */
export function renameOf(
  old: ComparedResource,
  added: readonly ComparedResource[],
): ComparedResource | undefined {
  return added.find((resource) => {
    const { comparer } = resource.side;
    if (comparer.difference(old.setting('type'), resource.setting('type'))) return false;
    const names = new Set([...Object.keys(old.values), ...Object.keys(resource.values)]);
    // What it refers to may have been renamed with it.
    return [...names].every((name) => {
      const found = comparer.difference(entryOf(old.values, name), entryOf(resource.values, name));
      return !found || found.term?.kind === 'id' || found.term?.kind === 'attribute';
    });
  });
}
