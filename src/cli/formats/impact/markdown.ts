import {
  changedIn,
  type Outcome,
  outcomeOf,
  type ResourceImpact,
  reasonText,
  trafficSections,
} from '../../../hot/impact';
import { describeComparison, type StackComparison } from '../../diff/compare';
import { printable } from '../../printable';
import { type DiffResult, type ImpactReport, notesOn, subtotalOf, verdictOn } from './summary';

/** A comment on a pull request holds about 65,000 characters. */
const MAX_TABLE_CHARACTERS = 50_000;

const BOLD_OUTCOMES: readonly Outcome[] = ['fails', 'deleted', 'replaced', 'erased'];

export const markdownReport: ImpactReport = (result) => {
  const { comparisons } = result;
  const changed = comparisons.filter(({ impact }) => changedIn(impact.resources).length > 0);
  const paragraphs = [
    ['### Stack update'],
    [verdictOn(result)],
    ...comparisons.flatMap((comparison) =>
      section(result, comparison, MAX_TABLE_CHARACTERS / changed.length),
    ),
    bullets(notesOn(result)),
  ];
  return `${paragraphs.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n')}\n`;
};

function section(result: DiffResult, comparison: StackComparison, maxLength: number): string[][] {
  const { impact } = comparison;
  const all = changedIn(impact.resources).flatMap(rowsOf);
  let left = maxLength;
  const rows = all.filter((row) => {
    left -= row.length;
    return left > 0;
  });
  return [
    [`Compared ${asText(describeComparison(comparison))}.`],
    subtotalOf(result, impact),
    impact.failures.length > 0 ? ['**The update would fail:**', '', ...bullets(impact.failures)] : [],
    ...trafficSections(comparison.traffic).map(([heading, lines]) => [
      `**${heading}:**`,
      '',
      ...abridgedBullets(lines),
    ]),
    rows.length > 0 ? ['| Resource | Type | Change | Why |', '| --- | --- | --- | --- |', ...rows] : [],
    rows.length < all.length ? [`${all.length - rows.length} more rows are left out.`] : [],
    bullets(impact.assumptions),
  ];
}

function rowsOf(resource: ResourceImpact): string[] {
  const { trail, type = '', count, reasons, losses, notes, inside } = resource;
  const outcome = outcomeOf(resource);
  const why = [
    ...reasons.map((chain) => asText(reasonText(chain))),
    ...losses.map((loss) => `**${asText(loss)}**`),
    ...notes.map(asText),
  ];
  const cells = [
    asText(trail.join('/')) + (count > 1 ? ` (${count} members)` : ''),
    asText(type),
    BOLD_OUTCOMES.includes(outcome) ? `**${outcome}**` : outcome,
    why.join('<br>'),
  ];
  return [`| ${cells.join(' | ')} |`, ...changedIn(inside).flatMap(rowsOf)];
}

const MAX_BULLETS = 20;

function abridgedBullets(lines: readonly string[]): string[] {
  const more = lines.length > MAX_BULLETS ? [`${lines.length - MAX_BULLETS} more`] : [];
  return bullets([...lines.slice(0, MAX_BULLETS), ...more]);
}

function bullets(lines: readonly string[]): string[] {
  return lines.map((line) => `- ${asText(line)}`);
}

const ENTITIES: Readonly<Record<string, string>> = { '<': '&lt;', '>': '&gt;', '&': '&amp;' };

/** A template's names and values must not become markup, links, mentions or new cells. */
function asText(text: string): string {
  return (
    printable(text)
      .replace(/[\\`*[\]|~$]|(?<![a-z\d])_|_(?![a-z\d])/gi, '\\$&')
      .replace(/[<>&]/g, (character) => ENTITIES[character] ?? '')
      // GitHub and GitLab turn mentions and URLs into links even when escaped, so a zero-width space splits them.
      .replace(/[@#](?=\w)|:(?=\/\/)|\bwww(?=\.)/gi, '$&&#8203;')
  );
}
