import { type Command, InvalidArgumentError } from 'commander';
import { findVersion, VERSIONS } from '../../hot/catalog';
import { type UpgradeMessage, upgrade } from '../../hot/upgrade';
import { CommandError, REFUSED } from '../failure';
import { placeIn, readInput } from '../input';
import { type LaunchOptions, launcher, withLaunchOptions } from '../launch';
import { warn } from '../output';
import { warnOfOverridden } from '../overridden';
import { expectWritable, printOrWrite, type WriteOption } from '../print-or-write';
import { expectInProject } from '../project-boundary';

interface Options extends LaunchOptions, WriteOption {
  readonly to: string;
}

export function registerUpgrade(program: Command): void {
  const command = program
    .command('upgrade')
    .description('move a template to a newer heat_template_version, keeping what it means')
    .argument('<file>', 'a template, or - for standard input')
    .requiredOption('--to <version>', 'a date or a release name, such as 2021-04-16 or wallaby', knownVersion)
    .option('--write', 'replace the file instead of printing the result');
  withLaunchOptions(command).action(upgradeFile);
}

function knownVersion(written: string): string {
  if (findVersion(written)) return written;
  const names = VERSIONS.flatMap(({ date, alias }) => (alias ? [date, alias] : date));
  throw new InvalidArgumentError(`Heat has no such version. Use one of ${names.join(', ')}.`);
}

async function upgradeFile(file: string, options: Options): Promise<void> {
  expectWritable(file, options);
  const input = await readInput(file);
  const launch = (await launcher(options))(file);
  expectInProject(launch);
  warnOfOverridden(input, launch);
  const result = upgrade(input.text, options.to, launch);
  const line = ({ line, text }: UpgradeMessage): string => `${placeIn(input, line)}: ${text}`;
  if (!result.ok) throw new CommandError(result.obstacles.map(line), REFUSED);
  await printOrWrite(file, input, result.text, options);
  for (const remark of result.advice) warn(line(remark));
}
