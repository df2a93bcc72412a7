import { pythonText } from '../evaluate';
import { isMerged, unmergeableValues } from '../model';
import type { Stack } from '../stack';
import { renderFlow, USUAL_HABITS } from '../syntax';
import { withEditedCopies } from './create-command-copies';
import { option, pathWord, shellWord } from './create-command-shell';
import { launchForm } from './launch-form';

export interface CreateCommand {
  /** The command, for a POSIX shell whose working directory is the project's root. */
  readonly line: string;
  /** Parameters that are written as `<name>` because they have no value. */
  readonly missing: readonly string[];
  /** Parameters that are written as `<name>` because their value is a secret. */
  readonly withheld: readonly string[];
  /** Parameters that only an environment can set, since the client would split their name at its `=`. */
  readonly environmentOnly: readonly string[];
  /** How the command overrides values that an environment also sets, which `--parameter` alone cannot do. */
  readonly overrides?: 'last-environment' | 'edited-copies' | undefined;
}

type Pair = readonly [name: string, value: string];

const MAX_STACK_NAME = 255;

/** The `openstack stack create` line for a root stack. `typed` holds the values to give, which win over all others. */
export function createCommand(
  stack: Stack,
  name: string,
  typed: Readonly<Record<string, string>>,
): CreateCommand {
  const { launch, environment, environmentFiles } = stack.tree;
  const [missing, withheld, environmentOnly]: [string[], string[], string[]] = [[], [], []];
  const pairs: Pair[] = [];
  for (const field of launchForm(stack.template).flatMap(({ fields }) => fields)) {
    const key = field.name;
    const value = Object.hasOwn(typed, key) ? typed[key] : undefined;
    const isSet =
      field.default !== undefined || environment.parameters.has(key) || environment.defaults.has(key);
    if (value === undefined && isSet) continue;
    if (key.includes('=')) environmentOnly.push(key);
    else if (value !== undefined && !field.hidden) pairs.push([key, value]);
    else {
      (value === undefined ? missing : withheld).push(key);
      pairs.push([key, `<${key}>`]);
    }
  }

  const command = (environments: readonly string[], parameters: readonly string[]): string =>
    [
      'openstack stack create',
      `-t ${pathWord(launch.path ?? '')}`,
      ...environments.map((word) => `-e ${word}`),
      ...parameters,
      stackName(name),
    ].join(' ');
  const files = (launch.environments ?? []).map(pathWord);
  const notes = { missing, withheld, environmentOnly };
  const contested = pairs.map(([key]) => key).filter((key) => environment.parameters.has(key));
  const unmergeable = pairs.length > 0 ? [...unmergeableValues(environmentFiles, stack.template)] : [];
  if (contested.length + unmergeable.length === 0)
    return { line: withParameters(pairs, (options) => command(files, options)), ...notes };

  // With the client, an environment's `parameters` beat `--parameter`, and a later environment beats an earlier one.
  if (!pairs.some(([key]) => isMerged(environmentFiles, key))) {
    const values = renderFlow({ parameters: Object.fromEntries(pairs) }, { ...USUAL_HABITS, json: true });
    const line = `printf %s ${shellWord(values)} | ${command([...files, '/dev/stdin'], [])}`;
    return { line, ...notes, overrides: 'last-environment' };
  }
  // Unmergeable values make Heat fail as soon as any `--parameter` is given, so they are passed that way too.
  const moved = unmergeable
    .filter(([key]) => !Object.hasOwn(typed, key))
    .map(([key, value]) => [key, pythonText(value)]);
  if (moved.length > 0) return createCommand(stack, name, { ...Object.fromEntries(moved), ...typed });
  const line = withEditedCopies(stack, contested, (copies) =>
    withParameters(pairs, (options) => command(copies, options)),
  );
  return { line, ...notes, overrides: 'edited-copies' };
}

/** Converts a name to the closest one that Heat accepts for a stack. */
export function stackName(name: string): string {
  const plain = name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/[^\w.-]+/g, '-')
    .replace(/^-+|(?<!-)-+$/g, '');
  return (/^[a-z]/i.test(plain) ? plain : plain ? `stack-${plain}` : 'stack').slice(0, MAX_STACK_NAME);
}

function withParameters(pairs: readonly Pair[], line: (options: string[]) => string): string {
  const [lone] = pairs;
  // The client splits a lone --parameter at every semicolon, and knows no escape. A file's content it leaves whole.
  if (lone && pairs.length === 1 && lone.join('').includes(';'))
    return `printf %s ${shellWord(lone[1])} | ${line([option('--parameter-file', `${lone[0]}=/dev/stdin`)])}`;
  return line(pairs.map(([key, value]) => option('--parameter', `${key}=${value}`)));
}
