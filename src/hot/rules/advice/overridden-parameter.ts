import { parameterType } from '../../evaluate';
import { lastToSet } from '../../model';
import type { Stack } from '../../stack';
import { at, children, type Data, isList } from '../../syntax';
import { errorIf, type Origin, type Rule } from '../rule';

/** A value given with `-P` that an environment replaces or adds to. */
export interface OverriddenParameter {
  readonly name: string;
  readonly origin: Origin;
  /** Names the environment's file and line. It never quotes a value, which may be hidden. */
  readonly message: string;
  /** Heat fails when it tries to merge the two values. */
  readonly isRefused: boolean;
}

export const overriddenParameter: Rule = {
  id: 'overridden-parameter',
  summary: 'A value given with -P loses to an environment’s.',
  *check({ stack, isRoot }) {
    for (const { name, origin, message, isRefused } of isRoot ? overriddenParameters(stack) : [])
      yield { severity: errorIf(isRefused), message, path: ['parameters', name], onKey: true, origin };
  },
};

export function overriddenParameters({ template, tree }: Stack): OverriddenParameter[] {
  return Object.entries(tree.launch.clientParameters ?? {}).flatMap(([name, given]) => {
    const source = lastToSet(tree.environmentFiles, 'parameters', name);
    if (!source || given === null || !template.parameters.has(name)) return [];
    const origin = { file: source.file, line: source.lineOf(['parameters', name]) };
    const place = `${origin.file}:${origin.line}`;
    if (!tree.environment.merged.has(name)) {
      const message = `-P ${name} is overridden by ${place}, because an environment’s parameters win over -P. Remove it there, move it to parameter_defaults, or give the value in a later environment.`;
      return { name, origin, message, isRefused: false };
    }
    const isRefused = !canMerge(template.parameters.get(name), given, at(source.data, 'parameters', name));
    const message = isRefused
      ? `-P ${name} is text, and Heat fails when it merges the value at ${place} into it. Give the value in an environment instead.`
      : `-P ${name} is not the whole value: the merge strategy adds the one at ${place} to it.`;
    return { name, origin, message, isRefused };
  });
}

/** Heat merges before it converts a value to its parameter's type, so text from `-P` can only be joined to text. */
function canMerge(definition: Data | undefined, given: Data, added: Data | undefined): boolean {
  if (typeof given !== 'string') return true;
  switch (parameterType(definition)) {
    case 'boolean':
      return false;
    case 'json':
      return given === '' || (typeof added !== 'string' && children(added).length === 0);
    case 'comma_delimited_list':
      return typeof added === 'string' || (given === '' && isList(added));
    default:
      return typeof added === 'string';
  }
}
