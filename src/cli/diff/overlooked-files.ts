/**
 * The search for roots and environments goes by file names, and leaves out hidden and linked folders. The `openstack`
 * client takes any file, so a change to one that the search left out must not pass as "No changes".
 */
import { join, posix } from 'node:path';
import { at, type Data, isMap, namesOf, parse } from '../../hot/syntax';
import { CommandError, UNUSABLE } from '../failure';
import { unlessFailing } from '../file-tree';
import { readInput } from '../input';
import type { StackComparison } from './compare';
import { CHOOSE_ENVIRONMENTS } from './environments';
import type { Choices } from './plan';
import { type Both, type DiffSource, SIDES } from './source';

const SKIPPED_FOLDERS = ['.git', 'node_modules'];
const VERSION_KEYS = ['heat_template_version', 'HeatTemplateFormatVersion', 'AWSTemplateFormatVersion'];
const CHOOSE_TEMPLATES =
  'Name its old and new version in place of the folders, or choose the roots to compare with --root.';

/** Throws if a template or an environment has changed that no comparison covers, unless the user has chosen others. */
export async function expectNothingOverlooked(
  sources: Both<DiffSource>,
  choices: Choices,
  comparisons: readonly StackComparison[],
): Promise<void> {
  if (sources.old.kind !== 'folder' || sources.new.kind !== 'folder') return;
  const indexes = [sources.old.index, sources.new.index];
  const versions = comparisons.flatMap((comparison) => [comparison.old, comparison.new]);
  const covered = new Set([
    ...indexes.flatMap((index) => [...index.templates, ...index.environments, ...index.namedFiles]),
    ...versions.flatMap(({ filesRead }) => [...filesRead]),
  ]);
  const declared = new Set(versions.flatMap(({ template }) => [...template.parameters.keys()]));
  const hasChosenEnvironments = SIDES.some((side) => choices.environments[side].length > 0);

  for (const path of filesInCommonFolders(sources)) {
    if (covered.has(path)) continue;
    const texts = await Promise.all(SIDES.map((side) => textOf(sources[side], path)));
    if (texts[0] === texts[1]) continue;
    const contents = texts.map(dataOf);
    if (contents.some(isTemplate)) {
      if (choices.roots.length === 0) throw overlooked(path, 'a template', CHOOSE_TEMPLATES);
    } else if (!hasChosenEnvironments && contents.some((data) => isEnvironment(data, declared)))
      throw overlooked(path, 'an environment', CHOOSE_ENVIRONMENTS);
  }
}

function overlooked(path: string, role: string, advice: string): CommandError {
  return new CommandError(
    [`hotplate: ${path} has changed and looks like ${role}, but no comparison uses it.`, advice],
    UNUSABLE,
  );
}

/** A folder that only one side has, such as a virtual environment, holds no two versions of a file. */
function* filesInCommonFolders(
  sources: Both<DiffSource>,
  folder = '',
  visited = new Set<string>(),
): Generator<string> {
  const sides = SIDES.map((side) => ({ tree: sources[side].tree, path: join(sources[side].base, folder) }));
  const [oldPath = '', newPath] = sides.map(({ tree, path }) => tree.identityOf(path));
  // Links may lead both sides to the same folder, or lead in a circle.
  if (oldPath === newPath || visited.has(oldPath)) return;
  visited.add(oldPath);
  const entries = sides.flatMap(({ tree, path }) => unlessFailing(() => tree.entriesOf(path)) ?? []);
  const subfolders: string[] = [];
  for (const name of new Set(entries.map((entry) => entry.name).sort())) {
    if (sides.some(({ tree, path }) => !tree.isFolder(join(path, name)))) yield posix.join(folder, name);
    else if (!SKIPPED_FOLDERS.includes(name)) subfolders.push(posix.join(folder, name));
  }
  for (const subfolder of subfolders) yield* filesInCommonFolders(sources, subfolder, visited);
}

/** The text is empty for anything that could not be launched: a missing, binary or oversized file, a folder or a pipe. */
async function textOf({ base, tree }: DiffSource, path: string): Promise<string> {
  const file = join(base, path);
  if (tree.sizeOf(file) === undefined) return '';
  return readInput(file, tree).then(
    ({ text }) => text,
    () => '',
  );
}

/** Parsing every changed data file would be slow, and each template or environment has one of these words. */
const HEAT_WORDS = /template|parameter|resource_registry/i;

function dataOf(text: string): Data | undefined {
  const parsed = HEAT_WORDS.test(text) ? parse(text) : undefined;
  return parsed?.ok ? parsed.document.root.data : undefined;
}

function isTemplate(data: Data | undefined): boolean {
  return VERSION_KEYS.some((key) => at(data, key) !== undefined);
}

/** Other tools' files have `parameters` too, so those count only if a compared root declares one of them. */
function isEnvironment(data: Data | undefined, declared: ReadonlySet<string>): boolean {
  const parameters = at(data, 'parameters');
  return (
    ['parameter_defaults', 'resource_registry'].some((section) => isMap(at(data, section))) ||
    (isMap(parameters) && namesOf(parameters).some((name) => declared.has(name)))
  );
}
