import type { Command } from 'commander';
import { sizeOf } from '../../hot/evaluate';
import { type InspectionOptions, inspect } from '../../hot/inspect';
import { inspectBuilt } from '../../hot/inspect-built';
import { inMegabytes, LIMITS } from '../../hot/limits';
import { read, readTemplate } from '../../hot/model';
import { failOnErrors } from '../fail-on-errors';
import { InputTooLarge } from '../failure';
import { readInput } from '../input';
import { toJson } from '../json';
import { type LaunchOptions, launcher, withLaunchOptions } from '../launch';
import { print } from '../output';
import { warnOfOverridden } from '../overridden';
import { expectInProject } from '../project-boundary';

interface InspectOptions extends LaunchOptions, InspectionOptions {
  readonly deep?: boolean;
}

export function registerInspect(program: Command): void {
  withLaunchOptions(program.command('inspect'))
    .description('print what a template comes to, as JSON: values, conditions and dependencies')
    .argument('<file>', 'a template, or - for standard input')
    .option('--deep', 'add everything that the stack would build, through all its files')
    .option('--show-hidden', 'print hidden values, and the content of files outside the project')
    .action(inspectFile);
}

async function inspectFile(file: string, options: InspectOptions): Promise<void> {
  const input = await readInput(file);
  const launch = (await launcher(options))(file);
  if (!options.showHidden) expectInProject(launch);
  warnOfOverridden(input, launch);
  const reading = read(input.text);
  const template = reading.status === 'template' ? reading.template : readTemplate({});
  const inspection = inspect(template, launch, options);
  const deep = options.deep ? inspectBuilt(template, input.text, launch, options) : undefined;
  const values = [inspection.parameters, inspection.properties, inspection.outputs, deep?.built ?? null];
  if (sizeOf(values) > LIMITS.printedBytes)
    throw new InputTooLarge(
      input.name,
      `Its values are past the limit of ${inMegabytes(LIMITS.printedBytes)} that can be printed.`,
    );
  print(`${toJson({ ...inspection, ...deep })}\n`);
  failOnErrors(input, launch);
}
