import { groupBy, mergeEnvironments, Registry, readEnvironment, readTemplate } from '../model';
import { type FileLink, linksFrom, linksTo, mentionsOf } from './links';
import type { FileMentions } from './mentions';
import type { Project } from './roles';

/** The references between a project's files. This is plain data, so that a worker can send it to the page. */
export interface ProjectIndex {
  /** The file that was open when the index was built. */
  readonly path: string;
  /** The references to that file from anywhere in the project. */
  readonly users: readonly FileLink[];
  /** The missing files and URLs, each with the references to it. */
  readonly absent: ReadonlyMap<string, readonly FileLink[]>;
  /** The types that the root's tree uses, and that neither Heat nor an environment defines. */
  readonly unmapped: ReadonlySet<string>;
  /** The resources of each indexed file, with their types. */
  readonly resources: ReadonlyMap<string, FileMentions['resources']>;
}

/** Indexes only the files that are reachable from the root, the environments and the open file. */
export function indexProject(project: Project, path: string): ProjectIndex {
  const { files, root, environments } = project;
  const launched = reachedFrom(project, [root, ...environments]);
  const reached = new Map([...launched, ...reachedFrom(project, [path])]);
  const links = [...reached.values()].flat();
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
    resources: new Map(Array.from(reached.keys(), (file) => [file, mentionsOf(project, file).resources])),
  };
}

/** Returns the files that are reachable from `starts`, including those, each with its links. */
export function reachedFrom(project: Project, starts: readonly string[]): Map<string, FileLink[]> {
  const reached = new Map<string, FileLink[]>();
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
