import { type Command, InvalidArgumentError, Option } from 'commander';
import { type BaseSources, environmentAtBase, readBaseSources, untrackedFilesIn } from '../diff/base';
import { expectNothingGraver } from '../diff/combinations';
import { compare, describeComparison, type Pair, type StackComparison, type Values } from '../diff/compare';
import { forbiddenIn, GATE_WORDS, type GateWord } from '../diff/gate';
import { expectNothingOverlooked } from '../diff/overlooked-files';
import { planUpdates } from '../diff/plan';
import { expectOwnNestedFiles, ownVersionOf } from '../diff/shared-environment';
import { type Both, type DiffSource, onBothSides, readSources, SIDES } from '../diff/source';
import { CommandError, REFUSED, UNUSABLE } from '../failure';
import { IMPACT_REPORTS } from '../formats/impact';
import { type LaunchOptions, splitPair, withLaunchOptions } from '../launch';
import { print } from '../output';
import { warnOfOverridden } from '../overridden';

interface DiffOptions extends LaunchOptions {
  readonly base?: string;
  readonly oldEnvironment?: readonly string[];
  readonly newEnvironment?: readonly string[];
  readonly oldParameter?: readonly Pair[];
  readonly newParameter?: readonly Pair[];
  readonly root?: readonly string[];
  readonly format: keyof typeof IMPACT_REPORTS;
  readonly failOn?: readonly GateWord[];
}

export function registerDiff(program: Command): void {
  const command = withLaunchOptions(program.command('diff'))
    .description('say what updating a stack would add, update, replace or delete, and why')
    .argument('<old>', 'the template or folder that the stack was made from, or - for standard input')
    .argument('[new]', 'the template or folder to update it with, or - for standard input')
    .usage('[options] <old> <new>\n       hotplate diff [options] --base <revision> <path>')
    .option('--base <revision>', 'compare one template or folder with what git has at this revision');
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
    .option(
      '--root <file>',
      'compare only this root, as a path inside each folder; may repeat',
      (file, files: string[] = []) => [...files, file],
    )
    .addOption(
      new Option('--format <format>', 'how to print the result')
        .choices(Object.keys(IMPACT_REPORTS))
        .default('text'),
    )
    .option('--fail-on <changes>', 'exit with 1 for any of these, such as replaced,deleted', readGateWords)
    .action(diff);
}

function readGateWords(list: string, earlier: GateWord[] = []): GateWord[] {
  const words = list.split(',').map((written) => {
    const word = GATE_WORDS.find((each) => each === written.trim());
    if (!word) throw new InvalidArgumentError(`Choose from ${GATE_WORDS.join(', ')}.`);
    return word;
  });
  return [...earlier, ...words];
}

async function diff(oldPath: string, newPath: string | undefined, options: DiffOptions): Promise<void> {
  const { environment = [], oldEnvironment = [], newEnvironment = [], failOn = [] } = options;
  const sources = await sourcesOf(oldPath, newPath, options.base);
  const base = 'revision' in sources ? sources : undefined;
  const oneSided = { old: oldEnvironment, new: newEnvironment };
  const choices = {
    roots: options.root ?? [],
    environments: onBothSides((side) => [
      ...environment.flatMap((path) =>
        base && side === 'old' ? environmentAtBase(path, base) : ownVersionOf(path, side, sources),
      ),
      ...oneSided[side],
    ]),
  };
  const plan = await planUpdates(sources, choices);
  const values = {
    shared: options.parameter ?? [],
    own: { old: options.oldParameter ?? [], new: options.newParameter ?? [] },
  };
  const comparisons: StackComparison[] = [];
  for (const update of plan.updates) comparisons.push(await compare(update, sources, values));
  expectDeclared(values, comparisons);
  await expectNothingOverlooked(sources, choices, comparisons);
  expectOwnNestedFiles(environment, sources, comparisons);
  for (const update of plan.combinations)
    expectNothingGraver(await compare(update, sources, values), comparisons);

  for (const { input, launch } of comparisons.flatMap((comparison) => [comparison.old, comparison.new]))
    if (input) warnOfOverridden(input, launch);
  const untracked = base ? untrackedFilesIn(comparisons, base) : [];
  print(IMPACT_REPORTS[options.format]({ comparisons, unused: plan.unused, untracked }));

  const errors = comparisons.flatMap((comparison) => {
    const lines = [
      ...comparison.impact.failures,
      ...forbiddenIn(comparison, failOn).map((line) => `--fail-on: ${line}`),
    ];
    return lines.length > 0 && comparisons.length > 1
      ? [`Comparing ${describeComparison(comparison)}:`, ...lines]
      : lines;
  });
  if (errors.length > 0) throw new CommandError(errors, REFUSED);
}

function sourcesOf(
  path: string,
  newPath: string | undefined,
  base: string | undefined,
): Promise<Both<DiffSource> | BaseSources> {
  if (base === undefined && newPath !== undefined) return readSources({ old: path, new: newPath });
  if (base !== undefined && newPath === undefined) return readBaseSources(base, path);
  throw new CommandError(
    'hotplate: Usage: hotplate diff OLD NEW, or hotplate diff --base REV PATH',
    UNUSABLE,
  );
}

/** A value that no root takes is a slip, and the comparison would silently be of something else. */
function expectDeclared({ own }: Values, comparisons: readonly StackComparison[]): void {
  for (const side of SIDES)
    for (const [name] of own[side])
      if (!comparisons.some((comparison) => comparison[side].template.parameters.has(name)))
        throw new CommandError(`hotplate: the ${side} template has no parameter ${name}.`, REFUSED);
  const versions = comparisons.flatMap((comparison) => [comparison.old, comparison.new]);
  for (const name of versions.flatMap(({ givenNames }) => givenNames))
    if (!versions.some(({ template }) => template.parameters.has(name)))
      throw new CommandError(`hotplate: neither template has a parameter ${name}.`, REFUSED);
}
