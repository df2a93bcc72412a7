import { type Diagnostic, type Fix, isSafe, RISK_NOTES } from '../../hot/rules';
import { counted } from '../../hot/words';
import { printable } from '../printable';
import { excerptOf } from './excerpt';
import type { LintedFile, Report } from './report';

/** Each diagnostic with its line of source, and then a count. */
export const textReport: Report = (files) => {
  const all = files.flatMap(({ diagnostics }) => diagnostics);
  const counts = (['error', 'warning', 'hint'] as const)
    .map(
      (severity) => [all.filter((diagnostic) => diagnostic.severity === severity).length, severity] as const,
    )
    .filter(([count]) => count > 0)
    .map(([count, severity]) => counted(count, severity));
  const summary = `${counts.join(', ') || 'No problems'} in ${counted(files.length, 'file')}.`;
  const entries = files.flatMap((linted) =>
    linted.diagnostics.map((diagnostic) => entry(linted, diagnostic)),
  );
  return `${[...entries, [summary, ...fixCounts(all)].join(' ')].join('\n\n')}\n`;
};

function fixCounts(diagnostics: readonly Diagnostic[]): string[] {
  const fixes = diagnostics.flatMap(({ fix }) => fix ?? []);
  const safe = fixes.filter(isSafe).length;
  const unsafe = fixes.length - safe;
  return [
    ...(safe > 0 ? [`--fix can mend ${safe}.`] : []),
    ...(unsafe > 0
      ? [`${unsafe} unsafe ${unsafe === 1 ? 'fix needs' : 'fixes need'} --fix --unsafe-fixes.`]
      : []),
  ];
}

function fixHeading(fix: Fix): string {
  return isSafe(fix) ? 'fix' : `unsafe fix (${RISK_NOTES[fix.risk]})`;
}

function entry({ file, text, secrets }: LintedFile, diagnostic: Diagnostic): string {
  const { line, column, severity, message, rule, fix } = diagnostic;
  const { source, marks } = excerptOf(text, diagnostic, secrets);
  const gutter = ' '.repeat(String(line).length);
  return [
    `${file}:${line}:${column}: ${severity}: ${message} [${rule}]`,
    `  ${line} | ${source}`,
    `  ${gutter} | ${marks}`,
    ...(fix ? [`  ${gutter} = ${fixHeading(fix)}: ${fix.label}`] : []),
  ]
    .map(printable)
    .join('\n');
}
