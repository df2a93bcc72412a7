import { changedIn, hasUnseen, type Impact, tallyText } from '../../../hot/impact';
import { abridged } from '../../../hot/words';
import type { StackComparison } from '../../diff/compare';

export interface DiffResult {
  readonly comparisons: readonly StackComparison[];
  /** Environments that fit no template. */
  readonly unused: readonly string[];
  /** Files that the old side of `--base` took from the work tree. */
  readonly untracked: readonly string[];
}

export type ImpactReport = (result: DiffResult) => string;

/** The verdict on all comparisons together. "No changes" is said only if there is nothing that could hide one. */
export function verdictOn({ comparisons, untracked }: DiffResult): string {
  const impacts = comparisons.map(({ impact }) => impact);
  const resources = impacts.flatMap((impact) => impact.resources);
  const scope = impacts.length > 1 ? ` in ${impacts.length} comparisons` : '';
  const counts = tallyText(resources);
  if (impacts.some(({ failures }) => failures.length > 0))
    return `The update would fail.${counts && ` Otherwise${scope}: ${counts}.`}`;
  if (changedIn(resources).length > 0) return `${counts}${scope}.`;
  const verdict =
    impacts.some(hasUnseen) || untracked.length > 0
      ? 'Nothing differs in what could be compared'
      : `No changes${scope}`;
  return counts ? `${verdict}: ${counts}.` : `${verdict}.`;
}

/** The counts of one comparison, if there are several. */
export function subtotalOf({ comparisons }: DiffResult, { resources }: Impact): string[] {
  return comparisons.length > 1 ? [`${tallyText(resources) || 'No resources'}.`] : [];
}

export function notesOn({ unused, untracked }: DiffResult): string[] {
  const lists = {
    'Not used, since no template declares their parameters': unused,
    'Files that git does not track are taken to be the same on both sides': untracked,
  };
  return Object.entries(lists).flatMap(([label, names]) =>
    names.length > 0 ? `${label}: ${abridged(names)}.` : [],
  );
}
