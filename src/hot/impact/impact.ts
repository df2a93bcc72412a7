/** What an update does to a stack. Plain data, so that it can leave the worker. */
export interface Impact {
  /** The root's resources, in the order in which they are written, and then those that are deleted. */
  readonly resources: readonly ResourceImpact[];
  /** Why Heat would refuse the update or stop in it, each as a sentence. */
  readonly failures: readonly string[];
  /** What is not known and is taken to be the same on both sides, each as a sentence. */
  readonly assumptions: readonly string[];
}

/** The gravest first. */
export const CHANGES = ['deleted', 'replaced', 'unknown', 'updated', 'added', 'unchanged'] as const;
export type Change = (typeof CHANGES)[number];

export interface ResourceImpact {
  readonly name: string;
  /** The names that lead to it from the root, its own last. */
  readonly trail: readonly string[];
  readonly type: string | undefined;
  readonly change: Change;
  /** Each is a chain of clauses, of which every one follows from the one before. */
  readonly reasons: readonly (readonly string[])[];
  /** The change is unknown, and may be a replacement or a deletion. */
  readonly mayDestroy: boolean;
  /** The update is sure to fail at this resource. */
  readonly fails: boolean;
  /** The data that is lost, each as a sentence. */
  readonly losses: readonly string[];
  /** What else to know, each as a sentence. */
  readonly notes: readonly string[];
  /** Where it is written: as which resource of which file, and the way to that template. */
  readonly place: { readonly file: string; readonly resource: string; readonly trail: readonly string[] };
  /** Of a group that loses its last members for want of a choice: those that stay. */
  readonly couldGoInstead: readonly string[];
  /** The resources of its nested stack, or its members. `*` stands for each member of a group of unknown size. */
  readonly inside: readonly ResourceImpact[];
}

export function reasonText(chain: readonly string[]): string {
  return chain.join(', so ');
}

/** Resources with all that they hold, each before its contents. */
export function withContents(resources: readonly ResourceImpact[]): ResourceImpact[] {
  return resources.flatMap((resource) => [resource, ...withContents(resource.inside)]);
}

export type Tally = Readonly<Record<Change, number>>;

/** How many resources have each change, at any depth. */
export function tally(resources: readonly ResourceImpact[]): Tally {
  const counts = { deleted: 0, replaced: 0, unknown: 0, updated: 0, added: 0, unchanged: 0 };
  for (const { change } of withContents(resources)) counts[change]++;
  return counts;
}

/** Such as "1 deleted, 2 replaced". */
export function tallyText(counts: Tally, changes: readonly Change[] = CHANGES): string {
  return changes.flatMap((change) => (counts[change] > 0 ? `${counts[change]} ${change}` : [])).join(', ');
}

/** Those that do not stay as they are, by the gravest thing that happens to them or in them. */
export function changedIn(resources: readonly ResourceImpact[]): ResourceImpact[] {
  const gravity = (resource: ResourceImpact): number =>
    Math.min(resource.fails ? -1 : CHANGES.indexOf(resource.change), ...resource.inside.map(gravity));
  return resources
    .filter(({ change }) => change !== 'unchanged')
    .map((resource) => ({ resource, rank: gravity(resource) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ resource }) => resource);
}
