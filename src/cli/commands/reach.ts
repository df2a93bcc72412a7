import { type Command, Option } from 'commander';
import { reachAnswer, reachReport } from '../../hot/reach';
import { Stack } from '../../hot/stack';
import { networkingFactsOf } from '../cloud-facts';
import { failOnErrors } from '../fail-on-errors';
import { CommandError, REFUSED, UNUSABLE } from '../failure';
import { answerText, reportText } from '../formats/reach';
import { readInput, templateIn } from '../input';
import { toJson } from '../json';
import { type LaunchOptions, launcher, withLaunchOptions } from '../launch';
import { print } from '../output';
import { warnOfOverridden } from '../overridden';
import { expectInProject } from '../project-boundary';

interface ReachOptions extends LaunchOptions {
  readonly format: 'text' | 'json';
  readonly expect?: 'yes' | 'no';
  readonly osCloud?: string;
}

export function registerReach(program: Command): void {
  withLaunchOptions(program.command('reach'))
    .description('say what the internet and each server can reach, or whether one can reach another')
    .argument('<file>', 'a template, or - for standard input')
    .argument('[from]', 'a path in the stack, internet, or a CIDR')
    .argument('[to]', 'the same')
    .argument('[protocol/port]', 'such as tcp/443, or icmp')
    .addOption(
      new Option('--format <format>', 'how to print the result').choices(['text', 'json']).default('text'),
    )
    .addOption(
      new Option('--expect <verdict>', 'exit with 1 unless this is the answer').choices(['yes', 'no']),
    )
    .option('--os-cloud <name>', 'a cloud in clouds.yaml to ask about existing networks and security groups')
    .action(reach);
}

async function reach(
  file: string,
  from: string | undefined,
  to: string | undefined,
  ports: string | undefined,
  options: ReachOptions,
): Promise<void> {
  const question =
    from !== undefined && to !== undefined && ports !== undefined ? { from, to, ports } : undefined;
  if (!question && (from !== undefined || options.expect))
    throw new CommandError(
      'hotplate: Usage: hotplate reach FILE [FROM TO PROTOCOL[/PORT] [--expect yes|no]]',
      UNUSABLE,
    );
  const input = await readInput(file);
  const launch = (await launcher(options))(file);
  expectInProject(launch);
  warnOfOverridden(input, launch);
  const template = templateIn(input);
  const cloud = options.osCloud ? await networkingFactsOf(options.osCloud) : undefined;
  const stack = Stack.root(template, { ...launch, cloud });
  const isJson = options.format === 'json';

  if (!question) {
    const report = reachReport(stack, input.text);
    print(isJson ? `${toJson(report)}\n` : reportText(report));
    failOnErrors(input, launch);
    return;
  }
  const answer = reachAnswer(stack, input.text, question);
  if (typeof answer === 'string') throw new CommandError(`hotplate: ${answer}`, UNUSABLE);
  print(isJson ? `${toJson(answer)}\n` : answerText(answer));
  failOnErrors(input, launch);
  if (options.expect && answer.verdict !== options.expect)
    throw new CommandError(
      `hotplate: Expected ${options.expect}, but the answer is ${answer.verdict}.`,
      REFUSED,
    );
}
