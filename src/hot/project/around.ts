/** Finds the root and environments that one file is launched with, for an editor or a command that is given only the file. */
import { environmentEntries, guessEnvironments } from './environments';
import { templateAt } from './interface/uses';
import { linksTo, mentionsOf } from './links';
import { isMeantAsTemplate } from './meant-as-template';
import type { Files } from './paths';
import { reachedFrom } from './project-index';
import { guessRole, mayBeEnvironment, type Project, SURE_ENVIRONMENT_KEY } from './roles';
import { rankRoots } from './roots';

/** What the user has chosen, as a sidecar records it. */
export type Choice = Partial<Pick<Project, 'root' | 'environments'>>;

/** A template that no root reaches is its own root. An environment that fits no root is applied to none. */
export function projectAround(files: Files, path: string, choice: Choice = {}): Project {
  const isEnvironment =
    choice.environments?.includes(path) || guessRole(path, files.get(path) ?? '') === 'environment';
  const ranked = rankRoots(files).flatMap((each) => (each.isNamed ? [] : each.path));
  const roots = [
    ...new Set([...(choice.root !== undefined && files.has(choice.root) ? [choice.root] : []), ...ranked]),
  ];
  const all = [...files].flatMap(([file, text]) => (guessRole(file, text) === 'environment' ? file : []));
  const launchOf = (root: string): Project => {
    const chosen = root === (choice.root ?? root) ? choice.environments : undefined;
    const fitting = all.filter((environment) => fits(files, root, environment));
    // With several environments, such as dev and prod, no choice is made for the user.
    return {
      files,
      root,
      environments: chosen ?? (fitting.length === 1 ? fitting : guessEnvironments(files, root)),
    };
  };

  for (const root of roots) {
    const project = launchOf(root);
    if (project.environments.includes(path) || (!isEnvironment && reaches(project, path))) return project;
    // A file that only a registry names needs an environment that has that registry.
    const needed = (isEnvironment ? [path] : all).find(
      (environment) =>
        reaches({ files, root, environments: [environment] }, path) && fits(files, root, environment),
    );
    if (needed !== undefined) return { files, root, environments: [needed] };
  }
  return isEnvironment
    ? { files, root: roots[0] ?? '', environments: [] }
    : { files, root: path, environments: [] };
}

function reaches(project: Project, path: string): boolean {
  return reachedFrom(project, [project.root, ...project.environments]).has(path);
}

/** Whether an environment sets a parameter or maps a type that a root's tree has. A misspelt name does not spoil that. */
function fits(files: Files, root: string, environment: string): boolean {
  const project = { files, root, environments: [] };
  const tree = [...reachedFrom(project, [root]).keys()];
  return (environmentEntries(files.get(environment) ?? '') ?? []).some(({ section, name }) =>
    section === 'resource_registry'
      ? tree.some((file) => mentionsOf(project, file).types.has(name))
      : (section === 'parameters' ? [root] : tree).some((file) =>
          templateAt(project, file)?.parameters.has(name),
        ),
  );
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
