import { isAbsolute, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import manifest from '../../../package.json';
import { RULES, type Severity } from '../../hot/rules';
import { printableJson } from '../printable';
import { fixFields, type Report } from './report';

const LEVELS: Readonly<Record<Severity, string>> = { error: 'error', warning: 'warning', hint: 'note' };

/** SARIF 2.1.0, which code scanning services read. */
export const sarifReport: Report = (files) => {
  const rules = RULES.map(({ id, summary }) => ({ id, shortDescription: { text: summary } }));
  const results = files.flatMap(({ file, diagnostics }) =>
    diagnostics.map(({ rule, severity, message, line, column, start, end, origin, fix }) => ({
      ruleId: rule,
      level: LEVELS[severity],
      message: { text: message },
      locations: [location(file, { startLine: line, startColumn: column, endColumn: column + end - start })],
      relatedLocations: origin && [location(origin.file, { startLine: origin.line })],
      properties: fix && fixFields(fix),
    })),
  );
  const log = {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'hotplate', version: manifest.version, rules } },
        columnKind: 'utf16CodeUnits',
        results,
      },
    ],
  };
  return `${printableJson(JSON.stringify(log, undefined, 2))}\n`;
};

function location(file: string, region: object): object {
  const uri = isAbsolute(file) ? pathToFileURL(file).href : file.split(sep).map(encodeURIComponent).join('/');
  return { physicalLocation: { artifactLocation: { uri }, region } };
}
