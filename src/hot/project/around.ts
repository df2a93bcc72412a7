/** Finds the root and environments that one file is launched with, for an editor or a command that is given only the file. */
import { groupBy, readCachedFile } from '../model';
import { environmentEntries, guessEnvironments } from './environments';
import { linksTo, mentionsOf } from './links';
import { isMeantAsTemplate } from './meant-as-template';
import { baseName, type Files } from './paths';
import { perText } from './per-text';
import { reachedFrom } from './project-index';
import { guessRole, mayBeEnvironment, type Project, SURE_ENVIRONMENT_KEY } from './roles';
import { rankRoots } from './roots';

/** What the user has chosen, as a sidecar records it. */
export type Choice = Partial<Pick<Project, 'root' | 'environments'>>;

/**
 * A template that no root reaches is its own root. An environment that fits no root is applied to none. A repository
 * may hold many stacks, so the search starts from the file, and parses only what leads to it or lies near it.
 */
export function projectAround(files: Files, path: string, choice: Choice = {}): Project {
  const isEnvironment = (file: string): boolean => guessRole(file, files.get(file) ?? '') === 'environment';
  const roots = rootsIn(files, choice.root);
  const [likeliest = ''] = roots;
  const callers = leadingTo(files, path);
  if (likeliest === (choice.root ?? likeliest) && choice.environments?.some((file) => callers.has(file)))
    return { files, root: likeliest, environments: choice.environments };

  // An environment that leads to the file is needed, since the file is that environment or is in its registry.
  const needed = groupBy([...callers].filter(isEnvironment), (file) => rootOfEnvironment(files, file, roots));
  const root = roots.find((each) => callers.has(each) || needed.has(each));
  if (root === undefined) return { files, root: isEnvironment(path) ? likeliest : path, environments: [] };
  if (!callers.has(root)) return { files, root, environments: needed.get(root)?.slice(0, 1) ?? [] };
  if (choice.environments && root === (choice.root ?? root))
    return { files, root, environments: choice.environments };

  const fitting = [...files.keys()].filter(
    (file) =>
      isEnvironment(file) &&
      nearestTo(file, roots).includes(root) &&
      rootOfEnvironment(files, file, roots) === root,
  );
  // With several environments, such as dev and prod, no choice is made for the user.
  return { files, root, environments: fitting.length === 1 ? fitting : guessEnvironments(files, root) };
}

/** The templates that no other file names, the likeliest root first. */
export function rootsIn(files: Files, chosen?: string): string[] {
  const ranked = rankRoots(files).flatMap((each) => (each.isNamed ? [] : each.path));
  return chosen !== undefined && files.has(chosen) ? [...new Set([chosen, ...ranked])] : ranked;
}

/** A file, and all that name it directly or through others. */
function leadingTo(files: Files, path: string): Set<string> {
  const found = new Set([path]);
  for (const file of found)
    for (const { from } of linksTo({ files, root: '', environments: [] }, file)) found.add(from);
  return found;
}

/**
 * Returns the root that an environment seems to be meant for. Among the nearest that it fits, that is the one with the
 * same name, as `web.yaml` has for `web.env`, or else the one that declares the most of its `parameters`.
 */
function rootOfEnvironment(files: Files, environment: string, roots: readonly string[]): string | undefined {
  const entries = entriesIn(environment, files.get(environment) ?? '');
  const given = entries.filter(({ section }) => section === 'parameters');
  const scoreOf = (root: string): number =>
    given.filter(({ name }) => parametersIn(root, files.get(root) ?? '').has(name)).length;
  const isNamesake = (root: string): boolean => stemOf(root) === stemOf(environment);
  const byDistance = [...groupBy(roots, (root) => sharedDepth(root, environment))].sort(([a], [b]) => b - a);
  for (const [, near] of byDistance) {
    const root = near
      .toSorted((a, b) => Number(isNamesake(b)) - Number(isNamesake(a)) || scoreOf(b) - scoreOf(a))
      .find((each) => scoreOf(each) > 0 || reachesTree(files, each, environment));
    if (root !== undefined) return root;
  }
  return undefined;
}

const entriesIn = perText((_, text) => environmentEntries(text) ?? []);

const parametersIn = perText((_, text): ReadonlySet<string> => {
  const reading = readCachedFile(text);
  return new Set(reading.status === 'template' ? reading.template.parameters.keys() : []);
});

/** Whether an environment sets a default or maps a type that a root's tree has. */
function reachesTree(files: Files, root: string, environment: string): boolean {
  const entries = entriesIn(environment, files.get(environment) ?? '').filter(
    ({ section }) => section !== 'parameters',
  );
  if (entries.length === 0) return false;
  const project = { files, root, environments: [] };
  return [...reachedFrom(project, [root]).keys()].some((file) => {
    const { types } = mentionsOf(project, file);
    const parameters = parametersIn(file, files.get(file) ?? '');
    return entries.some(({ section, name }) =>
      (section === 'resource_registry' ? types : parameters).has(name),
    );
  });
}

/** Those of some templates that share the most folders with an environment. */
export function nearestTo(environment: string, templates: readonly string[]): string[] {
  const depth = Math.max(...templates.map((each) => sharedDepth(each, environment)));
  return templates.filter((each) => sharedDepth(each, environment) === depth);
}

/** The number of folders that lead to both files. */
function sharedDepth(a: string, b: string): number {
  let depth = 0;
  for (let index = 0; index < a.length && a[index] === b[index]; index++) if (a[index] === '/') depth++;
  return depth;
}

function stemOf(path: string): string {
  return baseName(path).replace(/\.\w+$/, '');
}

/** Needs no other file, and is true of every file that `isHeatFile` is true of. */
export function mayBeHeatFile(path: string, text: string): boolean {
  return guessRole(path, text) !== 'other' || (mayBeEnvironment(path) && isMeantAsTemplate(text));
}

/** Other programs' YAML may have `resources` or `parameters` too, so those keys alone make no file Heat's. */
export function isHeatFile(project: Project, path: string): boolean {
  const text = project.files.get(path) ?? '';
  const role = guessRole(path, text);
  if (role === 'environment') return project.environments.includes(path) || SURE_ENVIRONMENT_KEY.test(text);
  if ((role === 'template' || mayBeEnvironment(path)) && isMeantAsTemplate(text)) return true;
  // A nested template that is still empty is known by the resource that names it.
  return role === 'template' && linksTo(project, path).some(({ via }) => via === 'type');
}
