/** The results of `hotplate reach` as text. */
import type { ExposedEntry, OpenPorts, ReachAnswer, ReachReport } from '../../hot/reach';
import type { SourceLine } from '../../hot/source-lines';
import { portRange, portsText, sourceText } from '../../hot/traffic';
import { printable } from '../printable';

const MARKS = { yes: '+', no: '-', unknown: '?' } as const;

function placeText({ file, line }: Partial<SourceLine>): string {
  return line === undefined ? '' : ` (${file || '<stdin>'}:${line})`;
}

function linesText(lines: readonly string[]): string {
  return `${lines.map(printable).join('\n')}\n`;
}

export function answerText({ verdict, steps }: ReachAnswer): string {
  return linesText([
    verdict,
    ...steps.map((step) => `  ${MARKS[step.verdict]} ${step.text}${placeText(step)}`),
  ]);
}

function openPortsText({ protocol, port_range_min, port_range_max }: OpenPorts): string {
  return portsText(portRange(protocol, port_range_min, port_range_max));
}

function exposedText(entry: ExposedEntry): string {
  const source = sourceText({ source: entry.source ?? undefined });
  return `${entry.path}: ${openPortsText(entry)} from ${source}${placeText(entry)}`;
}

export function reportText({ exposed, possiblyExposed, flows, omissions }: ReachReport): string {
  const isComplete = possiblyExposed.length + omissions.length === 0;
  const section = (title: string, lines: readonly string[], none?: string): string[] =>
    lines.length === 0 && none === undefined
      ? []
      : ['', title, ...(lines.length > 0 ? lines : [none]).map((line) => `  ${line}`)];
  const flowLines = flows.map(
    (flow) =>
      `${flow.from} -> ${flow.to}: ${openPortsText(flow)}${flow.verdict === 'yes' ? '' : ', perhaps'}${placeText(flow)}`,
  );
  return linesText(
    [
      ...section(
        'Open to the internet',
        exposed.map(exposedText),
        isComplete ? 'Nothing.' : 'Nothing that is known.',
      ),
      ...section(
        'Perhaps open to the internet',
        possiblyExposed.map((entry) => `${exposedText(entry)}: ${entry.reason}`),
      ),
      ...section(
        'Inside the stack',
        flowLines,
        omissions.length === 0 ? 'Nothing.' : 'Nothing that is known.',
      ),
      ...section('Left out', omissions),
    ].slice(1),
  );
}
