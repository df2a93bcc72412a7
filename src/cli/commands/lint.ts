import { type Command, Option } from 'commander';
import { check } from '../../hot/check';
import { encodeFile } from '../../hot/files';
import { fixAll } from '../../hot/lint';
import { isMeantAsTemplate } from '../../hot/project';
import { diagnoseOversized } from '../../hot/rules';
import { secretRanges } from '../../hot/secret-ranges';
import type { Launch } from '../../hot/stack';
import { CommandError, InputTooLarge, REFUSED, UNUSABLE } from '../failure';
import { DISK } from '../file-tree';
import { candidatesIn } from '../find-templates';
import { jsonReport } from '../formats/json';
import type { LintedFile } from '../formats/report';
import { sarifReport } from '../formats/sarif';
import { textReport } from '../formats/text';
import { type Input, readInput, STDIN } from '../input';
import { type LaunchOptions, launcher, withLaunchOptions } from '../launch';
import { print, replaceFile, warn } from '../output';

const REPORTS = { text: textReport, json: jsonReport, sarif: sarifReport };

interface LintOptions extends LaunchOptions {
  readonly format: keyof typeof REPORTS;
  readonly fix?: boolean;
  readonly unsafeFixes?: boolean;
  readonly strict?: boolean;
}

type ErrorHandler = (error: unknown) => undefined;

export function registerLint(program: Command): void {
  withLaunchOptions(program.command('lint'))
    .description('report what Heat would refuse, and what it would accept but should not')
    .argument('<paths...>', 'templates, folders of them, or - for standard input')
    .addOption(
      new Option('--format <format>', 'how to print the result')
        .choices(Object.keys(REPORTS))
        .default('text'),
    )
    .option('--fix', 'apply the safe fixes to the files, and report what is left')
    .option('--unsafe-fixes', 'with --fix, also apply guesses, and fixes that change a running stack')
    .option('--strict', 'exit with 1 for warnings too')
    .action(lintPaths);
}

async function lintPaths(paths: string[], options: LintOptions): Promise<void> {
  if (options.fix && paths.includes(STDIN))
    throw new CommandError('hotplate: --fix needs a file, not standard input.', UNUSABLE);
  let isIncomplete = false;
  const oversized = new Map<string, LintedFile>();
  // One file that cannot be read or written should not hide what is wrong with the others.
  const onError = (error: unknown): undefined => {
    if (!(error instanceof CommandError)) throw error;
    if (error instanceof InputTooLarge) {
      oversized.set(error.file, {
        file: error.file,
        text: '',
        secrets: [],
        diagnostics: diagnoseOversized(error.reason),
      });
      return;
    }
    warn(error.message);
    isIncomplete = true;
  };

  const linted = (await lintAll(paths, options, onError).catch(onError)) ?? [];
  linted.push(...oversized.values());
  if (linted.length > 0 || !isIncomplete) print(REPORTS[options.format](linted));

  const failing = options.strict ? ['error', 'warning'] : ['error'];
  const fails = linted.some(({ diagnostics }) =>
    diagnostics.some(({ severity }) => failing.includes(severity)),
  );
  if (isIncomplete || fails) process.exitCode = isIncomplete ? UNUSABLE : REFUSED;
}

async function lintAll(
  paths: readonly string[],
  options: LintOptions,
  onError: ErrorHandler,
): Promise<LintedFile[]> {
  const launchFor = await launcher(options, paths);
  const inputs = await readTemplates(paths, onError);
  if (options.fix)
    for (const [file, input] of inputs)
      inputs.set(file, (await fixFile(input, launchFor(file), options).catch(onError)) ?? input);
  return [...inputs].flatMap(([file, { name, text }]) => {
    try {
      const launch = launchFor(file);
      const diagnostics = check(text, launch);
      const showsExcerpts = options.format === 'text' && diagnostics.length > 0;
      return { file: name, text, diagnostics, secrets: showsExcerpts ? secretRanges(text, launch) : [] };
    } catch (error) {
      return onError(error) ?? [];
    }
  });
}

async function readTemplates(paths: readonly string[], onError: ErrorHandler): Promise<Map<string, Input>> {
  const inputs = new Map<string, Input>();
  for (const path of new Set(paths)) {
    const isNamed = path === STDIN || !DISK.isFolder(path);
    const found = isNamed ? readInput(path).then((input) => [input]) : templatesIn(path, onError);
    for (const input of (await found.catch(onError)) ?? []) inputs.set(isNamed ? path : input.name, input);
  }
  return inputs;
}

async function templatesIn(folder: string, onError: ErrorHandler): Promise<Input[]> {
  const templates: Input[] = [];
  let hasUnreadable = false;
  for (const file of candidatesIn(folder)) {
    const input = await readInput(file).catch((error: unknown) => {
      if (error instanceof InputTooLarge && !isMeantAsTemplate(error.opening)) return undefined;
      hasUnreadable = true;
      return onError(error);
    });
    if (input && isMeantAsTemplate(input.text)) templates.push(input);
  }
  // A pipeline that is pointed at the wrong folder must not pass.
  if (templates.length === 0 && !hasUnreadable)
    throw new CommandError(`${folder}: There is no template in this folder.`, UNUSABLE);
  return templates;
}

async function fixFile(input: Input, launch: Launch, options: LintOptions): Promise<Input> {
  const { text, applied } = fixAll(input.text, launch, { unsafe: options.unsafeFixes === true });
  if (applied.length > 0) await replaceFile(input.name, encodeFile(text, input.form));
  for (const { line, fix, rule } of applied) warn(`${input.name}:${line}: fixed: ${fix?.label} [${rule}]`);
  return { ...input, text };
}
