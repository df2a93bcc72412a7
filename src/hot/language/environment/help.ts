/** Help for the words of an environment file. It never holds a value that the file or a hidden default gives. */
import { typeSchema } from '../../catalog';
import { typeHint } from '../../forms';
import type { EnvironmentSection } from '../../model';
import { reachedStacks, type Stack, stacksByParameter } from '../../stack';
import { abridged } from '../../words';
import { parameterHelp } from '../help';
import type { Help } from '../markdown';

export const SECTION_HELP: Readonly<Record<EnvironmentSection, string>> = {
  parameters: 'Values for the root template’s parameters. They do not reach nested templates.',
  parameter_defaults:
    'Defaults for the parameters of every template, nested ones included. They lose to parameters, and to what a caller passes.',
  resource_registry: 'Maps a type to a template file or to another type, and sets hooks on resources.',
  parameter_merge_strategies: 'Says how a parameter’s values from several environments are combined.',
  encrypted_param_names: 'The parameters whose values Heat stores encrypted. Heat fills this in by itself.',
  event_sinks: 'The queues to which Heat sends the stack’s events.',
};

/** The fixed keys and values within the sections. */
export const KEYWORD_HELP: ReadonlyMap<string, string> = new Map([
  ['resources', 'Entries that apply only to the resources with a given name. A name may hold *.'],
  ['base_url', 'The URL to which the file names in this map are relative.'],
  ['hooks', 'Pauses the stack at this resource until the hook is cleared.'],
  ['restricted_actions', 'Fails an update that would do this to the resource.'],
  ['default', 'The strategy of each parameter that has none of its own.'],
  ['overwrite', 'The last environment’s value wins.'],
  ['merge', 'Lists and texts are joined. Maps are combined at their top level.'],
  ['deep_merge', 'Lists and texts are joined. Maps are combined at every level.'],
  ['type', 'The kind of sink. Heat has only zaqar-queue.'],
  ['target', 'The name of the queue.'],
  ['ttl', 'How many seconds the queue keeps an event.'],
]);

/** Returns the stacks whose parameter an entry of a section is for, the root's first. */
export function stacksReachedBy(root: Stack, section: string, name: string): readonly Stack[] {
  if (section !== 'parameters') return stacksByParameter(root).get(name) ?? [];
  return root.template.parameters.has(name) ? [root] : [];
}

export function declaredParameterHelp(stacks: readonly Stack[], name: string): Help {
  const [first] = stacks;
  if (!first) return { title: name };
  const help = parameterHelp(first.template, name);
  return {
    ...help,
    facts: [...(help.facts ?? []), `in ${abridged(stacks.map(({ nesting }) => nesting.path))}`],
  };
}

export function registryTypeHelp(root: Stack, type: string): Help {
  const isMatch = (written = ''): boolean =>
    type.endsWith('*') ? written.startsWith(type.slice(0, -1)) : written === type;
  const users = reachedStacks(root).resources.filter((resource) => isMatch(resource.type));
  const help: Help = typeSchema(type) ? typeHint(type, undefined) : { title: type };
  const names = [...new Set(users.map(({ path }) => path.join('/')))];
  return {
    ...help,
    facts: [...(help.facts ?? []), ...(names.length > 0 ? [`used by ${abridged(names)}`] : [])],
  };
}
