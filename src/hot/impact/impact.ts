import { kindOf } from '../kinds';
import { MAY_FAIL, REBOOTS } from '../kinds/common/updates';
import type { TrafficImpact } from './traffic';

/** What an update does to a stack. Plain data, so that it can leave the worker. */
export interface Impact {
  /** Set by the callers that also compare who can reach what. */
  readonly traffic?: TrafficImpact | undefined;
  /** The root's resources, in the order in which they are written, and then those that are deleted. */
  readonly resources: readonly ResourceImpact[];
  /** Why Heat would refuse the update or stop in it, each as a sentence. */
  readonly failures: readonly string[];
  /** What is not known and is taken to be the same on both sides, each as a sentence. */
  readonly assumptions: readonly string[];
  /** The files that are missing and the types that nothing maps. Nothing behind them is compared. */
  readonly unseen: { readonly files: readonly string[]; readonly types: readonly string[] };
}

/** The gravest first. */
export const CHANGES = ['deleted', 'replaced', 'unknown', 'updated', 'added', 'unchanged'] as const;
export type ResourceChange = (typeof CHANGES)[number];

export interface ResourceImpact {
  readonly name: string;
  /** The names that lead to it from the root, its own last. */
  readonly resourcePath: readonly string[];
  readonly type: string | undefined;
  readonly change: ResourceChange;
  /** How many members of a large group it stands for, or else 1. */
  readonly count: number;
  /** Each is a chain of clauses, of which every one follows from the one before. */
  readonly reasons: readonly (readonly string[])[];
  /** The change is unknown, and may be a replacement or a deletion. */
  readonly mayDestroy: boolean;
  /** The update is sure to fail at this resource. */
  readonly fails: boolean;
  /** The data that is lost, each as a sentence. One that starts with `IF_SO` is not sure. */
  readonly losses: readonly string[];
  /** What else to know, each as a sentence. */
  readonly notes: readonly string[];
  /** The parts of its properties that change, if there are any to show. */
  readonly values?: readonly ChangedValue[];
  /** Where it is written: as which resource of which file, and the way to that template. */
  readonly place: {
    readonly file: string;
    readonly resource: string;
    readonly resourcePath: readonly string[];
  };
  /** Of a group that loses its last members for want of a choice: those that stay. */
  readonly couldGoInstead: readonly string[];
  /** The resources of its nested stack, or its members. `*` stands for each member of a group whose size is unknown or very large. */
  readonly inside: readonly ResourceImpact[];
}

/** A property, or a part of one. It has either the two values, or `lines`, or a `remark`. Secrets are masked. */
export interface ChangedValue {
  /** Such as `networks[0].port`. */
  readonly name: string;
  /** Each is one line of text, or undefined on the side that does not set it. */
  readonly before?: string | undefined;
  readonly after?: string | undefined;
  /** A unified diff, for user data and other texts of several lines. */
  readonly lines?: readonly string[];
  readonly remark?: string;
}

/** Such as "flavor: small → large". For a text, this is the heading of its lines. */
export function changedValueText({ name, before, after, lines, remark }: ChangedValue): string {
  if (lines) return `${name}:`;
  return `${name}: ${remark ?? `${before ?? '(not set)'} → ${after ?? '(not set)'}`}`;
}

export function reasonText(chain: readonly string[]): string {
  return chain.join(', so ');
}

/** Resources with all that they hold, each before its contents. */
export function withContents(resources: readonly ResourceImpact[]): ResourceImpact[] {
  return resources.flatMap((resource) => [resource, ...withContents(resource.inside)]);
}

/** Starts a sentence that holds only if an unknown change comes about. */
export const IF_SO = 'If so: ';

/** In place of a sentence that would give a secret away. */
export const SOME_LOSS = 'Data in it is lost.';

/** What to call a resource's part in an update, the gravest first. */
export const OUTCOMES = [
  'fails',
  'deleted',
  'replaced',
  'erased',
  'unknown',
  'updated',
  'added',
  'unchanged',
] as const;
export type Outcome = (typeof OUTCOMES)[number];

export function outcomeOf(resource: ResourceImpact): Outcome {
  if (resource.fails) return 'fails';
  return isErased(resource) ? 'erased' : resource.change;
}

/** Heat keeps the resource, but data in it is sure to be lost, as when a server is rebuilt. */
export function isErased({ change, losses }: ResourceImpact): boolean {
  return change !== 'replaced' && change !== 'deleted' && losses.some((loss) => !loss.startsWith(IF_SO));
}

