import { type Command, InvalidArgumentError, Option } from 'commander';
import { check } from '../../hot/check';
import { type Launch, Stack } from '../../hot/evaluate';
import { CHANGES, type Change, type Impact, impactOf, withContents } from '../../hot/impact';
import { read, readTemplate, type Template } from '../../hot/model';
import { lineNumberOf } from '../../hot/syntax';
import { locate, readVersion, type Version } from '../diff-sides';
import { Failure, REFUSED } from '../failure';
import { IMPACT_REPORTS } from '../formats/impact';
import { printable } from '../formats/text';
import { placeIn } from '../input';
import { type LaunchOptions, splitPair, withLaunchOptions } from '../launch';
import { print } from '../output';

type Pair = [string, string];

interface DiffOptions extends LaunchOptions {
  readonly oldEnvironment?: readonly string[];
  readonly newEnvironment?: readonly string[];
  readonly oldParameter?: readonly Pair[];
  readonly newParameter?: readonly Pair[];
  readonly root?: string;
  readonly format: keyof typeof IMPACT_REPORTS;
  readonly failOn?: readonly Change[];
}

export function registerDiff(program: Command): void {
  const command = withLaunchOptions(program.command('diff'))
    .description('say what updating a stack would add, update, replace or delete, and why')
    .argument('<old>', 'the template or folder that the stack was made from, or - for standard input')
    .argument('<new>', 'the template or folder to update it with, or - for standard input');
  for (const side of ['old', 'new']) {
    command
      .option(
        `--${side}-environment <file>`,
        `as -e, for the ${side} side only`,
        (file, files: string[] = []) => [...files, file],
      )
      .option(
        `--${side}-parameter <key=value>`,
        `as -P, for the ${side} side only`,
        (pair, pairs: Pair[] = []) => [...pairs, splitPair(pair)],
      );
  }
  command
    .option('--root <file>', 'the root template, as a path inside each folder')
    .addOption(
      new Option('--format <format>', 'how to print the result')
        .choices(Object.keys(IMPACT_REPORTS))
        .default('text'),
    )
    .option('--fail-on <changes>', 'exit with 1 for any of these, such as replaced,deleted', readChanges)
    .action(diff);
}

function readChanges(list: string, earlier: Change[] = []): Change[] {
  const choices = CHANGES.filter((change) => change !== 'unchanged');
  const changes = list.split(',').map((word) => {
    const change = choices.find((each) => each === word.trim());
    if (!change) throw new InvalidArgumentError(`Choose from ${choices.join(', ')}.`);
    return change;
  });
  return [...earlier, ...changes];
}

async function diff(oldPath: string, newPath: string, options: DiffOptions): Promise<void> {
  const [oldPlace, newPlace] = await locate(oldPath, newPath, options.root);
  const shared = (own: readonly string[] = []): LaunchOptions => ({
    environment: [...(options.environment ?? []), ...own],
    parameter: options.parameter ?? [],
  });
  const before = await readVersion(oldPlace, shared(options.oldEnvironment));
  const after = await readVersion(newPlace, shared(options.newEnvironment));
  const [oldTemplate, template] = [templateOf(before), templateOf(after)];
  for (const name of Object.keys(after.launch.clientParameters ?? {}))
    if (!oldTemplate.parameters.has(name) && !template.parameters.has(name))
      throw new Failure(printable(`hotplate: neither template has a parameter ${name}.`), REFUSED);
  for (const [name] of options.oldParameter ?? [])
    if (!oldTemplate.parameters.has(name))
      throw new Failure(printable(`${before.input.name}: There is no parameter ${name}.`), REFUSED);

  const launch = withValues(after.launch, template, options.newParameter);
  const impact = impactOf(
    Stack.root(oldTemplate, withValues(before.launch, oldTemplate, options.oldParameter)),
    Stack.root(template, launch),
  );
  const refusals = check(after.input.text, launch)
    .filter(({ severity }) => severity === 'error')
    .map(({ line, message }) => `${placeIn(after.input, line)}: ${message}`);
  const failures = [...refusals, ...impact.failures];
  print(IMPACT_REPORTS[options.format]({ ...impact, failures }));

  const complaints = [...failures, ...forbidden(impact, options.failOn ?? [])];
  if (complaints.length > 0) throw new Failure(complaints, REFUSED);
}

/** An empty file is a stack without resources, which is what a new template is compared with. */
function templateOf({ input }: Version): Template {
  const reading = read(input.text);
  if (reading.status === 'template') return reading.template;
  if (reading.status === 'empty') return readTemplate({});
  const place = placeIn(input, lineNumberOf(input.text, reading.range.start));
  throw new Failure(printable(`${place}: ${reading.message}`), REFUSED);
}

/** A value for both sides goes to those that declare it, since a change may add or drop a parameter. */
function withValues(launch: Launch, template: Template, own: readonly Pair[] = []): Launch {
  const shared = Object.entries(launch.clientParameters ?? {}).filter(([name]) =>
    template.parameters.has(name),
  );
  return { ...launch, clientParameters: Object.fromEntries([...shared, ...own]) };
}

/** What may be replaced or deleted counts as such: a guard must not pass for lack of knowledge. */
function forbidden({ resources }: Impact, changes: readonly Change[]): string[] {
  const guardsData = changes.includes('replaced') || changes.includes('deleted');
  return withContents(resources).flatMap(({ trail, change, mayDestroy }) => {
    if (changes.includes(change)) return `--fail-on: ${trail.join('/')} is ${change}.`;
    return guardsData && mayDestroy ? `--fail-on: ${trail.join('/')} may be replaced or deleted.` : [];
  });
}
