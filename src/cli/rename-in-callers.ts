/** The part of `hotplate edit rename` that changes other files: a template's callers, and the environments. */
import { relative } from 'node:path';
import { sectionOf } from '../hot/edits';
import { isInterface, propagateRename } from '../hot/project';
import { joined } from '../hot/words';
import { CommandError, REFUSED } from './failure';
import { type Input, placeIn, readInput, templateIn } from './input';
import type { LaunchOptions } from './launch';
import { warn } from './output';
import { expectReplaceable, printOrWrite, type WriteOption } from './print-or-write';
import { ProjectFolder, projectFolderOf } from './project-folder';

/**
 * Takes the input's new text, and returns it with the changes to its own calls, if it nests itself. Without `--write`,
 * this only names the other files that need to change.
 */
export async function renameInCallers(
  input: Input,
  renamed: string,
  [from = '', to = '']: readonly string[],
  options: WriteOption & LaunchOptions,
): Promise<string> {
  const section = sectionOf(templateIn(input), from);
  if (!isInterface(section)) return renamed;
  const folder = new ProjectFolder(projectFolderOf(input.name, [process.cwd()]));
  const file = folder.pathOf(input.name);
  const named = await Promise.all((options.environment ?? []).map((file) => readInput(file)));
  const environments = new Map(named.map(({ name, text }) => [folder.pathOf(name), text]));
  const found = folder.projectOf(file, new Map([...environments, [file, renamed]]));
  const project = named.length > 0 ? { ...found, environments: [...environments.keys()] } : found;
  const result = propagateRename(project, { file, section, from, to });
  if (!result.ok) throw new CommandError(`${placeIn(input)}: ${result.reason}`, REFUSED);

  const others = [...result.texts].filter(([path]) => path !== file);
  const texts = new Map(others.map(([path, text]) => [relative('', folder.fileOf(path)), text]));
  if (options.write) {
    // All files are checked first, since half of the rename would leave a stack that Heat refuses.
    await Promise.all([input.name, ...texts.keys()].map(expectReplaceable));
    for (const [name, text] of texts) await printOrWrite(name, await readInput(name), text, options);
  }
  const files = joined([...texts.keys()]);
  const news = options.write
    ? `${to} is also renamed in ${files}.`
    : `${from} is also used in ${files}. Add --write to rename it everywhere.`;
  for (const line of [...(texts.size > 0 ? [news] : []), ...result.notes, ...folder.omissions])
    warn(`${placeIn(input)}: ${line}`);
  return result.texts.get(file) ?? renamed;
}
