import {
  type Change,
  changedIn,
  type Impact,
  type ResourceImpact,
  reasonText,
  tally,
  tallyText,
} from '../../hot/impact';
import { toJson } from '../json';
import { printable } from '../printable';

export const IMPACT_REPORTS = { text: textReport, json: jsonReport, markdown: markdownReport };

function summary({ resources }: Impact): string {
  const counts = tallyText(tally(resources));
  if (changedIn(resources).length > 0) return `${counts}.`;
  return counts ? `No changes: ${counts}.` : 'No changes.';
}

const SIGNS: Readonly<Record<Change, string>> = {
  deleted: '-',
  replaced: '!',
  unknown: '?',
  updated: '~',
  added: '+',
  unchanged: '=',
};

function textReport(impact: Impact): string {
  const entry = (resource: ResourceImpact): string[] => {
    const { trail, type, change, fails, reasons, losses, notes, inside } = resource;
    const margin = '    '.repeat(trail.length - 1);
    const details = [...reasons.map(reasonText), ...losses.map((loss) => `Data: ${loss}`), ...notes];
    return [
      `${margin}${SIGNS[change]} ${trail.join('/')}${type ? ` (${type})` : ''}: ${fails ? 'the update fails' : change}`,
      ...details.map((line) => `${margin}    ${line}`),
      ...changedIn(inside).flatMap(entry),
    ];
  };
  const paragraphs = [
    ...changedIn(impact.resources).map(entry),
    impact.assumptions,
    [impact.failures.length > 0 ? `The update would fail. Otherwise: ${summary(impact)}` : summary(impact)],
  ];
  const texts = paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map(printable).join('\n'));
  return `${texts.join('\n\n')}\n`;
}

function jsonReport({ resources, failures, assumptions }: Impact): string {
  const byName = (list: readonly ResourceImpact[]): object =>
    Object.fromEntries(
      list.map(({ name, type, change, reasons, losses, notes, fails, mayDestroy, inside }) => [
        name,
        {
          change,
          reasons: [...reasons.map(reasonText), ...losses, ...notes],
          type,
          losesData: losses.length > 0,
          mayDestroy,
          fails,
          resources: inside.length > 0 ? byName(inside) : undefined,
        },
      ]),
    );
  return `${toJson({ resources: byName(resources), summary: tally(resources), failures, assumptions })}\n`;
}

/** A comment on a pull request holds about 65,000 characters. */
const MAX_TABLE = 50_000;

function markdownReport(impact: Impact): string {
  const rowsOf = (resource: ResourceImpact): string[] => {
    const { trail, type = '', change, fails, reasons, losses, notes, inside } = resource;
    const isGrave = fails || change === 'deleted' || change === 'replaced';
    const why = [
      ...reasons.map((chain) => asText(reasonText(chain))),
      ...losses.map((loss) => `**${asText(loss)}**`),
      ...notes.map(asText),
    ];
    const cells = [
      asText(trail.join('/')),
      asText(type),
      isGrave ? `**${fails ? 'fails' : change}**` : change,
    ];
    return [`| ${[...cells, why.join('<br>')].join(' | ')} |`, ...changedIn(inside).flatMap(rowsOf)];
  };
  const all = changedIn(impact.resources).flatMap(rowsOf);
  let room = MAX_TABLE;
  const rows = all.filter((row) => {
    room -= row.length;
    return room > 0;
  });
  const bullets = (lines: readonly string[]): string[] => lines.map((line) => `- ${asText(line)}`);
  const paragraphs = [
    ['### Stack update'],
    [summary(impact)],
    impact.failures.length > 0 ? ['**The update would fail:**', '', ...bullets(impact.failures)] : [],
    rows.length > 0 ? ['| Resource | Type | Change | Why |', '| --- | --- | --- | --- |', ...rows] : [],
    rows.length < all.length ? [`${all.length - rows.length} more rows are left out.`] : [],
    bullets(impact.assumptions),
  ];
  return `${paragraphs.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n')}\n`;
}

const ENTITIES: Readonly<Record<string, string>> = { '<': '&lt;', '>': '&gt;', '&': '&amp;' };

/** A template's names and values must not become markup, links, mentions or new cells. */
function asText(text: string): string {
  return (
    printable(text)
      .replace(/[\\`*[\]|~$]|(?<![a-z\d])_|_(?![a-z\d])/gi, '\\$&')
      .replace(/[<>&]/g, (character) => ENTITIES[character] ?? '')
      // Forges make links of these whatever is escaped, unless something stands in between.
      .replace(/[@#](?=\w)|:(?=\/\/)|\bwww(?=\.)/gi, '$&&#8203;')
  );
}
