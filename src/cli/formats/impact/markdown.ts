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
import { fencedCode, markdownBlock, markdownText } from '../../../hot/markdown-text';
import { describeComparison, type StackComparison } from '../../diff/compare';
import { printable } from '../../printable';
import {
  type DiffResult,
  hazardsOf,
  type ImpactReport,
  notesOn,
  subtotalOf,
  valuesOnce,
  verdictOn,
} from './summary';

/** A comment on a pull request holds about 65,000 characters. */
const MAX_TABLE_CHARACTERS = 32_000;
const MAX_TEXT_CHARACTERS = 16_000;

const BOLD_OUTCOMES: readonly Outcome[] = ['fails', 'deleted', 'replaced', 'erased'];

export const markdownReport: ImpactReport = (result) => {
  const { comparisons } = result;
  const changed = comparisons.filter(({ impact }) => changedIn(impact.resources).length > 0);
  const valuesOf = valuesOnce();
  const paragraphs = [
    ['### Stack update'],
    ...hazardSections(hazardsOf(result)).map(({ heading, lines }) => list(heading, lines)),
    [verdictOn(result)],
    ...comparisons.flatMap((comparison) => section(result, comparison, valuesOf, 1 / changed.length)),
    bullets(notesOn(result)),
  ];
  return `${paragraphs.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n')}\n`;
};

/** `share` is the part of the room that this comparison may take. */
function section(
  result: DiffResult,
  comparison: StackComparison,
  valuesOf: (resource: ResourceImpact) => ChangedValue[],
  share: number,
): string[][] {
  const { impact } = comparison;
  const resources = allChanged(impact.resources).map((resource) => ({
    ...resource,
    values: valuesOf(resource),
  }));
  const rows = fitting(resources.map(rowOf), MAX_TABLE_CHARACTERS * share);
  const allTexts = resources.flatMap(textsOf);
  const texts = fitting(allTexts, MAX_TEXT_CHARACTERS * share);
  return [
    [`Compared ${asText(describeComparison(comparison))}.`],
    subtotalOf(result, impact),
    rows.length > 0 ? ['| Resource | Type | Change | Why |', '| --- | --- | --- | --- |', ...rows] : [],
    rows.length < resources.length ? [`${resources.length - rows.length} more rows are left out.`] : [],
    ...texts.map((text) => [text]),
    texts.length < allTexts.length
      ? [`${allTexts.length - texts.length} more changed texts are left out.`]
      : [],
    ...trafficSections(comparison.traffic).map(([heading, lines]) => list(heading, lines)),
    bullets(impact.assumptions),
  ];
}

function allChanged(resources: readonly ResourceImpact[]): ResourceImpact[] {
  return changedIn(resources).flatMap((resource) => [resource, ...allChanged(resource.inside)]);
}

function fitting(texts: readonly string[], room: number): string[] {
  let left = room;
  return texts.filter((text) => {
    left -= text.length;
    return left > 0;
  });
}

function rowOf(resource: ResourceImpact): string {
  const { resourcePath, type = '', count, reasons, losses, notes, values = [] } = resource;
  const outcome = outcomeOf(resource);
  const why = [
    ...reasons.map((chain) => asText(reasonText(chain))),
    ...losses.map((loss) => `**${asText(loss)}**`),
    ...notes.map(asText),
    ...values.flatMap((value) => (value.lines ? [] : asText(changedValueText(value)))),
  ];
  const cells = [
    asText(resourcePath.join('/')) + (count > 1 ? ` (${count} members)` : ''),
    asText(type),
    BOLD_OUTCOMES.includes(outcome) ? `**${outcome}**` : outcome,
    why.join('<br>'),
  ];
  return `| ${cells.join(' | ')} |`;
}

function textsOf({ resourcePath, values = [] }: ResourceImpact): string[] {
  return values.flatMap(({ name, lines }) => {
    const heading = `Changes in ${asText(name)} of ${asText(resourcePath.join('/'))}:`;
    return lines ? [heading, '', ...fencedCode('diff', lines.map(printable))].join('\n') : [];
  });
}

const MAX_BULLETS = 20;

function list(heading: string, lines: readonly string[]): string[] {
  const more = lines.length > MAX_BULLETS ? [`${lines.length - MAX_BULLETS} more`] : [];
  return [`**${heading}:**`, '', ...bullets([...lines.slice(0, MAX_BULLETS), ...more])];
}

function bullets(lines: readonly string[]): string[] {
  return lines.map((line) => `- ${markdownBlock(printable(line))}`);
}

function asText(text: string): string {
  return markdownText(printable(text));
}
