import {
  type ChangedValue,
  changedIn,
  type Hazard,
  hasUnseen,
  hazardsIn,
  type Impact,
  type ResourceImpact,
  tallyText,
} from '../../../hot/impact';
import { abridged } from '../../../hot/words';
import { describeVersion, type StackComparison } from '../../diff/compare';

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

/** The hazards of all comparisons. With several, each says which one it belongs to. */
export function hazardsOf({ comparisons }: DiffResult): Hazard[] {
  return comparisons.flatMap((comparison) => {
    const hazards = hazardsIn({ ...comparison.impact, traffic: comparison.traffic });
    const stack = describeVersion(comparison.new.input ? comparison.new : comparison.old);
    return comparisons.length > 1
      ? hazards.map((hazard) => ({ ...hazard, text: `${hazard.text} [${stack}]` }))
      : hazards;
  });
}

/** Returns a function that gives a resource's changed values, with a remark for lines that it has given before. */
export function valuesOnce(): (resource: ResourceImpact) => ChangedValue[] {
  const firsts = new Map<string, string>();
  return ({ values = [], resourcePath }) =>
    values.map((value) => {
      const key = value.lines?.join('\n');
      const first = key === undefined ? undefined : firsts.get(key);
      if (first !== undefined) return { name: value.name, remark: `changes as ${first} does` };
      if (key !== undefined) firsts.set(key, `${value.name} of ${resourcePath.join('/')}`);
      return value;
    });
}
