/**
 * Heat joins all values of a parameter whose merge strategy is not `overwrite`, and refuses a later file that asks
 * for another strategy. So another value can only win if the environments no longer set that parameter.
 */

import { toLf } from '../files';
import type { Stack } from '../stack';
import { applySplices, lineNumberOf, lineStart, nodeAt, parse } from '../syntax';
import { pathWord, shellWord } from './create-command-shell';

/** Heat ignores a name that no template declares, provided that `--parameter` has given some value first. */
const UNUSED_PREFIX = 'overridden_';

/**
 * Builds a command that uses temporary copies of the environments, in which the parameters in `names` are renamed. The
 * shell makes each copy, so the command contains no secret from a file. Each copy lies beside its original, so that
 * its registry finds the same files. `command` receives the shell word for each environment.
 */
export function withEditedCopies(
  stack: Stack,
  names: readonly string[],
  command: (environments: readonly string[]) => string,
): string {
  const environments = (stack.tree.launch.environments ?? []).map((path, index) => ({
    path,
    variable: `copy${index + 1}`,
    edits: renamingScript(toLf(stack.tree.textOf(path) ?? ''), names),
  }));
  const edited = environments.filter(({ edits }) => edits.length > 0);
  const steps = [
    `${edited.map(({ variable }) => `${variable}=`).join(' ')}`,
    `trap 'rm -f ${edited.map(({ variable }) => `"$${variable}"`).join(' ')}' EXIT`,
    `trap 'exit 130' INT TERM`,
    ...edited.flatMap(({ path, variable, edits }) => [
      `${variable}=$(mktemp ${pathWord(`${path}.XXXXXX`)})`,
      `sed ${edits.map((edit) => `-e ${shellWord(edit)}`).join(' ')} ${pathWord(path)} > "$${variable}"`,
    ]),
    command(
      environments.map(({ path, variable, edits }) => (edits.length > 0 ? `"$${variable}"` : pathWord(path))),
    ),
  ];
  return `(${steps.join(' && ')})`;
}

/** The `sed` commands that rename each entry for these parameters. Each is planned on the result of the last. */
function renamingScript(text: string, names: readonly string[]): string[] {
  const parsed = parse(text);
  const section = parsed.ok ? nodeAt(parsed.document.root, ['parameters']) : undefined;
  const values = section?.kind === 'alias' ? section.target : section;
  const key =
    values?.kind === 'map'
      ? [...values.entries.values()].find(({ name }) => names.includes(name))?.key
      : undefined;
  if (!key) return [];
  const start = /["']/.test(text.charAt(key.start)) ? key.start + 1 : key.start;
  // The pattern is the start of the key, and the number after it says which match in the line is meant.
  const [word = ''] = /^\w+|^./u.exec(text.slice(start, key.end)) ?? [];
  const occurrence = text.slice(lineStart(text, start), start + word.length).split(word).length - 1;
  const pattern = word.replace(/[$*./[\\^]/, '\\$&');
  const renamed = applySplices(text, [{ start, end: start, text: UNUSED_PREFIX }]);
  return [
    `${lineNumberOf(text, start)}s/${pattern}/${UNUSED_PREFIX}&/${occurrence}`,
    ...renamingScript(renamed, names),
  ];
}
