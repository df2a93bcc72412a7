import {
  changedIn,
  type Outcome,
  outcomeOf,
  type ResourceImpact,
  reasonText,
  trafficSections,
} from '../../../hot/impact';
import { describeComparison } from '../../diff/compare';
import { printable } from '../../printable';
import { type ImpactReport, notesOn, subtotalOf, verdictOn } from './summary';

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
  const paragraphs = result.comparisons.flatMap((comparison) => [
    [`Compared ${describeComparison(comparison)}.`],
    ...trafficSections(comparison.traffic).map(([heading, lines]) => [
      `${heading}:`,
      ...lines.map((line) => `    ${line}`),
    ]),
    ...changedIn(comparison.impact.resources).map(entry),
    comparison.impact.assumptions,
    subtotalOf(result, comparison.impact),
  ]);
  const texts = [...paragraphs, notesOn(result), [verdictOn(result)]]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map(printable).join('\n'));
  return `${texts.join('\n\n')}\n`;
};

function entry(resource: ResourceImpact): string[] {
  const { trail, type, fails, count, reasons, losses, notes, inside } = resource;
  const outcome = outcomeOf(resource);
  const margin = '    '.repeat(trail.length - 1);
  const details = [...reasons.map(reasonText), ...losses.map((loss) => `Data: ${loss}`), ...notes];
  const members = count > 1 ? `, ${count} members` : '';
  return [
    `${margin}${SIGNS[outcome]} ${trail.join('/')}${type ? ` (${type})` : ''}: ${fails ? 'the update fails' : outcome}${members}`,
    ...details.map((line) => `${margin}    ${line}`),
    ...changedIn(inside).flatMap(entry),
  ];
}
