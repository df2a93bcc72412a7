import type { Command } from 'commander';
import { check } from '../../hot/check';
import { inspect } from '../../hot/inspect';
import { read, readTemplate } from '../../hot/model';
import { Failure, REFUSED } from '../failure';
import { printable } from '../formats/text';
import { placeIn, readInput } from '../input';
import { toJson } from '../json';
import { type LaunchOptions, launcher, withLaunchOptions } from '../launch';
import { print } from '../output';

export function registerInspect(program: Command): void {
  withLaunchOptions(program.command('inspect'))
    .description('print what a template comes to, as JSON: values, conditions and dependencies')
    .argument('<file>', 'a template, or - for standard input')
    .action(inspectFile);
}

async function inspectFile(file: string, options: LaunchOptions): Promise<void> {
  const input = await readInput(file);
  const launch = (await launcher(options))(file);
  const reading = read(input.text);
  const template = reading.status === 'template' ? reading.template : readTemplate({});
  print(`${toJson(inspect(template, launch))}\n`);
  const errors = check(input.text, launch).filter(({ severity }) => severity === 'error');
  const lines = errors.map(({ line, message }) => printable(`${placeIn(input, line)}: ${message}`));
  if (lines.length > 0) throw new Failure(lines.join('\n'), REFUSED);
}
