import type { Stack } from '../evaluate';
import { launchForm } from './launch-form';

export interface CreateCommand {
  /** For a POSIX shell, in the folder that the paths start from. */
  readonly line: string;
  /** Parameters that stand as `<name>` because they have no value. */
  readonly missing: readonly string[];
  /** Parameters that stand as `<name>` because their value is a secret. */
  readonly withheld: readonly string[];
  /** Parameters that only an environment can set, since the client would split their name at its `=`. */
  readonly unsayable: readonly string[];
}

const MAX_STACK_NAME = 255;

/** The `openstack stack create` line for a root stack. `typed` holds the values to give, by name. */
export function createCommand(
  stack: Stack,
  name: string,
  typed: Readonly<Record<string, string>>,
): CreateCommand {
  const { launch, environment } = stack.tree;
  const [missing, withheld, unsayable]: [string[], string[], string[]] = [[], [], []];
  const pairs: [string, string][] = [];
  for (const field of launchForm(stack.template).flatMap(({ fields }) => fields)) {
    const key = field.name;
    const value = Object.hasOwn(typed, key) ? typed[key] : undefined;
    const isSet =
      field.default !== undefined || environment.parameters.has(key) || environment.defaults.has(key);
    if (value === undefined && isSet) continue;
    if (key.includes('=')) unsayable.push(key);
    else if (value !== undefined && !field.hidden) pairs.push([key, value]);
    else {
      (value === undefined ? missing : withheld).push(key);
      pairs.push([key, `<${key}>`]);
    }
  }

  const line = (parameters: readonly string[]): string =>
    [
      'openstack stack create',
      `-t ${pathWord(launch.path ?? '')}`,
      ...(launch.environments ?? []).map((path) => `-e ${pathWord(path)}`),
      ...parameters,
      stackName(name),
    ].join(' ');
  return { line: withParameters(pairs, line), missing, withheld, unsayable };
}

/** The nearest name that Heat takes. */
export function stackName(name: string): string {
  const plain = name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/[^\w.-]+/g, '-')
    .replace(/^-+|(?<!-)-+$/g, '');
  return (/^[a-z]/i.test(plain) ? plain : plain ? `stack-${plain}` : 'stack').slice(0, MAX_STACK_NAME);
}

function withParameters(pairs: readonly [string, string][], line: (options: string[]) => string): string {
  const [lone] = pairs;
  // The client splits a lone --parameter at every semicolon, and knows no escape. A file's content it leaves whole.
  if (lone && pairs.length === 1 && lone.join('').includes(';'))
    return `printf %s ${shellWord(lone[1])} | ${line([option('--parameter-file', `${lone[0]}=/dev/stdin`)])}`;
  return line(pairs.map(([key, value]) => option('--parameter', `${key}=${value}`)));
}

/** A separate word that starts with a dash would be read as another option. */
function option(flag: string, value: string): string {
  return `${flag}${value.startsWith('-') ? '=' : ' '}${shellWord(value)}`;
}

/** The client would take `-a.yaml` for an option, and `a:b.yaml` for a URL. */
function pathWord(path: string): string {
  return shellWord(/^(-|[^/]*:)/.test(path) ? `./${path}` : path);
}

function shellWord(text: string): string {
  return /^[\w./][\w./=:,@%+-]*$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
