import { isAbsolute, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import reference from '../../../docs/reference/rules.md?raw';
import manifest from '../../../package.json';
import { RULES, type Severity } from '../../hot/rules';
import { printableJson } from '../printable';
import { fixFields, type Report } from './report';

const LEVELS: Readonly<Record<Severity, string>> = { error: 'error', warning: 'warning', hint: 'note' };

/** GitHub takes no longer description of a rule. */
const MAX_DESCRIPTION = 1024;

/** SARIF 2.1.0, which code scanning services read. */
export const sarifReport: Report = (files) => {
  const rules = RULES.map(({ id, summary }) => ({
    id,
    shortDescription: { text: summary },
    ...descriptionsOf(id, summary),
  }));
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

/** Takes a rule's entry in the manual, without its links, which lead nowhere outside the manual. */
function descriptionsOf(id: string, summary: string): object {
  const [, rest = summary] = reference.replaceAll('\r', '').split(`\n### ${id}\n`);
  const entry = (rest.split(/^#{2,3} /m)[0] ?? '').trim().replace(/\[([^\]]+)\]\([^)\s]+\)/g, '$1');
  const markdown = `${entry}\n\nTo silence it, put \`# hotplate: ignore ${id}\` on its line.`;
  const [opening = ''] = entry.replaceAll('`', '').split('\n\n');
  const description = opening.endsWith(':') ? summary : opening.replace(/\s+/g, ' ');
  return {
    fullDescription: { text: description.length > MAX_DESCRIPTION ? summary : description },
    help: { text: markdown.replaceAll('`', ''), markdown },
  };
}

function location(file: string, region: object): object {
  const uri = isAbsolute(file) ? pathToFileURL(file).href : file.split(sep).map(encodeURIComponent).join('/');
  return { physicalLocation: { artifactLocation: { uri }, region } };
}
