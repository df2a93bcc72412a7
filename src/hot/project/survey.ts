import { groupBy, mergeEnvironments, Registry, readEnvironment, readTemplate } from '../model';
import { type Link, linksFrom, linksTo, mentionsOf } from './links';
import type { Project } from './roles';

/** How a project hangs together. Plain data, so that it can leave a worker. */
export interface Survey {
  /** The file that was in view. */
  readonly path: string;
  /** What names that file, anywhere in the project. */
  readonly users: readonly Link[];
  /** The files that are named but not there, URLs too, each with what names it. */
  readonly absent: ReadonlyMap<string, readonly Link[]>;
  /** The types that the root's tree uses, and that neither Heat nor an environment defines. */
  readonly unmapped: ReadonlySet<string>;
}

/** Looks only at what the root, the environments and the file in view lead to. */
export function surveyProject(project: Project, path: string): Survey {
  const { files, root, environments } = project;
  const launched = reachedFrom(project, [root, ...environments]);
  const links = [...new Map([...launched, ...reachedFrom(project, [path])]).values()].flat();
  const registry = registryOf(project);
  const types = new Set([...launched.keys()].flatMap((file) => [...mentionsOf(project, file).types]));
  return {
    path,
    users: linksTo(project, path),
    absent: groupBy(
      links.filter(({ target }) => !files.has(target)),
      ({ target }) => target,
    ),
    unmapped: new Set([...types].filter((type) => registry.resolve(type, '', root).kind === 'unknown')),
  };
}

/** The files that some files lead to, themselves included, each with its links. */
export function reachedFrom(project: Project, starts: readonly string[]): Map<string, Link[]> {
  const reached = new Map<string, Link[]>();
  const waiting = new Set(starts);
  for (const path of waiting) {
    if (!project.files.has(path)) continue;
    const links = linksFrom(project, path);
    reached.set(path, links);
    for (const { target } of links) waiting.add(target);
  }
  return reached;
}

export function registryOf({ files, environments }: Project): Registry {
  const read = environments.map((file) => readEnvironment(file, (path) => files.get(path)));
  return new Registry(mergeEnvironments(read, readTemplate({})).registry);
}
