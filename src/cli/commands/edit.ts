import type { Command } from 'commander';
import { connectByName, edit, type Intent, removeByName, renameByName, setValue } from '../../hot/edits';
import { toLf } from '../../hot/files';
import { displayPath, read, referencesIn } from '../../hot/model';
import { Stack } from '../../hot/stack';
import { lineNumberOf, memberAt, parse, scalarText, visit } from '../../hot/syntax';
import { resolveDottedPath } from '../dotted-path';
import { CommandError, REFUSED, UNUSABLE } from '../failure';
import { type Input, placeIn, readInput, STDIN, templateIn } from '../input';
import { type LaunchOptions, launcher, withLaunchOptions } from '../launch';
import { warn } from '../output';
import { expectWritable, printOrWrite, type WriteOption } from '../print-or-write';
import { expectInProject } from '../project-boundary';
import { renameInCallers } from '../rename-in-callers';
import { allowTraffic, putInPool, type StackAction, writeStackEdit } from '../stack-edits';

interface Action {
  readonly operands: readonly string[];
  readonly summary: string;
  /** It is tried first, and the intent is for whatever it leaves. */
  readonly acrossFiles?: StackAction;
  readonly intent?: (operands: readonly string[]) => Intent;
}

const ACTIONS: ReadonlyMap<string, Action> = new Map<string, Action>([
  [
    'set',
    {
      operands: ['PATH', 'VALUE'],
      summary: 'set a dotted path to a YAML value',
      intent: ([path = '', yaml = '']) => setYaml(path, yaml),
    },
  ],
  [
    'rename',
    {
      operands: ['OLD', 'NEW'],
      summary: 'rename something, and every reference to it',
      intent: ([from = '', to = '']) => renameByName(from, to),
    },
  ],
  [
    'remove',
    {
      operands: ['NAME'],
      summary: 'delete something, and the references that can simply go',
      intent: ([name = '']) => removeByName(name),
    },
  ],
  [
    'connect',
    {
      operands: ['A', 'B'],
      summary: 'wire two resources, or a resource and a stand-in',
      acrossFiles: putInPool,
      intent: ([a = '', b = '']) => connectByName(a, b),
    },
  ],
  [
    'allow',
    {
      operands: ['FROM', 'TO', 'PROTOCOL[/PORT]'],
      summary: 'write the narrowest security rules that let it through',
      acrossFiles: allowTraffic,
    },
  ],
]);

export function registerEdit(program: Command): void {
  const help = Array.from(
    ACTIONS,
    ([name, { operands, summary }]) => `  ${[name, ...operands].join(' ').padEnd(32)}${summary}`,
  );
  withLaunchOptions(program.command('edit'))
    .description('change a template, leaving every other byte as it is')
    .usage('FILE [-e ENV] [-P KEY=VALUE] [--write] ACTION OPERAND...')
    .argument('<file>', 'a template, or - for standard input')
    .argument('<action>', [...ACTIONS.keys()].join(', '))
    .argument('[operands...]')
    .option('--write', 'replace the file instead of printing the result')
    .addHelpText('after', `\nActions:\n${help.join('\n')}`)
    // A VALUE may begin with a dash.
    .allowUnknownOption()
    .action(editFile);
}

async function editFile(
  file: string,
  action: string,
  operands: string[],
  options: WriteOption & LaunchOptions,
): Promise<void> {
  const { acrossFiles, intent: intentFor } = actionNamed(file, action, operands);
  const intent = intentFor?.(operands);
  const launch = (await launcher(options))(file);
  if (!options.write) expectInProject(launch);
  expectWritable(file, options);
  const input = await readInput(file);
  if (acrossFiles) {
    const top = Stack.root(templateIn(input), launch);
    const edited = acrossFiles(top, input.text, operands);
    if (edited) return writeStackEdit(input, top, edited, options);
  }
  if (!intent) return;
  const result = edit(input.text, intent, (template) => Stack.root(template, launch));
  if (!result.ok) throw new CommandError(`${placeIn(input, result.line)}: ${result.reason}`, REFUSED);

  const hasCallers = action === 'rename' && file !== STDIN;
  const text = hasCallers ? await renameInCallers(input, result.text, operands, options) : result.text;
  await printOrWrite(file, input, text, options);
  if (result.hasSideEffects) warn(`${placeIn(input)}: ${result.label}.`);
  if (action === 'remove') reportLeftovers(input, result.text, String(operands[0]));
}

function actionNamed(file: string, name: string, operands: readonly string[]): Action {
  const action = ACTIONS.get(name);
  const names = operands.filter((_, index) => action?.operands[index] !== 'VALUE');
  const option = [file, name, ...names].find((word) => /^--?[a-z]/i.test(word));
  if (option) throw misuse(`There is no option ${option}.`);
  if (!action) throw misuse(`There is no action ${name}. Use one of ${[...ACTIONS.keys()].join(', ')}.`);
  if (operands.length !== action.operands.length)
    throw misuse(`Usage: hotplate edit FILE [--write] ${name} ${action.operands.join(' ')}`);
  return action;
}

function misuse(message: string): CommandError {
  return new CommandError(`hotplate: ${message}`, UNUSABLE);
}

function setYaml(dotted: string, yaml: string): Intent {
  const parsed = parse(toLf(yaml));
  if (!parsed.ok) throw misuse(`VALUE is not YAML that Heat can read. ${parsed.fault.message}`);
  const { text, root } = parsed.document;
  if (root.start === root.end && text.trim() !== '')
    throw misuse('VALUE is only a comment to YAML. To set it as text, put it in YAML’s quotes.');
  // A value with `0644` or `yes` in it keeps its spelling. Any other is written in the file's own style.
  let source: string | undefined;
  visit(root, (node) => {
    if (node.kind !== 'scalar' || typeof node.data === 'string' || node.start === node.end) return;
    if (text.slice(node.start, node.end) !== scalarText(node.data)) source = text;
  });
  return (draft) => setValue(resolveDottedPath(draft.template.data, dotted), root.data, source)(draft);
}

/** Warns of references to the removed name that remain. Line numbers are those of the edited text. */
function reportLeftovers(input: Input, edited: string, removed: string): void {
  const reading = read(edited);
  if (reading.status !== 'template') return;
  const { template, document } = reading;
  for (const { to, name, path } of referencesIn(template)) {
    if (name !== removed || template[to].has(name)) continue;
    const line = lineNumberOf(edited, memberAt(document.root, path)?.start ?? 0);
    warn(`${placeIn(input, line)}: ${displayPath(path)} still refers to ${name}.`);
  }
}