/** It may be replaced, deleted or erased, and what would settle that is not known. */
export function isAtRisk({ mayDestroy, losses }: ResourceImpact): boolean {
  return mayDestroy || (losses.length > 0 && losses.every((loss) => loss.startsWith(IF_SO)));
}

/** How many resources pass a test, at any depth. */
export function countOf(
  resources: readonly ResourceImpact[],
  passes: (resource: ResourceImpact) => boolean,
): number {
  return resources.reduce(
    (sum, resource) => sum + resource.count * (Number(passes(resource)) + countOf(resource.inside, passes)),
    0,
  );
}

/** Such as "1 deleted, 2 replaced". Each resource is counted once, so one that is erased is not also updated. */
export function tallyText(resources: readonly ResourceImpact[]): string {
  return OUTCOMES.flatMap((outcome) => {
    const count = countOf(
      resources,
      (resource) => (isErased(resource) ? 'erased' : resource.change) === outcome,
    );
    return count > 0 ? `${count} ${outcome}` : [];
  }).join(', ');
}

/** The place in `OUTCOMES` of the gravest thing that happens to a resource or in it. */
export function gravityOf(resource: ResourceImpact): number {
  return resource.inside.reduce(
    (gravest, inner) => Math.min(gravest, gravityOf(inner)),
    OUTCOMES.indexOf(outcomeOf(resource)),
  );
}

/** The gravest first. */
export const HAZARD_KINDS = [
  'fails',
  'loses-data',
  'exposed',
  'reboots',
  'may-lose-data',
  'may-be-exposed',
  'may-fail',
] as const;
export type HazardKind = (typeof HAZARD_KINDS)[number];

export interface Hazard {
  readonly kind: HazardKind;
  /** The resource that the text is about, unless the text names it. */
  readonly path?: string;
  readonly text: string;
}

/** What a resource itself loses, and whether it reboots or may stop the update. */
export function hazardsAt(resource: ResourceImpact): Hazard[] {
  const { resourcePath, type, change, count, losses, notes, reasons, mayDestroy } = resource;
  const hazard = (kind: HazardKind, text: string): Hazard => ({
    kind,
    path: resourcePath.join('/') + (count > 1 ? ` (${count} members)` : ''),
    text,
  });
  const fate = change === 'replaced' || change === 'deleted' ? `It is ${change}. ` : '';
  const ifSo = `It may be ${mayDestroy ? 'replaced or deleted' : 'changed'}. `;
  // A server that boots from a volume loses nothing, but it does go down.
  const isRestarted = change === 'replaced' && losses.length === 0 && kindOf(type).role === 'server';
  const isUnsure = (text: string): boolean => text.startsWith(IF_SO);
  return [
    ...losses.map((loss) =>
      isUnsure(loss) ? hazard('may-lose-data', ifSo + loss) : hazard('loses-data', fate + loss),
    ),
    ...(isRestarted ? [hazard('reboots', 'It is replaced by a new server.')] : []),
    ...notes.flatMap((note) =>
      note.endsWith(REBOOTS) ? hazard('reboots', isUnsure(note) ? ifSo + note : note) : [],
    ),
    ...[...reasons.map((chain) => chain.at(-1) ?? ''), ...notes].flatMap((text) =>
      text.toLowerCase().includes(MAY_FAIL.toLowerCase()) ? hazard('may-fail', text) : [],
    ),
  ];
}

/** The place in `HAZARD_KINDS` of the gravest hazard at a resource or in it, or one past the end. */
function hazardRankOf(resource: ResourceImpact): number {
  const own = hazardsAt(resource).map(({ kind }) => HAZARD_KINDS.indexOf(kind));
  return resource.inside.reduce(
    (gravest, inner) => Math.min(gravest, hazardRankOf(inner)),
    resource.fails ? 0 : Math.min(HAZARD_KINDS.length, ...own),
  );
}

/** Those with a hazard come first, and then the graver changes. */
export function gravestFirst(resources: readonly ResourceImpact[]): ResourceImpact[] {
  return resources
    .map((resource) => ({ resource, hazard: hazardRankOf(resource), gravity: gravityOf(resource) }))
    .sort((a, b) => a.hazard - b.hazard || a.gravity - b.gravity)
    .map(({ resource }) => resource);
}

/** Those that do not stay as they are, the gravest first. */
export function changedIn(resources: readonly ResourceImpact[]): ResourceImpact[] {
  return gravestFirst(resources.filter((resource) => OUTCOMES[gravityOf(resource)] !== 'unchanged'));
}

/** Whether anything that the stack is made from could not be looked at, so that "no changes" would be a guess. */
export function hasUnseen({ unseen }: Impact): boolean {
  return unseen.files.length + unseen.types.length > 0;
}
