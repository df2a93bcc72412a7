import type { Diagnostic } from '../../hot/rules';
import { counted } from '../../hot/words';
import { printable } from '../printable';
import { excerptOf } from './excerpt';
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

function entry({ file, text, secrets }: Linted, diagnostic: Diagnostic): string {
  const { line, column, severity, message, rule, fix } = diagnostic;
  const { source, marks } = excerptOf(text, diagnostic, secrets);
  const gutter = ' '.repeat(String(line).length);
  return [
    `${file}:${line}:${column}: ${severity}: ${message} [${rule}]`,
    `  ${line} | ${source}`,
    `  ${gutter} | ${marks}`,
    ...(fix ? [`  ${gutter} = fix: ${fix.label}`] : []),
  ]
    .map(printable)
    .join('\n');
}

export { printable };
