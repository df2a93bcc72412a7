import type { Diagnostic } from '../../hot/rules';
import { counted } from '../../hot/words';
import { printable } from '../printable';
import type { Linted, Report } from './report';

/** Each diagnostic with its line of source, and then a count. */
export const textReport: Report = (files) => {
  const all = files.flatMap(({ diagnostics }) => diagnostics);
  const counts = (['error', 'warning', 'hint'] as const)
    .map(
      (severity) => [all.filter((diagnostic) => diagnostic.severity === severity).length, severity] as const,
    )
    .filter(([count]) => count > 0)
    .map(([count, severity]) => counted(count, severity));
  const fixable = all.filter(({ fix }) => fix).length;
  const summary = `${counts.join(', ') || 'No problems'} in ${counted(files.length, 'file')}.`;
  const entries = files.flatMap((linted) =>
    linted.diagnostics.map((diagnostic) => entry(linted, diagnostic)),
  );
  return `${[...entries, fixable > 0 ? `${summary} --fix can mend ${fixable}.` : summary].join('\n\n')}\n`;
};

/** JSON on one line would otherwise fill the screen. */
const MAX_BEFORE = 80;
const MAX_EXCERPT = 160;

function entry({ file, text }: Linted, diagnostic: Diagnostic): string {
  const { line, column, start, end, severity, message, rule, fix } = diagnostic;
  const before = Math.min(column - 1, MAX_BEFORE);
  const [excerpt = ''] = text.slice(start - before, start - before + MAX_EXCERPT).split('\n');
  const marks = '^'.repeat(Math.max(1, Math.min(end - start, excerpt.length - before)));
  const gutter = ' '.repeat(String(line).length);
  return [
    `${file}:${line}:${column}: ${severity}: ${message} [${rule}]`,
    `  ${line} | ${excerpt}`,
    `  ${gutter} | ${' '.repeat(before)}${marks}`,
    ...(fix ? [`  ${gutter} = fix: ${fix.label}`] : []),
  ]
    .map(printable)
    .join('\n');
}

export { printable };
