import type { Command } from 'commander';
import { inspect } from '../../hot/inspect';
import { read, readTemplate } from '../../hot/model';
import { readInput } from '../input';
import { toJson } from '../json';
import { type LaunchOptions, launcher, withLaunchOptions } from '../launch';
import { print } from '../output';
import { failOnErrors } from '../verdict';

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
  failOnErrors(input, launch);
}
