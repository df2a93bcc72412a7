import type { Command } from 'commander';
import { connect, type Endpoint, edit, type Intent, remove, rename, setValue } from '../../hot/edits';
import { Stack } from '../../hot/evaluate';
import { encodeFile, outgrowsEncoding, toLf } from '../../hot/files';
import { allNodes, buildGraph } from '../../hot/graph';
import {
  Cannot,
  parameterNamedBy,
  placeName,
  read,
  referencesIn,
  type Section,
  type Template,
} from '../../hot/model';
import { lineNumberOf, memberAt, parse, scalarText, visit } from '../../hot/syntax';
import { resolvePath } from '../dotted-path';
import { Failure, REFUSED, UNUSABLE } from '../failure';
import { type Input, placeIn, readInput, STDIN } from '../input';
import { print, replaceFile, warn } from '../output';

interface Action {
  readonly operands: readonly string[];
  readonly summary: string;
  readonly intent: (...operands: string[]) => Intent;
}

const ACTIONS: ReadonlyMap<string, Action> = new Map<string, Action>([
  ['set', { operands: ['PATH', 'VALUE'], summary: 'set a dotted path to a YAML value', intent: setYaml }],
  [
    'rename',
    {
      operands: ['OLD', 'NEW'],
      summary: 'rename something, and every reference to it',
      intent: (from, to) => (draft) => rename(sectionOf(draft.template, from), from, to)(draft),
    },
  ],
  [
    'remove',
    {
      operands: ['NAME'],
      summary: 'delete something, and the references that can simply go',
      intent: (name) => (draft) => remove(sectionOf(draft.template, name), [name])(draft),
    },
  ],
  [
    'connect',
    {
      operands: ['A', 'B'],
      summary: 'wire two resources, or a resource and a stand-in',
      intent: (a, b) => (draft) => connect(endpoint(draft.template, a), endpoint(draft.template, b))(draft),
    },
  ],
]);

export function registerEdit(program: Command): void {
  const help = Array.from(
    ACTIONS,
    ([name, { operands, summary }]) => `  ${[name, ...operands].join(' ').padEnd(16)}${summary}`,
  );
  program
    .command('edit')
    .description('change a template, leaving every other byte as it is')
    .usage('FILE [--write] ACTION OPERAND...')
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
  { write }: { write?: boolean },
): Promise<void> {
  const intent = intentFor(file, action, operands);
  if (write && file === STDIN) throw misuse('--write needs a file, not standard input.');
  const input = await readInput(file);
  const result = edit(input.text, intent);
  if (!result.ok) throw new Failure(`${placeIn(input, result.line)}: ${result.reason}`, REFUSED);

  const bytes = encodeFile(result.text, input.form);
  if (!write) print(bytes);
  else if (result.text !== input.text) await replaceFile(file, bytes);
  if (outgrowsEncoding(result.text, input.form))
    warn(`${input.name}: Windows-1252 cannot hold the new text, so the result is in UTF-8.`);
  if (action === 'remove') reportLeftovers(input, result.text, String(operands[0]));
}

function intentFor(file: string, name: string, operands: readonly string[]): Intent {
  const action = ACTIONS.get(name);
  const names = operands.filter((_, index) => action?.operands[index] !== 'VALUE');
  const option = [file, name, ...names].find((word) => /^--?[a-z]/i.test(word));
  if (option) throw misuse(`There is no option ${option}.`);
  if (!action) throw misuse(`There is no action ${name}. Use one of ${[...ACTIONS.keys()].join(', ')}.`);
  if (operands.length !== action.operands.length)
    throw misuse(`Usage: hotplate edit FILE [--write] ${name} ${action.operands.join(' ')}`);
  return action.intent(...operands);
}

function misuse(message: string): Failure {
  return new Failure(`hotplate: ${message}`, UNUSABLE);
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
  return (draft) => setValue(resolvePath(draft.template.data, dotted), root.data, source)(draft);
}

function sectionOf(template: Template, name: string): Section {
  const sections = ['resources', 'parameters', 'conditions', 'outputs'] as const;
  const section = sections.find((candidate) => template[candidate].has(name));
  if (!section) throw new Cannot(`There is no resource, parameter, condition or output named ${name}.`);
  return section;
}

/** A resource, or else what the canvas draws as a stand-in: a parameter or a literal name. */
function endpoint(template: Template, name: string): Endpoint {
  if (template.resources.has(name)) return { resource: name };
  const standIn = allNodes(buildGraph(Stack.root(template))).find(
    ({ value }) => (parameterNamedBy(template, value) ?? value) === name,
  );
  if (standIn?.value !== undefined) return { role: standIn.role, value: standIn.value };
  throw new Cannot(
    template.parameters.has(name)
      ? `No resource uses the parameter ${name} as a network, port or the like, so it cannot be wired.`
      : `There is no resource named ${name}.`,
  );
}

/** Lines are those of the edited text. */
function reportLeftovers(input: Input, edited: string, removed: string): void {
  const reading = read(edited);
  if (reading.status !== 'template') return;
  const { template, document } = reading;
  for (const { to, name, path } of referencesIn(template)) {
    if (name !== removed || template[to].has(name)) continue;
    const line = lineNumberOf(edited, memberAt(document.root, path)?.start ?? 0);
    warn(`${placeIn(input, line)}: ${placeName(path)} still refers to ${name}.`);
  }
}
