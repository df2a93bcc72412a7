import type { Command } from 'commander';
import { encodeFile } from '../../hot/files';
import { read } from '../../hot/model';
import { cleanPaste, describeCleaning, findPasteProblem, type PasteProblem } from '../../hot/paste';
import { diagnoseUnreadable } from '../../hot/rules';
import { CommandError, REFUSED } from '../failure';
import { type Input, placeIn, readInput, STDIN } from '../input';
import { print, warn } from '../output';
import { expectInProject, outsideProject } from '../project-boundary';

/** Stops the loop of fixes. It is larger than the number of kinds of paste problem. */
const MAX_FIXES = 10;

export function registerClean(program: Command): void {
  program
    .command('clean')
    .description('print the template inside a messy paste')
    .argument('<file>', 'a text, or - for standard input')
    .option('--fix', 'where the meaning is unclear, accept the fix that is offered')
    .action(cleanFile);
}

async function cleanFile(file: string, { fix }: { fix?: boolean }): Promise<void> {
  const input = await readInput(file);
  expectInProject({ path: file === STDIN ? '' : file, isOutside: outsideProject([file]) });
  let text = cleanAndReport(input, input.text);
  let pasteProblem = findPasteProblem(text);
  for (let count = 0; fix && pasteProblem?.fix && count < MAX_FIXES; count++) {
    warn(about(input, text, pasteProblem.line, `fixed: ${pasteProblem.fix.label}.`));
    text = cleanAndReport(input, pasteProblem.fix.text);
    pasteProblem = findPasteProblem(text);
  }

  const reading = read(text);
  if (reading.status === 'empty')
    throw new CommandError(`${input.name}: There is no template in it.`, REFUSED);
  if (pasteProblem) {
    const message = about(input, text, pasteProblem.line, withFixHint(pasteProblem));
    if (reading.status !== 'template' || pasteProblem.kind === 'wrapping')
      throw new CommandError(message, REFUSED);
    warn(message);
  }
  const [fault] = reading.status === 'template' ? [] : diagnoseUnreadable(text, reading);
  if (reading.status !== 'foreign') printResult(input, text);
  if (fault?.severity === 'error')
    throw new CommandError(about(input, text, fault.line, fault.message), REFUSED);
}

function cleanAndReport({ name }: Input, text: string): string {
  const cleaned = cleanPaste(text);
  if (cleaned.removed.length > 0) warn(`${name}: ${describeCleaning(cleaned)}`);
  return cleaned.text;
}

/** The openstack client reads only UTF-8, so any other encoding is something to clean up too. */
function printResult({ name, form, text: original }: Input, text: string): void {
  if (form.encoding !== 'utf-8') warn(`${name}: Converted from ${form.encoding} to UTF-8.`);
  print(text === original && form.encoding === 'utf-8' ? encodeFile(text, form) : text);
}

function withFixHint({ message, fix }: PasteProblem): string {
  return fix ? `${message} With --fix: ${fix.label}.` : message;
}

function about(input: Input, text: string, line: number, message: string): string {
  const place = text === input.text ? placeIn(input, line) : `${input.name}: line ${line} after clean-up`;
  return `${place}: ${message}`;
}
