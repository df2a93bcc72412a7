import { dirname } from 'node:path';
import { type Command, Option } from 'commander';
import { REPORT_FORMATS, type ReportFormat, writeReport } from '../../report';
import { failOnErrors } from '../fail-on-errors';
import { readInput } from '../input';
import { type LaunchOptions, launcher, withLaunchOptions } from '../launch';
import { print } from '../output';
import { warnOfOverridden } from '../overridden';
import { expectInProject } from '../project-boundary';
import { rebaseLaunch } from '../rebase-launch';

interface ReportOptions extends LaunchOptions {
  readonly format: ReportFormat;
}

export function registerReport(program: Command): void {
  withLaunchOptions(program.command('report'))
    .description('print the whole stack as one document, for a design review')
    .argument('<file>', 'a template, or - for standard input')
    .addOption(new Option('--format <format>', 'how to print it').choices(REPORT_FORMATS).default('markdown'))
    .action(report);
}

async function report(file: string, options: ReportOptions): Promise<void> {
  const input = await readInput(file);
  const launch = (await launcher(options))(file);
  expectInProject(launch);
  warnOfOverridden(input, launch);
  // Files are named from the template's folder, so that the report is the same wherever the command runs.
  const text = await writeReport(input.text, rebaseLaunch(launch, dirname(file)), options.format);
  if (text !== undefined) print(text);
  failOnErrors(input, launch);
}
