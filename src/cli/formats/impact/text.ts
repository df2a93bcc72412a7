import {
  type ChangedValue,
  changedIn,
  changedValueText,
  hazardSections,
  type Outcome,
  outcomeOf,
  type ResourceImpact,
  reasonText,
  trafficSections,
} from '../../../hot/impact';
import { describeComparison } from '../../diff/compare';
import { printable } from '../../printable';
import { hazardsOf, type ImpactReport, notesOn, subtotalOf, valuesOnce, verdictOn } from './summary';

const SIGNS: Readonly<Record<Outcome, string>> = {
  fails: '~',
  deleted: '-',
  replaced: '!',
  erased: '!',
  unknown: '?',
  updated: '~',
  added: '+',
  unchanged: '=',
};

export const textReport: ImpactReport = (result) => {
  const valuesOf = valuesOnce();
  const hazards = hazardSections(hazardsOf(result)).map(({ heading, lines }) => section(heading, lines));
  const paragraphs = result.comparisons.flatMap((comparison) => [
    [`Compared ${describeComparison(comparison)}.`],
    ...changedIn(comparison.impact.resources).map((resource) => entry(resource, valuesOf)),
    ...trafficSections(comparison.traffic).map(([heading, lines]) => section(heading, lines)),
    comparison.impact.assumptions,
    subtotalOf(result, comparison.impact),
  ]);
  const texts = [...hazards, ...paragraphs, notesOn(result), [verdictOn(result)]]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map(printable).join('\n'));
  return `${texts.join('\n\n')}\n`;
};

function section(heading: string, lines: readonly string[]): string[] {
  return [`${heading}:`, ...lines.map((line) => `    ${line}`)];
}

function entry(resource: ResourceImpact, valuesOf: (resource: ResourceImpact) => ChangedValue[]): string[] {
  const { resourcePath, type, fails, count, reasons, losses, notes, inside } = resource;
  const outcome = outcomeOf(resource);
  const margin = '    '.repeat(resourcePath.length - 1);
  const values = valuesOf(resource).flatMap((value) => [
    changedValueText(value),
    ...(value.lines ?? []).map((line) => `    ${line}`),
  ]);
  const details = [...reasons.map(reasonText), ...losses.map((loss) => `Data: ${loss}`), ...notes, ...values];
  const members = count > 1 ? `, ${count} members` : '';
  return [
    `${margin}${SIGNS[outcome]} ${resourcePath.join('/')}${type ? ` (${type})` : ''}: ${fails ? 'the update fails' : outcome}${members}`,
    ...details.map((line) => `${margin}    ${line}`),
    ...changedIn(inside).flatMap((inner) => entry(inner, valuesOf)),
  ];
}
