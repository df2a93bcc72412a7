import { printableJson } from '../printable';
import { fixFields, type Report } from './report';

export const jsonReport: Report = (files) => {
  const entries = files.flatMap(({ file, diagnostics }) =>
    diagnostics.map(({ line, column, start, end, severity, rule, message, resource, fix, origin }) => ({
      file,
      line,
      column,
      endColumn: column + end - start,
      severity,
      rule,
      message,
      resource,
      ...(fix && fixFields(fix)),
      origin,
    })),
  );
  return `${printableJson(JSON.stringify(entries, undefined, 2))}\n`;
};
